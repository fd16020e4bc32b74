"""All of a language's words up to some length, as far as an allowance goes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, islice, product, takewhile
from typing import NamedTuple

from distlearn.errors import LimitError
from distlearn.languages.language import Language
from distlearn.progress import Progress
from distlearn.teachers.oracle import Oracle
from distlearn.words.word import Token, Word

_HELD_PER_WORD = 20  # a length with far more words than the allowance is not worth building


class Window(NamedTuple):
    """Every word of at most `length` tokens, in shortlex order. The length may be -1."""

    length: int
    words: list[Word]


def listed_window(language: Language, up_to: int, most: int, progress: Progress) -> Window:
    """The longest window within `up_to` that holds at most so many words."""
    words: list[Word] = []
    with suppress(LimitError):
        listing = language.words(up_to, max_words=_HELD_PER_WORD * most, progress=progress)
        words.extend(islice(listing, most + 1))
        if len(words) <= most:
            return Window(up_to, words)
    length = (len(words[-1]) if words else -1) - (len(words) > most)
    return Window(length, [word for word in words if len(word) <= length])


def affordable_length(letters: int, up_to: int, most: int) -> int:
    """The greatest length within `up_to` up to which there are at most so many strings.

    >>> affordable_length(2, 10, 7), affordable_length(2, 1, 7)
    (2, 1)
    """
    totals = accumulate(letters**length for length in range(min(up_to, most) + 1))
    return sum(1 for _ in takewhile(lambda total: total <= most, totals)) - 1


def asked_window(oracle: Oracle[Word], alphabet: Sequence[Token], length: int) -> Window:
    """The window that the oracle shows when it is asked about every string."""

    def accepted() -> Iterator[Word]:
        for size in range(length + 1):
            strings = list(product(alphabet, repeat=size))
            yield from (s for s, yes in zip(strings, oracle.accepts(strings), strict=True) if yes)

    return Window(length, list(accepted()))
