"""The two quadratic steps of the strong learner, with all that fits a context found at once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from distlearn.context_free.grammar import Grammar
from distlearn.graphs import grouped
from distlearn.primes.fillers.search import Fillers
from distlearn.primes.fillers.word_sets import WordSet
from distlearn.primes.fitting import Fitting
from distlearn.words.word import Context, Word
from distlearn.work import Budget


class BySets:
    """Substrings go by their places in `fitting`. One of them stands for each plain form."""

    def __init__(self, weak: Grammar, fitting: Fitting, budget: Budget) -> None:
        self._plain, self._budget = fitting.plain, budget
        self._substrings = fitting.substrings
        place_of: dict[Word, int] = {}
        for place, word in enumerate(fitting.substrings):
            place_of.setdefault(fitting.plain(word), place)
        self._fillers = Fillers(weak, [(), *place_of], budget)
        self._place = dict(enumerate(place_of.values(), start=1))

    def groups(self, contexts: Mapping[int, Context]) -> Iterator[list[int]]:
        """Groups whose components are those of each substring with all that fits its context."""
        fillers = self._fillers
        lefts = fillers.lefts(self._plain(left) for left, _ in contexts.values())
        rights = fillers.rights(self._plain(right) for _, right in contexts.values())
        # A set is listed once. After that, one member stands for it.
        one_of: dict[WordSet, list[int]] = {}
        for u, left, right in zip(contexts, lefts, rights, strict=True):
            group = [u]
            for words in fillers.between(left, right):
                if words not in one_of:
                    yield (places := self._places(words))
                    one_of[words] = places[:1]
                group += one_of[words]
            yield group

    def products(
        self, primes: Sequence[Word], context_of: Mapping[Word, Context]
    ) -> Iterator[tuple[Word, Word, Word]]:
        """Each N, M, v where the context of the prime N takes Mv, and M is a prime."""
        fillers, plain, places = self._fillers, self._plain, cache(self._places)
        rights = fillers.rights(plain(context_of[head].right) for head in primes)
        heads_after = grouped(
            (plain(context_of[head].left), (head, right))
            for head, right in zip(primes, rights, strict=True)
        )
        self._budget.spend(len(heads_after) * len(primes))
        continued = fillers.continued(heads_after, map(plain, primes))
        for heads, lefts in zip(heads_after.values(), continued, strict=True):
            for first, left in zip(primes, lefts, strict=True):
                for head, right in heads if left else ():
                    rests = {v for words in fillers.between(left, right) for v in places(words)}
                    self._budget.spend(len(rests))
                    yield from ((head, first, self._substrings[v]) for v in sorted(rests))

    def _places(self, words: Iterable[int]) -> list[int]:
        return [self._place[number] for number in words if number]
