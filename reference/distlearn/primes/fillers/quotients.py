"""From some words that complete a symbol, to those that complete the symbols which it begins."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from distlearn.graphs import grouped
from distlearn.primes.fillers.prefixes import EMPTY, Prefixes
from distlearn.primes.fillers.word_sets import WordSet, WordSets

Quotients: TypeAlias = dict[int, WordSet]
"""For some string x: from each symbol or prefix X to the words y with X ⇒* xy, if there are any."""

_HeadsOf: TypeAlias = Mapping[int, list[int]]
"""From a word to some nonterminals."""

_TURNS_IN_A_STEP = 8


class Closure:
    """`tails[α][A]` holds the words of each β with A → αβ.

    If the grammar `is_mirrored`, its words grow to the left.
    """

    def __init__(
        self, prefixes: Prefixes, tails: Mapping[int, Quotients], sets: WordSets, is_mirrored: bool
    ) -> None:
        self._first, self._tails, self._sets = prefixes.longer[EMPTY], tails, sets
        self._is_mirrored = is_mirrored
        self._joins = sets.prepending if is_mirrored else sets.appending
        self.finished, self.closed = cache(self._finished), cache(self._closed)
        self._above, self._lifted = cache(self._find_above), cache(self._lift)
        self._directly_above = cache(self._find_directly_above)
        self._reach = cache(lambda words: sum(len(self._joins[word]) for word in words))

    def _finished(self, prefix: int, words: WordSet) -> list[tuple[int, WordSet]]:
        """Given α ⇒* xy for these words y: each A → αβ, with the words that then complete A."""
        product, tails = self._sets.product, self._tails.get(prefix, {})
        self._sets.budget.spend(len(tails))
        return [
            (head, whole)
            for head, tail in tails.items()
            if (whole := product(tail, words) if self._is_mirrored else product(words, tail))
        ]

    def _closed(self, given: frozenset[tuple[int, WordSet]]) -> Quotients:
        """Given B ⇒* xy for these symbols and words: all that follows from A ⇒* Bβ."""

        def size(pair: tuple[int, WordSet]) -> int:
            return len(self._above(pair[0])) * self._reach(pair[1])

        found: Quotients = {}
        # The largest results come first. They recur, and leave little for the others to add.
        for symbol, words in sorted(given, key=size, reverse=True):
            if new := (self._sets.of(words - found[symbol]) if symbol in found else words):
                lifted = self._lifted(symbol, new)
                self._sets.budget.spend(len(lifted))
                for head, longer in lifted.items():
                    self._sets.include(found, head, longer)
        return found

    def _lift(self, symbol: int, words: WordSet) -> Quotients:
        """`closed`, for one symbol."""
        above, found = self._above(symbol), defaultdict(list)
        for word in words:
            joins = self._joins[word]
            for rest in joins.keys() & above.keys():
                longer = joins[rest]
                for head in above[rest]:
                    found[head].append(longer)
        self._sets.budget.spend(sum(map(len, found.values())) // _TURNS_IN_A_STEP)
        return {head: self._sets.of(longer) for head, longer in found.items()}

    def _find_above(self, symbol: int) -> _HeadsOf:
        """For each word y, the symbols A with A ⇒* By, where B is this symbol."""
        pairs = [(0, symbol)]
        seen = set(pairs)
        for word, below in pairs:
            joins, above = self._joins[word], self._directly_above(below)
            made = {
                (joins[rest], head) for rest in joins.keys() & above.keys() for head in above[rest]
            }
            self._sets.budget.spend(1 + len(made))
            pairs += made - seen
            seen |= made
        return grouped(pairs)

    def _find_directly_above(self, symbol: int) -> _HeadsOf:
        """For each word y, the symbols A with a rule A → Bβ and β ⇒* y."""
        tails = self._tails.get(self._first[symbol], {}) if symbol in self._first else {}
        self._sets.budget.spend(sum(map(len, tails.values())))
        return grouped((word, head) for head, words in tails.items() for word in words)
