"""A window's words in memory: where they can share a context, and where a swap fails."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import compress, count, pairwise
from operator import ne
from typing import NamedTuple

from distlearn import Progress
from distlearn.words.alphabet import Packed
from distlearn_proofs.certificates.finite_table import PackedContext


class Pair(NamedTuple):
    """Two substrings that should be congruent. `greater` is the later one in shortlex order."""

    greater: Packed
    lesser: Packed


class ListedWindow:
    """All the words of at most `bound` tokens, in shortlex order."""

    def __init__(self, words: Sequence[Packed], bound: int, progress: Progress) -> None:
        self.words = words
        self.bound = bound
        self.progress = progress
        self._members = set(words)

    @cached_property
    def margins(self) -> list[tuple[Packed, int, int]]:
        """Each word, with the longest prefix and suffix that it has in common with other words.

        No context that reaches further into the word is shared.
        """
        prefixes = self._shared_prefixes(self.words)
        suffixes = self._shared_prefixes([word[::-1] for word in self.words])
        return list(zip(self.words, prefixes, suffixes, strict=True))

    def first_separated(self, pairs: Collection[Pair]) -> tuple[Pair, list[PackedContext]] | None:
        """The first pair that some context tells apart within the bound, and all such contexts."""
        places = self._places({part for pair in pairs for part in pair})
        for pair in pairs:
            separating = [
                context
                for old, new in (pair, pair[::-1])
                for context in self._failed_swaps(places[old], old, new)
            ]
            if separating:
                return pair, separating
        return None

    def contexts(self, part: Packed) -> list[PackedContext]:
        """Every context of the part in the window."""
        return list(self._contexts(self.words, part, self.bound))

    def _failed_swaps(
        self, words: Sequence[Packed], old: Packed, new: Packed
    ) -> Iterator[PackedContext]:
        for left, right in self._contexts(words, old, self.bound + len(old) - len(new)):
            if left + new + right not in self._members:
                yield left, right

    def _contexts(
        self, words: Sequence[Packed], part: Packed, longest: int
    ) -> Iterator[PackedContext]:
        for word in words:
            if len(word) > longest:
                return
            self.progress("swapping substrings", 0, None)
            start = -1
            while (start := word.find(part, start + 1)) >= 0:
                yield word[:start], word[start + len(part) :]

    def _places(self, parts: set[Packed]) -> dict[Packed, list[Packed]]:
        """For each part, the words in which it occurs."""
        places: dict[Packed, list[Packed]] = {part: [] for part in parts}
        sizes = set(map(len, parts))
        for word in self.words if parts else ():
            self.progress("finding substrings", 0, None)
            for part in occurring(parts, sizes, word):
                places[part].append(word)
        return places

    def _shared_prefixes(self, words: Sequence[Packed]) -> list[int]:
        shared = dict.fromkeys(words, 0)
        for earlier, later in pairwise(sorted(words)):
            self.progress("comparing words", 0, None)
            differences = compress(count(), map(ne, earlier, later))
            shared[later] = length = next(differences, len(earlier))
            shared[earlier] = max(shared[earlier], length)
        return list(shared.values())


def occurring(
    parts: Collection[Packed], sizes: Collection[int], word: Packed
) -> Collection[Packed]:
    """The parts that occur in a word, found from whichever side is smaller."""
    if len(parts) <= len(sizes) * len(word):
        return [part for part in parts if part in word]
    factors = {word[start : start + size] for size in sizes for start in range(len(word) + 1)}
    return [factor for factor in factors if factor in parts]
