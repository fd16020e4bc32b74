"""Step 2 of Clark (2013, section 6): v goes with u if the weak grammar takes it in u's context."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress, islice

from distlearn.graphs import components, grouped
from distlearn.primes.fitting import Fitting, parsing_cost
from distlearn.words.word import Context, Word

_BATCH = 2048  # pairs are parsed in batches, and those joined meanwhile are skipped
_EARLY = 16  # after this many candidates for each context, the rest may be tried in one round
_PILOTS = 64


class Partition:
    """The classes so far, of substrings by their places in `fitting`.

    Each group in `seen` is already known to lie in one class.
    """

    def __init__(
        self,
        fitting: Fitting,
        least_context: Mapping[Word, Context],
        seen: Iterable[Sequence[Word]],
    ) -> None:
        self._fitting, substrings = fitting, fitting.substrings
        self._least = list(range(len(substrings)))
        self._joined: list[list[int]] = []
        self._contexts = [least_context[word] for word in substrings]
        alike = _grouped((*map(fitting.plain, context),) for context in self._contexts)
        self.contexts = {u: self._contexts[u] for u, *_ in alike}
        """The contexts that need a look, each under one substring that has it."""
        place = {word: at for at, word in enumerate(substrings)}
        self.join([place[word] for word in words] for words in seen)
        self.join([*alike, *_grouped(map(fitting.plain, substrings))])

    def join(self, groups: Iterable[Sequence[int]]) -> None:
        """Put each group in one class."""
        self._joined = components(chain(self._joined, (each for each in groups if len(each) > 1)))
        for component in self._joined:
            name = min(component)
            for member in component:
                self._least[member] = name

    def classes(self) -> dict[Word, list[Word]]:
        """From each name to its members, in shortlex order."""
        words = self._fitting.substrings
        return {words[group[0]]: [words[at] for at in group] for group in _grouped(self._least)}

    def forecast(self) -> Iterator[int]:
        """Shares of the cost of `try_pairs`, told from a few contexts. A small sample has none."""
        if (stride := len(self.contexts) // _PILOTS) >= _PILOTS:
            yield from (stride * self._cost_if_alone(u) for u in list(self.contexts)[::stride])

    def try_pairs(self) -> None:
        """Parse each candidate in each context, unless the two are in one class by then.

        Short candidates are tried first, because they join the most classes.
        """
        fitting, least = self._fitting, self._least
        waiting = {u: self._candidates(u) for u in self.contexts}
        lengths = list(map(len, fitting.substrings))
        budget = fitting.budget()
        start, end = 0, 1
        while waiting := {u: each for u, each in waiting.items() if len(each) > start}:
            apart = {}
            for u, candidates in waiting.items():
                apart[u] = own = [v for v in candidates[start:end] if least[v] != least[u]]
                around = parsing_cost(self._contexts[u].wrap(()))
                budget.spend(around * len(own) + sum(map(lengths.__getitem__, own)))
            pairs = ((u, v) for u, own in apart.items() for v in own if least[u] != least[v])
            tried = fitted = 0
            while batch := list(islice(pairs, _BATCH)):
                fits = fitting.accepts([self._filled(u, v) for u, v in batch])
                tried, fitted = tried + len(fits), fitted + sum(fits)
                if any(fits):
                    self.join(compress(batch, fits))
            # Once few pairs fit, small rounds no longer save work. Take all the rest in one round,
            # so that a refusal comes before they are parsed.
            is_stuck = end >= _EARLY and 20 * fitted < tried
            start, end = end, len(lengths) if is_stuck else 4 * end

    def _candidates(self, u: int) -> list[int]:
        fitting, (left, right) = self._fitting, self._contexts[u]
        return fitting.candidates(left, fitting.weight(fitting.substrings[u]), right)

    def _filled(self, u: int, v: int) -> Word:
        """v in u's context."""
        return self._contexts[u].wrap(self._fitting.substrings[v])

    def _cost_if_alone(self, u: int) -> int:
        """What u's context costs, if u and its first candidates fit in neither direction."""
        own = [v for v in self._candidates(u) if self._least[v] != self._least[u]]
        pairs = [pair for v in own[:_EARLY] for pair in ((u, v), (v, u))]
        if any(self._fitting.accepts([self._filled(*pair) for pair in pairs])):
            return 0
        return sum(parsing_cost(self._filled(u, v)) for v in own)


def _grouped(keys: Iterable[Hashable]) -> list[list[int]]:
    return list(grouped((key, place) for place, key in enumerate(keys)).values())
