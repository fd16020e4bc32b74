"""Earley's chart for one side of a context, in which each item has the words that complete it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from distlearn.primes.fillers.prefixes import EMPTY, Prefixes
from distlearn.primes.fillers.quotients import Closure, Quotients
from distlearn.primes.fillers.word_sets import EPSILON, WordSet, WordSets
from distlearn.primes.neighbours import bits

_Found: TypeAlias = tuple[Quotients, Quotients, list[int]]
"""A span without its start."""

_STEPS_FOR_A_SPAN = 6


class Span(NamedTuple):
    """The string x from `start` to the span's column."""

    start: int
    symbols: Quotients
    prefixes: Quotients
    """Only those whose last symbol begins within x, and that are predicted at `start`."""
    whole: list[int]
    """The prefixes that derive x itself."""


@dataclass(eq=False, slots=True)
class Column:
    """What is known after some letters."""

    spans: list[Span]
    """Those that end here, shortest first. The first is ε."""
    whole: list[Span]
    """Those of them that some prefix derives."""
    predicted: int
    """The symbols that can come next, as a bit set. It may hold too many."""
    between: dict["Column", int] = field(default_factory=dict)
    """For a column of a right side, the nonterminals that can stand between, as a bit set."""


Chart: TypeAlias = tuple[Column, ...]
"""A column for each position. An empty chart says that no word begins with its letters."""


class Reader:
    """Makes the charts of one grammar. `yields` holds the words of each symbol."""

    def __init__(
        self,
        prefixes: Prefixes,
        starts: int,
        yields: Quotients,
        closure: Closure,
        sets: WordSets,
    ) -> None:
        self._prefixes, self._yields, self._closure, self._sets = prefixes, yields, closure, sets
        predicted = reduce(or_, map(prefixes.corners.__getitem__, bits(starts)), 0)
        self.start: Chart = (Column(spans := [self._empty_span(0)], spans, predicted),)
        self._of_letter, self._of_prefixes = cache(self._scan), cache(self._finish)

    def charts(self, chart: Chart, words: Iterable[Sequence[int]]) -> Iterator[Chart]:
        """The chart extended by each word. Words that begin alike share their columns."""
        known: dict[tuple[Column, int], Chart] = {}
        for word in words:
            longer = chart
            for letter in word:
                if not longer or not longer[-1].predicted >> letter & 1:
                    longer = ()
                    break
                if (key := (longer[-1], letter)) not in known:
                    known[key] = (*longer, self._column(longer, letter))
                longer = known[key]
            yield longer

    def _column(self, chart: Chart, letter: int) -> Column:
        """The spans that end in this letter. Each advances the prefixes that end at its start."""
        longer, heads = self._prefixes.longer, self._prefixes.heads
        spans = [self._empty_span(len(chart))]
        advanced: defaultdict[int, Quotients] = defaultdict(dict)
        start = len(chart) - 1
        found = self._of_letter(letter, chart[start].predicted)
        while True:
            spans.append(span := Span(start, *found))
            steps = _STEPS_FOR_A_SPAN
            for earlier in chart[start].whole[1:]:
                predicted = chart[earlier.start].predicted
                for prefix in earlier.whole:
                    following = longer[prefix].keys() & span.symbols.keys()
                    steps += 1 + len(following) // 2
                    for symbol in following:
                        if heads[made := longer[prefix][symbol]] & predicted:
                            self._sets.include(advanced[earlier.start], made, span.symbols[symbol])
            self._sets.budget.spend(steps)
            if not advanced:
                break
            start = max(advanced)
            found = self._of_prefixes(
                frozenset(advanced.pop(start).items()), chart[start].predicted
            )
        whole = [span for span in spans if span.whole]
        predictions = [self._prefixes.predicting[each] for span in whole[1:] for each in span.whole]
        return Column(spans, whole, reduce(or_, predictions, 0))

    def _scan(self, letter: int, predicted: int) -> _Found:
        """What a span of one letter has."""
        return self._completed({}, [(letter, EPSILON)], predicted)

    def _finish(self, prefixes: frozenset[tuple[int, WordSet]], predicted: int) -> _Found:
        """What a longer span has, given its prefixes of two or more symbols."""
        finished = (pair for each in prefixes for pair in self._closure.finished(*each))
        given = [(head, words) for head, words in finished if predicted >> head & 1]
        return self._completed(dict(prefixes), given, predicted)

    def _completed(
        self, prefixes: Quotients, given: Sequence[tuple[int, WordSet]], predicted: int
    ) -> _Found:
        """Add the symbols that the given ones begin, and the prefix that each symbol is."""
        first, heads = self._prefixes.longer[EMPTY], self._prefixes.heads
        symbols = self._closure.closed(frozenset(given))
        for symbol in first.keys() & symbols.keys():
            if heads[first[symbol]] & predicted:
                prefixes[first[symbol]] = symbols[symbol]
        self._sets.budget.spend(_STEPS_FOR_A_SPAN + len(given) + len(prefixes))
        return symbols, prefixes, [prefix for prefix, words in prefixes.items() if 0 in words]

    def _empty_span(self, at: int) -> Span:
        return Span(at, self._yields, {}, [EMPTY])
