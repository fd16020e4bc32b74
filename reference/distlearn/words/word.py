"""Words, contexts and the shortlex order that breaks every tie."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

Token: TypeAlias = str
Word: TypeAlias = tuple[Token, ...]
WordLike: TypeAlias = str | Iterable[Token]
"""Tokens, or plain text that is still to be split into tokens."""

EPSILON = "ε"


class Context(NamedTuple):
    """A word with one hole, written l□r."""

    left: Word
    right: Word

    def wrap(self, word: Word) -> Word:
        """(l, r) ⊙ u = lur."""
        return self.left + word + self.right

    def __str__(self) -> str:
        return " ".join((*self.left, "□", *self.right))


def shortlex(word: Word) -> tuple[int, Word]:
    """The sort key that puts shorter words first, and orders tokens by code point."""
    return len(word), word


def context_order(context: Context) -> tuple[int, int, Word, Word]:
    """The sort key for contexts: total length, then the left side by shortlex, then the right."""
    left, right = context
    return len(left) + len(right), len(left), left, right


def show(word: Word) -> str:
    """Tokens joined by spaces, and the empty word as ε."""
    return " ".join(word) if word else EPSILON
