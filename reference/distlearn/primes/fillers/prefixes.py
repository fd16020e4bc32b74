"""The prefixes of a grammar's bodies, as a trie. Prefixes and symbols are numbers."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from distlearn.graphs import reachable
from distlearn.primes.fillers.word_sets import WordSet, WordSets
from distlearn.primes.neighbours import unions

NumberedRule: TypeAlias = tuple[int, tuple[int, ...]]

EMPTY = 0
"""The prefix that has no symbol."""


class Prefixes:
    """No body is empty. A set of symbols is a bit set."""

    def __init__(self, rules: Sequence[NumberedRule], symbols: int) -> None:
        self.longer: list[dict[int, int]] = [{}]
        """longer[α][X] is αX."""
        self.of_rule: list[list[int]] = []
        """The prefixes of each rule's body, by their lengths."""
        self.heads: defaultdict[int, int] = defaultdict(int)
        """For each α, the heads A of the rules A → αβ."""
        self._completing: defaultdict[int, list[int]] = defaultdict(list)
        firsts: list[list[int]] = [[] for _ in range(symbols)]
        for head, body in rules:
            path = [EMPTY]
            self.heads[EMPTY] |= 1 << head
            for symbol in body:
                path.append(self.longer[path[-1]].setdefault(symbol, len(self.longer)))
                if path[-1] == len(self.longer):
                    self.longer.append({})
                self.heads[path[-1]] |= 1 << head
            self.of_rule.append(path)
            self._completing[path[-1]].append(head)
            firsts[head].append(body[0])
        self.corners = unions([1 << symbol for symbol in range(symbols)], firsts)
        """For each X, the symbols B with X ⇒* Bβ."""
        self.predicting = [
            reduce(or_, map(self.corners.__getitem__, following), 0) for following in self.longer
        ]
        """For each α, the symbols that can begin what follows it in a body."""

    def yields(self, words: Sequence[tuple[int, ...]], sets: WordSets) -> dict[int, WordSet]:
        """The words that each symbol derives, by CYK. `words` spells those of `sets` in numbers."""
        longer, first, completing = self.longer, self.longer[EMPTY], self._completing
        prefixes_of: list[set[int]] = [set()]
        symbols_of: list[set[int]] = [set()]
        found = defaultdict(list)
        for number, word in enumerate(words[1:], start=1):
            made = [
                longer[prefix][symbol]
                for u, v in sets.cuts[number][1:-1]
                if symbols_of[v]
                for prefix in prefixes_of[u]
                for symbol in longer[prefix].keys() & symbols_of[v]
            ]
            heads = [head for prefix in set(made) for head in completing[prefix]]
            symbols = reachable(
                heads if len(word) > 1 else word,
                lambda symbol: completing[first.get(symbol, EMPTY)],
            )
            sets.budget.spend(len(made) + len(symbols))
            symbols_of.append(set(symbols))
            prefixes_of.append({*made, *(first[each] for each in symbols if each in first)})
            for symbol in symbols:
                found[symbol].append(number)
        return {symbol: sets.of(numbers) for symbol, numbers in found.items()}
