"""Sets of a sample's substrings, and their products cut down to those substrings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from distlearn.words.word import Word
from distlearn.work import Budget

WordSet: TypeAlias = frozenset[int]
"""Words by their numbers. Equal sets are one object, so that they are quick to look up."""

Joins: TypeAlias = Sequence[Mapping[int, int]]
"""joins[u][v] is the number of the word that u and v make together."""

EPSILON: WordSet = frozenset({0})

_WORDS_IN_A_STEP = 8  # for a set that is built and not kept
_STEPS_FOR_AN_ENTRY = 3  # the room that one result takes in a table


class WordSets:
    """The subsets of a list of words, which begins with ε and holds the substrings of each word.

    >>> sets = WordSets([(), ("a",), ("b",), ("a", "b")], Budget(100))
    >>> letters = sets.of([1, 2])
    >>> sets.product(letters, letters)
    frozenset({3})
    """

    def __init__(self, words: Sequence[Word], budget: Budget) -> None:
        self.words, self.budget = words, budget
        budget.spend(_STEPS_FOR_AN_ENTRY * sum(map(len, words)))
        number_of = {word: number for number, word in enumerate(words)}
        self.cuts = [
            [(number_of[word[:cut]], number_of[word[cut:]]) for cut in range(len(word) + 1)]
            for word in words
        ]
        self.appending: list[dict[int, int]] = [{} for _ in words]
        self.prepending: list[dict[int, int]] = [{} for _ in words]
        for number, cuts in enumerate(self.cuts):
            for u, v in cuts:
                self.appending[u][v] = self.prepending[v][u] = number
        self._known = {EPSILON: EPSILON}
        self._products: dict[tuple[WordSet, WordSet], WordSet] = {}
        self._unions: dict[tuple[WordSet, WordSet], WordSet] = {}

    def of(self, numbers: Iterable[int]) -> WordSet:
        """The one object for this set."""
        new = frozenset(numbers)
        known = self._known.setdefault(new, new)
        steps = 3 * len(new) // 2 if known is new else len(new) // _WORDS_IN_A_STEP
        self.budget.spend(_STEPS_FOR_AN_ENTRY + steps)
        return known

    def product(self, first: WordSet, second: WordSet) -> WordSet:
        """The words of the list that are uv, with u in the first set and v in the second."""
        if first is EPSILON or second is EPSILON:
            return second if first is EPSILON else first
        if (found := self._products.get((first, second))) is None:
            few, many, joins = first, second, self.appending
            if len(few) > len(many):
                few, many, joins = second, first, self.prepending
            joined = [
                own[other]
                for own in map(joins.__getitem__, few)
                for other in (many.intersection(own) if len(own) < len(many) else own.keys() & many)
            ]
            self.budget.spend((len(few) + len(joined)) // _WORDS_IN_A_STEP)
            found = self._products[first, second] = self.of(joined)
        return found

    def include(self, sets: dict[int, WordSet], key: int, more: WordSet) -> None:
        """Add words to the set that is kept under a key."""
        if (old := sets.setdefault(key, more)) is not more:
            if (union := self._unions.get((old, more))) is None:
                union = self._unions[old, more] = self.of(old | more)
            sets[key] = union
