"""Each way to cut the body of a rule in three, with the words that its middle derives."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Symbol
from distlearn.primes.fillers.prefixes import EMPTY, Prefixes
from distlearn.primes.fillers.quotients import Quotients
from distlearn.primes.fillers.word_sets import EPSILON, WordSet, WordSets
from distlearn.primes.neighbours import unions


class Bodies:
    """In the tables, α is the number of a prefix of a body, and β that of a suffix."""

    def __init__(self, grammar: Grammar, sets: WordSets) -> None:
        symbols: list[Symbol] = [*grammar.nonterminals, *grammar.alphabet]
        self._number_of = number_of = {symbol: number for number, symbol in enumerate(symbols)}
        rules = [(number_of[head], self.numbered(body)) for head, body in grammar.rules if body]
        self.prefixes = Prefixes(rules, len(symbols))
        self.suffixes = Prefixes([(head, body[::-1]) for head, body in rules], len(symbols))
        self.yields = self.prefixes.yields(list(map(self.numbered, sets.words)), sets)
        """The words of each symbol."""

        units: list[list[int]] = [[] for _ in symbols]
        for head, body in rules:
            units[head] += body if len(body) == 1 else ()
        own = [1 << n if n < len(grammar.nonterminals) else 0 for n in range(len(symbols))]
        below = unions(own, units)
        self.starts = reduce(or_, (below[number_of[start]] for start in grammar.starts), 0)
        """The bit set of the starts. It and `children` also hold what unit rules lead to."""
        self.children: dict[tuple[int, int], dict[int, int]] = {}
        """For each α and β: from A to the bit set of the nonterminals B with A → αBβ."""
        self.middles: defaultdict[tuple[int, int], Quotients] = defaultdict(dict)
        """For each α and A: from β to the words of each μ with A → αμβ. α and β are not empty."""
        self.after: defaultdict[int, Quotients] = defaultdict(dict)
        """For each α: from A to the words of each μ with A → αμ."""
        self.before: defaultdict[int, Quotients] = defaultdict(dict)
        """For each β: from A to the words of each μ with A → μβ."""
        for (head, body), alphas, betas in zip(
            rules, self.prefixes.of_rule, self.suffixes.of_rule, strict=True
        ):
            for at, symbol in enumerate(body):
                if below[symbol]:
                    children = self.children.setdefault((alphas[at], betas[-2 - at]), {})
                    children[head] = children.get(head, 0) | below[symbol]
            for start, end, words in self._stretches(body, sets):
                alpha, beta = alphas[start], betas[-1 - end]
                if alpha != EMPTY and beta != EMPTY:
                    sets.include(self.middles[alpha, head], beta, words)
                elif alpha != EMPTY:
                    sets.include(self.after[alpha], head, words)
                elif beta != EMPTY:
                    sets.include(self.before[beta], head, words)

    def numbered(self, symbols: Sequence[Symbol]) -> tuple[int, ...]:
        """The numbers of these symbols."""
        return tuple(map(self._number_of.__getitem__, symbols))

    def _stretches(self, body: Sequence[int], sets: WordSets) -> Iterator[tuple[int, int, WordSet]]:
        """Each start and end in a body, with the words of the symbols between, if there are any."""
        for start in range(len(body) + 1):
            words = EPSILON
            yield start, start, words
            for end, symbol in enumerate(body[start:], start + 1):
                if not (words := sets.product(words, self.yields.get(symbol, frozenset()))):
                    break
                sets.budget.spend(1)
                yield start, end, words
