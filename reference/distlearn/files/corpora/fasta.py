"""FASTA: a line that opens with > names a sequence, whose letters follow on any number of lines."""

import re
from itertools import pairwise

from distlearn.errors import InputError
from distlearn.files.sample_rows import GLANCE, Lines, Reader, Resemblance, Rows, glance

_RESIDUES = r"[A-Za-z*.\s-]++"
_TYPICAL = r"[ACGTUNacgtun]{8}|[A-Z]{10}"


def _resemblance(lines: Lines) -> Resemblance:
    """A plain word may open with > too, so look for a name that a sequence follows."""
    opening = [line for line in glance(lines) if line[0] != ";"]
    names = [line for line in opening if line[0] == ">"]
    if not names:
        return Resemblance.NONE
    letters = [line for line in opening if line[0] != ">"]
    firsts = [line for name, line in pairwise(opening) if name[0] == ">" and line[0] != ">"]
    is_typical = 2 * sum(bool(re.match(_TYPICAL, line)) for line in firsts) >= len(names)
    may_end_at_a_name = len(opening) > GLANCE // 2  # only the opening of a long file is seen
    is_regular = (
        opening[0][0] == ">"
        and len(firsts) >= max(1, len(names) - may_end_at_a_name)
        and all(re.match(r">\s*\w", name) for name in names)
        and all(re.fullmatch(_RESIDUES, line) for line in letters)
    )
    if not is_regular:
        return Resemblance.DOUBTFUL if is_typical else Resemblance.NONE
    text = "".join("".join(letters).split())
    are_named = all(re.search(r"[A-Za-z].*\d|\w\w \w\w", name[:80]) for name in names)
    if is_typical or are_named or re.fullmatch("[ACGTUN-]{4,}|[ACGTUNacgtun-]{8,}", text):
        return Resemblance.CLEAR
    # If the names use only letters that the other lines use, they may all be plain words.
    has_own_letters = not set("".join(names)) <= {">", *text}
    is_paired = len(names) > 1 and len(names) == len(letters)
    return Resemblance.DOUBTFUL if has_own_letters or is_paired else Resemblance.NONE


def _rows(lines: Lines) -> Rows:
    kept = [(number, line) for number, line in enumerate(lines, start=1) if line[:1] not in ";"]
    if not kept or kept[0][1][0] != ">":
        raise InputError("FASTA opens with a line such as >name", kept[0][0] if kept else None)
    is_sequence = re.compile(_RESIDUES).fullmatch
    for (number, line), (_, following) in pairwise([*kept, (0, ">")]):
        if line[0] == following[0] == ">":
            raise InputError(f"{line[:40]!r} has no sequence", number)
        if line[0] != ">" and not is_sequence(line):
            stray = re.sub(_RESIDUES, "", line)[0]
            raise InputError(f"a sequence has letters, *, - and . only, not {stray!r}", number)
    records: dict[int, list[str]] = {}
    for number, line in kept:
        if line[0] == ">":
            letters = records[number] = []
        else:
            letters += line.split()
    return Rows(numbers=list(records), texts=list(map("".join, records.values())))


FASTA = Reader(_resemblance, _rows, marks=">")
