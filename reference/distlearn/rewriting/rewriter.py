"""Applying rules to packed words."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain, product

from distlearn.errors import LimitError
from distlearn.words.alphabet import Packed, packed_shortlex
from distlearn.work import Budget

_LETTERS_IN_A_STEP = 1000  # the search keeps and scans each word that it reaches
_LETTERS_IN_A_PAIR = 50  # both words of a critical pair are reduced, letter by letter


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
        budget = Budget(self._max_steps, "the rules overlap in too many ways", "max_steps")
        for u, v in self.critical_pairs():
            budget.spend(1 + (len(u) + len(v)) // _LETTERS_IN_A_PAIR)
            if self.reduce(u) != self.reduce(v):
                return False
        return True

    def is_known_confluent(self) -> bool:
        """The same, but false if that takes too many steps to tell."""
        try:
            return self.is_confluent()
        except LimitError:
            return False

    def critical_pairs(self) -> Iterator[tuple[Packed, Packed]]:
        """The two results, wherever one left side contains or overlaps another."""
        ordered = sorted(self.rights)
        for left, rights in self.rights.items():
            for start, other in chain(self.redexes(left), _overhanging(left, ordered)):
                word = left + other[len(left) - start :]
                for right, second in product(rights, self.rights[other]):
                    if (start, other, second) != (0, left, right):
                        rest = word[start + len(other) :]
                        yield right + word[len(left) :], word[:start] + second + rest

    def _too_many_steps(self) -> LimitError:
        return LimitError("a word takes too many rewriting steps", self._max_steps, "max_steps")


def _overhanging(word: Packed, ordered: Sequence[Packed]) -> Iterator[tuple[int, Packed]]:
    """Each of the sorted words that begins within this one and ends after it, with its place."""
    for start in range(len(word)):
        at = bisect_right(ordered, suffix := word[start:])
        while at < len(ordered) and ordered[at].startswith(suffix):
            yield start, ordered[at]
            at += 1
