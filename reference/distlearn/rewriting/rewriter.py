"""Applying rules to packed words."""

from bisect import insort
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from heapq import heappop, heappush

from distlearn.errors import LimitError
from distlearn.graphs import grouped
from distlearn.words.alphabet import Packed, packed_shortlex

_LETTERS_IN_A_STEP = 1000  # the search keeps and scans each word that it reaches


class Rewriter:
    """Rules that each lead to a smaller word. No call takes more than `max_steps` steps."""

    def __init__(self, rules: Iterable[tuple[Packed, Packed]], max_steps: int) -> None:
        self.rights: dict[Packed, list[Packed]] = {}
        """The right sides of each left side."""
        self._max_steps = max_steps
        # By the first two letters, or the only one, of the left sides.
        self._lengths: defaultdict[Packed, list[int]] = defaultdict(list)
        self._longest = 0
        for left, right in rules:
            self.add(left, right)

    def add(self, left: Packed, right: Packed) -> None:
        """One more rule."""
        self.rights.setdefault(left, []).append(right)
        self._longest = max(self._longest, len(left))
        if len(left) not in (lengths := self._lengths[left[:2]]):
            insort(lengths, len(left))

    def redexes(self, word: Packed, first: int = 0) -> Iterator[tuple[int, Packed]]:
        """Each left side that occurs from `first` on, with its place: leftmost first."""
        rights, lengths, size = self.rights, self._lengths.get, len(word)
        for start in range(first, size):
            if word[start] in rights:
                yield start, word[start]
            for length in lengths(word[start : start + 2], ()):
                if start + length > size:
                    break
                if length > 1 and (left := word[start : start + length]) in rights:
                    yield start, left

    def reduce(self, word: Packed) -> Packed:
        """One irreducible word that this one leads to, by always taking the leftmost step."""
        first = 0
        for _ in range(self._max_steps + 1):
            redex = next(self.redexes(word, first), None)
            if redex is None:
                return word
            start, left = redex
            word = word[:start] + self.rights[left][0] + word[start + len(left) :]
            first = max(0, start - self._longest + 1)
        raise self._too_many_steps()

    def descendants(self, word: Packed, urgent: Container[Packed] = ()) -> Iterator[Packed]:
        """The word and all that it leads to, each once. The least one found is explored first.

        Where an `urgent` left side occurs, no other step is tried.
        """
        yield word
        seen, waiting, steps = {word}, [packed_shortlex(word)], 0
        while waiting:
            _, word = heappop(waiting)
            redexes = list(self.redexes(word))
            for start, left in [each for each in redexes if each[1] in urgent][:1] or redexes:
                for right in self.rights[left]:
                    steps += 1 + len(word) // _LETTERS_IN_A_STEP
                    if steps > self._max_steps:
                        raise self._too_many_steps()
                    if (result := word[:start] + right + word[start + len(left) :]) not in seen:
                        seen.add(result)
                        heappush(waiting, packed_shortlex(result))
                        yield result

    def is_confluent(self) -> bool:
        """Whether every string has one irreducible form."""
        return all(self.reduce(u) == self.reduce(v) for u, v in self.critical_pairs())

    def critical_pairs(self) -> Iterator[tuple[Packed, Packed]]:
        """The two results, wherever one left side contains or overlaps another."""
        by_first = grouped((left[0], left) for left in self.rights)
        for left, rights in self.rights.items():
            for start, letter in enumerate(left):
                for other in by_first[letter]:
                    if left.startswith(other, start) or other.startswith(left[start:]):
                        word = left + other[len(left) - start :]
                        for right in rights:
                            for second in self.rights[other]:
                                yield (
                                    right + word[len(left) :],
                                    word[:start] + second + word[start + len(other) :],
                                )

    def _too_many_steps(self) -> LimitError:
        return LimitError("a word takes too many rewriting steps", self._max_steps, "max_steps")
