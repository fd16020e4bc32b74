"""The words that fit between the charts of a context's two sides."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from distlearn.context_free.grammar import Grammar
from distlearn.primes.fillers.bodies import Bodies
from distlearn.primes.fillers.chart import Chart, Reader, Span
from distlearn.primes.fillers.quotients import Closure
from distlearn.primes.fillers.word_sets import WordSet, WordSets
from distlearn.primes.neighbours import bits
from distlearn.words.word import Word
from distlearn.work import Budget

_TURNS_IN_A_STEP = 4


class Fillers:
    """For a grammar in which no body holds a nonterminal that derives ε.

    `words` begins with ε, has shorter words first, and holds the substrings of each.

    >>> words = [tuple(word) for word in ("", "a", "b", "c", "ac", "cb", "acb")]
    >>> fillers = Fillers(Grammar.from_text("S -> a S b | c"), words, Budget(1000))
    >>> [left], [right] = fillers.lefts([("a", "a")]), fillers.rights([("b",)])
    >>> [words[number] for each in fillers.between(left, right) for number in each]
    [('c', 'b')]
    """

    def __init__(self, grammar: Grammar, words: Sequence[Word], budget: Budget) -> None:
        self._budget = budget
        self._sets = sets = WordSets(words, budget)
        self._bodies = bodies = Bodies(grammar, sets)
        forward = Closure(bodies.prefixes, bodies.after, sets, is_mirrored=False)
        backward = Closure(bodies.suffixes, bodies.before, sets, is_mirrored=True)
        self._forward = Reader(bodies.prefixes, bodies.starts, bodies.yields, forward, sets)
        self._backward = Reader(bodies.suffixes, bodies.starts, bodies.yields, backward, sets)

    def lefts(self, words: Iterable[Word]) -> Iterator[Chart]:
        """The chart of each word as a left side."""
        return self._forward.charts(self._forward.start, map(self._bodies.numbered, words))

    def continued(self, lefts: Iterable[Word], words: Iterable[Word]) -> Iterator[Iterator[Chart]]:
        """For each left side, its chart with each of the words after it."""
        numbered = list(map(self._bodies.numbered, words))
        return (self._forward.charts(left, numbered) for left in self.lefts(lefts))

    def rights(self, words: Iterable[Word]) -> Iterator[Chart]:
        """The chart of each word as a right side."""
        mirrored = (self._bodies.numbered(word[::-1]) for word in words)
        return self._backward.charts(self._backward.start, mirrored)

    def between(self, left: Chart, right: Chart) -> set[WordSet]:
        """Sets that hold the non-empty words which fit, and perhaps ε, and nothing else."""
        found: set[WordSet] = set()
        if not left or not right:
            return found
        self._descend(left, right)
        lefts, rights = left[-1].spans, right[-1].spans
        self._budget.spend(len(left) + len(lefts) * len(rights) // _TURNS_IN_A_STEP)
        for x, z in product(lefts, rights):
            if not (heads := left[x.start].between[right[z.start]]):
                continue
            if x is lefts[0] or z is rights[0]:
                # One of x and z is ε, so the other has the answer already.
                symbols = z.symbols if x is lefts[0] else x.symbols
                found.update([symbols[head] for head in bits(heads) if head in symbols])
            else:
                found.update(self._across(x, heads, z))
        return found

    def _across(self, x: Span, heads: int, z: Span) -> list[WordSet]:
        """y·m·y′, for each rule A → αμβ of these heads in which α holds x and β holds z."""
        times, heads_of = self._sets.product, self._bodies.prefixes.heads
        self._budget.spend(len(x.prefixes) // _TURNS_IN_A_STEP)
        return [
            times(begun, z.prefixes[beta])
            for alpha, first in x.prefixes.items()
            if (own := heads_of[alpha] & heads)
            for head in bits(own)
            if (middles := self._bodies.middles.get((alpha, head)))
            for beta in middles.keys() & z.prefixes.keys()
            if (begun := times(first, middles[beta]))
        ]

    def _descend(self, left: Chart, right: Chart) -> None:
        """Find the nonterminals between each two columns of these charts, from the outside in."""
        for at, column in enumerate(left):
            if right[-1] not in column.between:
                for to, other in enumerate(right):
                    if other not in column.between:
                        column.between[other] = self._nonterminals(left, at, right, to)

    def _nonterminals(self, left: Chart, at: int, right: Chart, to: int) -> int:
        """The bit set of each B with S ⇒* lBr, where l and r end at these columns."""
        bodies, turns = self._bodies, _TURNS_IN_A_STEP
        found = 0 if at or to else bodies.starts
        for x, z in product(left[at].whole, right[to].whole):
            turns += 1
            if heads := left[x.start].between.get(right[z.start]):
                turns += len(x.whole) * len(z.whole)
                for alpha, beta in bodies.children.keys() & product(x.whole, z.whole):
                    own = heads & bodies.prefixes.heads[alpha] & bodies.suffixes.heads[beta]
                    for head in bits(own):
                        found |= bodies.children[alpha, beta].get(head, 0)
        self._budget.spend(turns // _TURNS_IN_A_STEP)
        return found
