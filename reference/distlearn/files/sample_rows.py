"""What each sample format provides: a test for its files, and a reader of their rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import compress, count, islice
from typing import NamedTuple, TypeAlias

from distlearn.words.tokens import Tokens
from distlearn.words.word import Word

Lines: TypeAlias = Sequence[str]
"""Normalised and stripped. Blank ones are kept, so that errors can count lines."""

GLANCE = 120
_GLANCED_WIDTH = 1000


class Resemblance(Enum):
    """How much a file looks like a format."""

    NONE = auto()
    DOUBTFUL = auto()
    """It may be in the format, or a damaged file of it, or else plain lines."""
    CLEAR = auto()


@dataclass(frozen=True, kw_only=True)
class Rows:
    """A file's entries: either `texts` that are still to be split into tokens, or `words`."""

    numbers: Sequence[int] = ()
    """The line of each entry. Errors about `texts` and `labels` give it."""
    texts: Sequence[str] | None = None
    words: Sequence[Word] = ()
    tokens: Tokens = Tokens.WORDS
    """How the `words` would be split if they were typed."""
    labels: Sequence[bool] | None = None
    are_questions: bool = False
    """Whether the file withholds the labels, so that its words are no examples."""


class Reader(NamedTuple):
    """One format."""

    resemblance: Callable[[Lines], Resemblance]
    rows: Callable[[Lines], Rows]
    marks: str = ""
    """Its punctuation. If a language's tokens hold these, a file may be plain words after all."""
    lists_tokens: bool = False
    """Whether it lists its tokens. If the user asks to split lines, a doubtful file is not it."""
    is_exact: bool = False
    """Whether `rows` takes lines that are not normalised."""


def undetected(lines: Lines) -> Resemblance:
    """The resemblance of a format that is read only on request."""
    return Resemblance.NONE


def glance(lines: Lines) -> list[str]:
    """The first lines that are not blank, cut short. They suffice to recognise a corpus."""
    return [line[:_GLANCED_WIDTH] for line in islice(filter(None, lines), GLANCE)]


def filled(lines: Lines) -> tuple[Sequence[int], Lines]:
    """The numbers of the lines that are not blank, and those lines."""
    if all(lines):
        return range(1, len(lines) + 1), lines
    return list(compress(count(1), lines)), list(filter(None, lines))
