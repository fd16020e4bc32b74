"""Which factors have the same context distribution: by the published rule, or by a test."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from distlearn.formalisms.strings import PackedContext
from distlearn.learners.pac.factors import Factors
from distlearn.learners.pac.frequencies import surprise
from distlearn.progress import Progress, counting
from distlearn.words.alphabet import Packed
from distlearn.work import HELD

_CONTEXTS_IN_A_STEP = 5


def close_pairs(
    factors: Factors, frequent: Iterable[Packed], mu2: float, mu3: float, progress: Progress
) -> Iterator[tuple[Packed, Packed]]:
    """‖Ĉu‖ and ‖Ĉv‖ are above μ₂/2, and ‖Ĉu − Ĉv‖ < 2μ₃ (Clark 2006, Algorithm 1).

    As 2μ₃ < μ₂/2, each of the two has been seen in the likeliest context of the other.
    """
    earlier: defaultdict[PackedContext, list[tuple[Packed, dict[PackedContext, float]]]]
    earlier = defaultdict(list)
    for factor in counting(frequent, "comparing contexts", progress, every=16):
        if factors.likeliest_share(factor) <= mu2 / 2:
            continue
        counts = factors.contexts(factor)
        total, likeliest = sum(counts.values()), next(iter(counts))
        own = {context: count / total for context, count in counts.items()}
        for other, theirs in (each for context in own for each in earlier.get(context, ())):
            factors.work.spend(1 + (len(own) + len(theirs)) // _CONTEXTS_IN_A_STEP)
            gaps = (abs(own.get(c, 0) - theirs.get(c, 0)) for c in {*own, *theirs})
            if all(gap < 2 * mu3 for gap in gaps):
                yield other, factor
        earlier[likeliest].append((factor, own))


class Homogeneity:
    """Tests two factors on each frequent context of either, and on the tokens beside them."""

    def __init__(self, factors: Factors, least: float, critical: float) -> None:
        self._counts, self._critical, self._work = factors.counts, critical, factors.work
        self._contexts = cache(lambda factor: factors.contexts(factor, least))
        self._neighbours = cache(factors.neighbours)
        self._total = cache(self._occurrences)
        self._difference = cache(self._greatest_surprise)

    def classes(self, parts: Iterable[Packed], progress: Progress) -> Iterable[list[Packed]]:
        """Each factor, the most frequent first, joins the most similar class or starts one.

        It is compared only with the first member of a class, so small differences cannot add up
        along a chain.
        """
        members: dict[Packed, list[Packed]] = {}
        seen_in: defaultdict[PackedContext, list[Packed]] = defaultdict(list)
        totals = {part: self._total(part) for part in parts}
        ordered = sorted(totals, key=lambda part: (-totals[part], len(part), part))
        for part in counting(ordered, "comparing contexts", progress, every=16):
            contexts = self._contexts(part)
            scored = (
                (self._difference(each, part), each) for each in seen_in[next(iter(contexts))]
            )
            score, first = min(scored, default=(self._critical, part))
            if score < self._critical:
                members[first].append(part)
            else:
                members[part] = [part]
                for context in contexts:
                    seen_in[context].append(part)
        return members.values()

    def _occurrences(self, factor: Packed) -> int:
        self._work.spend(HELD * HELD)  # several tables keep an entry for it
        return self._neighbours(factor).total()

    def _greatest_surprise(self, u: Packed, v: Packed) -> float:
        greatest, totals = 0.0, (self._total(u), self._total(v))
        for hits, other_hits in self._events(u, v):
            self._work.spend(1)
            greatest = max(greatest, surprise(hits, totals[0], other_hits, totals[1]))
            if greatest >= self._critical:
                break
        return greatest

    def _events(self, u: Packed, v: Packed) -> Iterator[tuple[int, int]]:
        beside_u, beside_v, count = self._neighbours(u), self._neighbours(v), self._counts.get
        self._work.spend(HELD + (len(beside_u) + len(beside_v)) // _CONTEXTS_IN_A_STEP)
        for pair in {*beside_u, *beside_v}:
            yield beside_u[pair], beside_v[pair]
        for left, right in self._contexts(u) | self._contexts(v):
            yield count(left + u + right, 0), count(left + v + right, 0)
