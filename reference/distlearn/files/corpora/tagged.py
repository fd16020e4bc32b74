"""A sentence on each line, as word/TAG. The last slash is the separator, as in NLTK."""

import re
from functools import partial

from distlearn.errors import InputError
from distlearn.files.corpora.tag_sets import has_small_letter, well_known
from distlearn.files.sample_rows import Lines, Reader, Resemblance, Rows, glance, undetected

_WORD, _TAG = 0, 2


def _resemblance(lines: Lines) -> Resemblance:
    """Fractions, paths, categories such as S/NP, and pairs such as a/b have no tags."""
    opening = glance(lines)
    if "/" not in (text := " ".join(opening)) or all(line[0] in "+-" for line in opening):
        return Resemblance.NONE
    pieces = text.split()
    pairs = [(word, tag) for word, _, tag in (p.rpartition("/") for p in pieces) if word and tag]
    if 2 * len(pairs) < len(pieces) or not any(has_small_letter(word) for word, _ in pairs):
        return Resemblance.NONE
    tags = [tag for _, tag in pairs if re.search(r"\w", tag)]
    known = well_known(tag for tag in tags if len(tag) > 1 or tag.isupper())
    has_sentences, are_capitals = len(pieces) > len(opening), not has_small_letter("".join(tags))
    if len(set(known)) > 1 and 2 * len(known) >= len(tags):
        if has_sentences:
            return Resemblance.CLEAR if 10 * len(pairs) >= 9 * len(pieces) else Resemblance.DOUBTFUL
        return Resemblance.DOUBTFUL if are_capitals else Resemblance.NONE
    are_names = tags and are_capitals and all(tag[0].isupper() or tag[0] in "-$" for tag in tags)
    is_whole = 10 * len(pairs) >= 9 * len(pieces)
    return Resemblance.DOUBTFUL if has_sentences and are_names and is_whole else Resemblance.NONE


def _rows(side: int, lines: Lines) -> Rows:
    words = []
    for number, line in enumerate(lines, start=1):
        pairs = [piece.rpartition("/") for piece in line.split()]
        if not all(map(all, pairs)):
            piece = next("".join(pair) for pair in pairs if not all(pair))
            raise InputError(f"{piece[:40]!r} is not word/TAG", number)
        if pairs:
            words.append(tuple([pair[side] for pair in pairs]))
    return Rows(words=words)


TAGGED = Reader(_resemblance, partial(_rows, _WORD), marks="/", lists_tokens=True)
TAGGED_TAGS = Reader(undetected, partial(_rows, _TAG), lists_tokens=True)
