"""Asking the weak grammar whether a string fits a context, and asking as seldom as can be."""

from collections import defaultdict
from collections.abc import Sequence

from distlearn.context_free.grammar import Grammar
from distlearn.primes.budget import Budget
from distlearn.primes.neighbours import neighbours
from distlearn.primes.weights import Weight, letter_weights, product, weigh
from distlearn.settings import Settings
from distlearn.words.word import Word


def parsing_cost(word: Word) -> int:
    """The steps that parsing one more word in a batch is counted as."""
    return len(word) + 8


class Fitting:
    """Necessary conditions for a substring to fit, and the parser for those that meet them.

    The substrings are in shortlex order, and go by their places in it.
    """

    def __init__(
        self,
        weak: Grammar,
        substrings: Sequence[Word],
        components: Sequence[Sequence[Word]],
        settings: Settings,
    ) -> None:
        self.substrings = substrings
        self.meet = neighbours(weak.acyclic_form)
        self._weak, self._settings = weak, settings
        equations = ((member, least) for least, *others in components for member in others)
        self._letters = letter_weights(weak.alphabet, equations)
        self._twin = {w[0]: each[0][0] for each in components for w in each if len(w) == 1}
        offered = set()
        self._weights: dict[Word, Weight] = {(): ()}
        self._by_weight: dict[Weight, defaultdict[tuple[Word, Word], list[int]]] = {}
        for place, word in enumerate(substrings):
            weight = product([self._weights[word[:-1]], self._letters[word[-1]]])
            self._weights[word] = weight
            if (plain := self.plain(word)) not in offered:
                offered.add(plain)
                by_ends = self._by_weight.setdefault(weight, defaultdict(list))
                by_ends[word[:1], word[-1:]].append(place)
        self._candidates: dict[tuple[Word, Weight, Word], list[int]] = {}

    def plain(self, word: Word) -> Word:
        """Letters of one component have the same rules, so the least stands for them all."""
        return tuple(map(self._twin.__getitem__, word))

    def weight(self, word: Word) -> Weight:
        """Strings that fit one context have one weight."""
        known = self._weights.get(word)
        return weigh(word, self._letters) if known is None else known

    def candidates(self, left: Word, weight: Weight, right: Word) -> list[int]:
        """The substrings of that weight whose ends can meet `left` and `right`, in order.

        Of those that have one `plain` form, only the least is given.
        """
        if weight not in self._by_weight:
            return []
        key = (left[-1:], weight, right[:1])
        if key not in self._candidates:
            self._candidates[key] = sorted(
                place
                for (first, last), places in self._by_weight[weight].items()
                if self.meet(left, first) and self.meet(last, right)
                for place in places
            )
        return self._candidates[key]

    def budget(self) -> Budget:
        """The limit on one stage of the construction."""
        cause = "the sample has too many substrings to try in each other's contexts"
        return Budget(self._settings.max_size, cause)

    def accepts(self, words: Sequence[Word]) -> list[bool]:
        """Membership in the weak grammar."""
        settings = self._settings
        return self._weak.accepts(words, max_length=settings.max_length, progress=settings.progress)
