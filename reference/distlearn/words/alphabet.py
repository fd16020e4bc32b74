"""Words packed one character to a token, which Python slices, hashes and compares in C."""

import sys
from collections.abc import Iterable
from itertools import count
from typing import TypeAlias

from distlearn.errors import InputError
from distlearn.words.word import Token, Word

Packed: TypeAlias = str


def packed_shortlex(word: Packed) -> tuple[int, Packed]:
    """The shortlex key of a packed word."""
    return len(word), word


class Alphabet:
    """A finite set of tokens, with an order-preserving packing of its words.

    >>> alphabet = Alphabet(["the", "man"])
    >>> alphabet.unpack(alphabet.pack(("the", "man"))[::-1])
    ('man', 'the')
    """

    def __init__(self, tokens: Iterable[Token]) -> None:
        self.tokens = tuple(sorted(set(tokens)))
        if len(self.tokens) > sys.maxunicode:
            raise InputError(f"an alphabet has at most {sys.maxunicode:,} distinct tokens")
        self._verbatim = all(len(token) == 1 for token in self.tokens)
        letters = self.tokens if self._verbatim else map(chr, range(len(self.tokens)))
        self.letter_of: dict[Token, Packed] = dict(zip(self.tokens, letters, strict=True))
        self.token_of = {letter: token for token, letter in self.letter_of.items()}

    def unused_letter(self) -> Packed:
        """A letter that is in no packed word."""
        return next(each for each in map(chr, count()) if each not in self.token_of)

    def pack(self, word: Word) -> Packed:
        """Pack a word, all of whose tokens are in the alphabet."""
        return "".join(word if self._verbatim else map(self.letter_of.__getitem__, word))

    def unpack(self, word: Packed) -> Word:
        """The inverse of `pack`."""
        return tuple(word if self._verbatim else map(self.token_of.__getitem__, word))
