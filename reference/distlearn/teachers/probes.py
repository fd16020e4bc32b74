"""Examples to try on an oracle, made without its help: all small ones, random ones, near misses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from random import Random
from typing import Generic

from distlearn.languages.kind import Kind
from distlearn.languages.word_kind import WORDS
from distlearn.teachers.changes import (
    combined,
    edits,
    extrapolated,
    near_misses,
    substituted,
    transplanted,
)
from distlearn.teachers.listing import Listing, affordable_length
from distlearn.teachers.oracle import Example
from distlearn.words.word import Token, Word

_LONGEST_SHRUNK = 64  # each step of shrinking tries a quadratic number of words
_SHORT_COPY = 5


class Probes(Generic[Example]):
    """Makes test examples. This base class suits any kind, and can only shrink an example."""

    def __init__(self, kind: Kind[Example]) -> None:
        self.kind = kind

    def every(self, up_to: int, most: int) -> Listing[Example]:
        """All examples over the known symbols, up to the largest size with at `most` so many."""
        return Listing(-1, [])

    def at_random(self, count: int, up_to: int, random: Random) -> Iterable[Example]:
        """Large examples over the known symbols."""
        return ()

    def near(
        self,
        least: Sequence[Example],
        others: Sequence[Example],
        count: int,
        above: int,
        random: Random,
    ) -> Iterable[Example]:
        """About `count` variations of accepted examples. The `least` ones are varied thoroughly.

        Only results of a size `above` the window's matter, since the window has tried the rest.
        """
        return islice(chain.from_iterable(map(self.kind.smaller, [*least, *others])), count)

    def shrunk(
        self, example: Example, first_fitting: Callable[[list[Example]], Example | None]
    ) -> Example:
        """Shrink a counterexample. `first_fitting` picks the first candidate that still is one."""
        while (smaller := first_fitting(list(self.kind.smaller(example)))) is not None:
            example = smaller
        return example


class WordProbes(Probes[Word]):
    """Strings over an alphabet."""

    def __init__(self, alphabet: Sequence[Token]) -> None:
        super().__init__(WORDS)
        self.alphabet = alphabet

    def every(self, up_to: int, most: int) -> Listing[Word]:
        length = affordable_length(len(self.alphabet), up_to, most)
        strings = (product(self.alphabet, repeat=size) for size in range(length + 1))
        return Listing(length, list(chain.from_iterable(strings)))

    def at_random(self, count: int, up_to: int, random: Random) -> Iterator[Word]:
        """Most of the words are long, so that together they contain every short substring."""
        for _ in range(count if self.alphabet else 0):
            length = max(random.randint(0, up_to), random.randint(0, up_to))
            yield tuple(random.choices(self.alphabet, k=length))

    def near(
        self, least: Sequence[Word], others: Sequence[Word], count: int, above: int, random: Random
    ) -> Iterator[Word]:
        single = (x for word in least if len(word) >= above for x in edits(word, self.alphabet))
        changes = (extrapolated, combined, transplanted, substituted)
        for thorough in (*(change(least) for change in changes), single):
            fresh = (word for word in islice(thorough, count) if len(word) > above)
            yield from islice(fresh, count // 7)
        yield from near_misses([*least, *others], self.alphabet, 2 * count // 7, random)

    def shrunk(self, example: Word, first_fitting: Callable[[list[Word]], Word | None]) -> Word:
        """Delete substrings. In a word that is mostly two copies, then delete from both at once."""
        if len(example) > _LONGEST_SHRUNK:
            return example
        word = _thinned(example, first_fitting)
        if (copies := _two_copies(word)) is None:
            return word
        before, copy, between, after = copies

        def first_copy(candidates: list[Word]) -> Word | None:
            copy_in = {before + each + between + each + after: each for each in candidates}
            found = first_fitting(list(copy_in))
            return None if found is None else copy_in[found]

        copy = _thinned(copy, first_copy)
        return before + copy + between + copy + after


def _thinned(word: Word, first_fitting: Callable[[list[Word]], Word | None]) -> Word:
    """Delete substrings, the longest first."""
    size = len(word)
    while size:
        # Many sizes go in one batch, since a parser takes a batch in little more time.
        sizes = range(size, size // 2, -1)
        cuts = (word[:at] + word[at + n :] for n in sizes for at in range(len(word) - n + 1))
        if (shorter := first_fitting(list(dict.fromkeys(cuts)))) is None:
            size //= 2
        else:
            word, size = shorter, len(shorter)
    return word


def _two_copies(word: Word) -> tuple[Word, Word, Word, Word] | None:
    """The word as u x v x w with the longest x, if x is over a third of it, and not short."""
    for size in range(len(word) // 2, max(len(word) // 3, _SHORT_COPY), -1):
        for first in range(len(word) - 2 * size + 1):
            copy = word[first : first + size]
            for second in range(first + size, len(word) - size + 1):
                if word[second : second + size] == copy:
                    return word[:first], copy, word[first + size : second], word[second + size :]
    return None
