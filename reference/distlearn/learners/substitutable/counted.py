"""An upper bound on what swapping tuples can make of a sample, from neighbours and letter counts.

Join the end of each letter to the start of each that follows it somewhere. The words are then walks
in a graph that has one edge for each letter. Two tuples with a shared context have components
between the same points, since no gap is empty, so a swap leaves a walk a walk. It changes the
letter counts by the difference of two words of the sample.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from distlearn.graphs import components, strong_components
from distlearn.words.alphabet import Packed


@dataclass(frozen=True)
class CountedRuns:
    """A sample whose graph is one path with separate cycles on it, as that of a*b(cd)*e is.

    No two walks in such a graph have the same letter counts.
    """

    counts: list[Counter[Packed]]
    markers: Counter[Packed]
    """The letters on no cycle."""
    cycles: int

    @classmethod
    def of(cls, words: Sequence[Packed]) -> Self | None:
        """The graph of some non-empty words, unless it has another form.

        >>> CountedRuns.of(["b", "abcd"]).cycles, CountedRuns.of(["ab", "ba"])
        (2, None)
        """
        neighbours = {pair for word in words for pair in pairwise(("", *word, ""))}
        points = components([(left, "end"), (right, "start")] for left, right in neighbours)
        point = {side: number for number, sides in enumerate(points) for side in sides}
        edges = {each: (point[each, "start"], point[each, "end"]) for each, _ in neighbours if each}
        after = defaultdict(list)
        for start, end in edges.values():
            after[start].append(end)
        groups = strong_components(range(len(points)), after.__getitem__)
        group = {each: own[0] for own in groups for each in own}
        markers = Counter(
            each for each, (one, other) in edges.items() if group[one] != group[other]
        )
        turns = [start for each, (start, _) in edges.items() if each not in markers]
        counts = list(map(Counter, words))
        if len(set(turns)) < len(turns) or not all(markers <= each for each in counts):
            return None
        return cls(counts, markers, len({group[each] for each in turns}))

    def are_bounded_by(self, base: Counter[Packed], pumps: Sequence[Counter[Packed]]) -> bool:
        """Whether swaps lead only to the counts of `base` plus any number of each pump.

        A letter that only one pump has tells how often that was added, and is never negative.
        """
        own = own_letters(pumps)
        is_least = all(
            any(base[x] < pump[x] for x in xs) for pump, xs in zip(pumps, own, strict=True)
        )
        if not (is_least or self._cannot_empty(base, pumps)):
            return False
        for counts in self.counts:
            expected = base.copy()
            for pump, letter in zip(pumps, map(min, own), strict=True):
                times = max(0, counts[letter] - base[letter]) // pump[letter]
                expected.update({each: times * count for each, count in pump.items()})
            if expected != counts:
                return False
        return True

    def _cannot_empty(self, base: Counter[Packed], pumps: Sequence[Counter[Packed]]) -> bool:
        """Whether swaps can never remove the pump from the base, as bd is not in aⁿbcⁿdeⁿ, n ≥ 1.

        That word would have markers only. Each gap in it has a pair of neighbours that no other
        word has, so each gap would be an end of a component that was swapped in. Those ends are all
        different and even in number, so an odd number of gaps rules this out.
        """
        places = len(self.markers) + 1
        return list(pumps) == [base - self.markers] and self.cycles == places and places % 2 == 1


def own_letters(pumps: Sequence[Iterable[Packed]]) -> list[set[Packed]]:
    """For each pump, the letters that no other has."""
    return [set(pump).difference(*pumps[:at], *pumps[at + 1 :]) for at, pump in enumerate(pumps)]
