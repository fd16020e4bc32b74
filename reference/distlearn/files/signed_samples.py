"""Lines that open with + for a word of the language, and with - for any other."""

import re

from distlearn.errors import InputError
from distlearn.files.sample_rows import Lines, Reader, Resemblance, Rows, filled
from distlearn.words.word import EPSILON

_SIGNS = ("+", "-", "−", "–")  # editors turn a hyphen into a minus sign or a dash
_ARITHMETIC = re.compile(r"[-+−–*/×^=\d]")
_NUMBER = re.compile(r"\s*\d+")
_BITS = re.compile(r"\s*[01]+")
_OPERANDS = re.compile(r"\s+\w\s+\w")
_APART = re.compile(r"\s|ε?$")  # a sign that has a space after it, or only the empty word
_VARIABLE = re.compile(r"[(\s]*[^\Wε][)\s]*")


def _resemblance(lines: Lines) -> Resemblance:
    """Numbers and formulas may also open with a sign, so signs before arithmetic are doubtful."""
    if "+" not in "".join(lines):  # which rules out most files at once
        return Resemblance.NONE
    distinct = set(filter(None, lines))
    signed = [line for line in distinct if line.startswith(_SIGNS)]
    positives = sum(line[0] == "+" for line in signed)
    if not positives or 4 * len(signed) < 3 * len(distinct):
        return Resemblance.NONE
    rests = [line[1:] for line in signed]
    is_arithmetic = _ARITHMETIC.search("\n".join(rests)) or all(map(_VARIABLE.fullmatch, rests))
    is_attached = not any(map(_APART.match, rests))
    if positives == len(signed):
        is_sum = all(map(_OPERANDS.fullmatch, rests))
        is_plain = is_arithmetic or is_attached or is_sum or len(signed) < len(distinct)
        return Resemblance.NONE if is_plain or not any(rests) else Resemblance.DOUBTFUL
    if len(signed) < len(distinct):
        return Resemblance.NONE if is_arithmetic else Resemblance.DOUBTFUL
    if not is_arithmetic:
        return Resemblance.CLEAR
    if all(map(_BITS.fullmatch, rests)) and max(map(len, rests)) > 1:
        return Resemblance.DOUBTFUL
    return (
        Resemblance.NONE
        if is_attached or all(map(_NUMBER.fullmatch, rests))
        else Resemblance.DOUBTFUL
    )


def _rows(lines: Lines) -> Rows:
    numbers, entries = filled(lines)
    for number, line in zip(numbers, entries, strict=True):
        if not line.startswith(_SIGNS):
            mend = "open it with + if the word is in the language, and with - if not"
            raise InputError(f"{line[:40]!r} has no label; {mend}", number)
    texts = [line[1:].lstrip() or EPSILON for line in entries]
    return Rows(numbers=numbers, texts=texts, labels=[line[0] == "+" for line in entries])


SIGNED = Reader(_resemblance, _rows)
