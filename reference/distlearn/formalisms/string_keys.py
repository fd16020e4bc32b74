"""The four grouping keys on strings (Coste, Garet and Nicolas 2014, section 2.2)."""

from collections.abc import Hashable, Sequence
from typing import TypeAlias

from distlearn.formalisms.grouping import Grouping, same_context
from distlearn.words.word import Context, Token, Word

StringGrouping: TypeAlias = Grouping[Context, Word]
"""Any key on strings. It gets an occurrence's `Context` and its substring, as tuples of tokens."""

Letters: TypeAlias = Sequence[Token]
PositionalGrouping: TypeAlias = Grouping[tuple[Letters, Letters], Letters]
"""The type of the keys in this module, which work on packed words as well as on tuples."""


def ends(part: Letters, k: int, l: int) -> tuple[Letters, Letters] | None:
    """The first k letters and the last l, or None if they would overlap.

    >>> ends("abc", 2, 1), ends("abc", 2, 2)
    (('ab', 'c'), None)
    """
    return (part[:k], part[len(part) - l :]) if len(part) >= k + l else None


def plain_key() -> PositionalGrouping:
    """Join substrings that share a context (Clark and Eyraud 2007)."""
    return same_context()


def kl_key(k: int, l: int) -> PositionalGrouping:
    """Join substrings that share a context, their first k letters and their last l."""

    def key(context: tuple[Letters, Letters], part: Letters) -> Hashable:
        outer = ends(part, k, l)
        return None if outer is None else (context, outer)

    return PositionalGrouping.positional(key, includes_context=True)


def local_key(k: int, l: int, *, padded: bool = True) -> PositionalGrouping:
    """Join substrings that follow the same k letters and precede the same l.

    Padding marks the ends of a word, and a side that is cut short stands for those marks. Without
    it, an occurrence so near an end joins nothing.

    >>> local_key(1, 1).key(("", "cd"), "ab"), local_key(1, 1, padded=False).key(("", "cd"), "ab")
    (('', 'c'), None)
    """

    def key(context: tuple[Letters, Letters], _: Letters) -> Hashable:
        left, right = context
        if padded or (len(left) >= k and len(right) >= l):
            return left[-k:] if k else "", right[:l]
        return None

    return PositionalGrouping.positional(key, includes_context=False)


def local_context_key(k: int, l: int) -> PositionalGrouping:
    """Join substrings that have the same first k letters and last l, wherever they occur."""
    return PositionalGrouping.positional(lambda _, part: ends(part, k, l), includes_context=False)
