"""Characters as a reader sees them, and the runs of them that punctuation separates."""

import re
import unicodedata
from collections.abc import Sequence

_INVISIBLE = "\ufeff\u200b\u2060"  # byte order mark, zero-width space, word joiner
# Latin, Greek, Cyrillic and mathematical code points never join a neighbour.
_MAY_JOIN = "[^\x00-\u02ff\u0370-\u0482\u2010-\u20cf\u2100-\u2bff]"

RUNS = re.compile(r"\w+|.", re.DOTALL)
"""Each run of letters and digits, and each other character."""
PROSE = re.compile(r"\w+(?:['’]\w+)*|.", re.DOTALL)
"""The same, but an apostrophe between letters stays in its run."""


def normalise(text: str) -> str:
    """The one spelling, NFC without invisible marks, of all texts that look the same."""
    if text.isascii():
        return text
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    return unicodedata.normalize("NFC", text)


def is_simple(text: str) -> bool:
    """Whether each code point is certainly one character, as far as a quick test can tell."""
    return text.isascii() or not re.search(_MAY_JOIN, text)


def characters(text: str) -> Sequence[str]:
    """The extended grapheme clusters."""
    if is_simple(text):
        return text
    import regex  # slow to load, and most texts do without

    return regex.findall(r"\X", text)


def is_character(text: str) -> bool:
    """Whether a reader sees exactly one character."""
    return len(text) == 1 or len(characters(text)) == 1


def cut(text: str, pattern: re.Pattern[str]) -> list[str]:
    """The matches of `pattern`, which sees each character as its first code point.

    >>> cut("isn't?", RUNS), cut("isn't?", PROSE)
    (['isn', "'", 't', '?'], ["isn't", '?'])
    """
    if is_simple(text):
        return pattern.findall(text)
    clusters = characters(text)
    bases = "".join([cluster[0] for cluster in clusters])
    return ["".join(clusters[match.start() : match.end()]) for match in pattern.finditer(bases)]
