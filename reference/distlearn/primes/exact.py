"""The congruence classes of a regular language. Each is a regular set, and may be infinite."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeAlias

from distlearn.automata.automaton import Automaton
from distlearn.automata.semigroup import SyntacticSemigroup
from distlearn.errors import LimitError
from distlearn.graphs import reachable
from distlearn.settings import Settings
from distlearn.words.word import Token, Word
from distlearn.work import Budget

_ONE = -1  # stands for ε, which has no element

_Reading: TypeAlias = tuple[int, int]
"""How many factors have been read in full, and the element for the part read of the next one."""


class ExactCongruence:
    """The non-zero elements of the syntactic semigroup."""

    exact = True

    def __init__(self, automaton: Automaton, settings: Settings) -> None:
        size = settings.max_size
        try:
            semigroup = SyntacticSemigroup(
                automaton, max_elements=size // 100, max_size=size, progress=settings.progress
            )
        except LimitError as error:
            raise LimitError(error.cause, size, "max_size") from None
        zero = semigroup.zero
        self._semigroup = semigroup
        self._element = {word: x for x, word in enumerate(semigroup.least_words) if x != zero}
        self.alphabet = semigroup.alphabet
        self.names = tuple(self._element)
        self.examples = ((),) * (() in automaton) + tuple(
            semigroup.least_words[x] for x in sorted(semigroup.accepting)
        )
        self._moves: dict[int, Mapping[Token, int]] = dict(enumerate(semigroup.successors))
        self._moves[_ONE] = {token: x for token, x in semigroup.letters.items() if x != zero}
        self._sources = defaultdict(set)
        for source, moves in self._moves.items():
            for target in moves.values():
                self._sources[target].add(source)
        self._budget = Budget(size, "the language's congruence classes are too large to multiply")
        self._prefixes: dict[int, set[int]] = {}
        self._outside: dict[tuple[Word, ...], Word | None] = {}

    def is_substitutable(self) -> bool:
        """lur ≡ lvr implies u ≡ v when the language is one class and letters cancel."""
        semigroup = self._semigroup
        multiples: defaultdict[tuple[str, Token], list[int]] = defaultdict(list)
        for word, x in self._element.items():
            for token, product in self._moves[x].items():
                multiples["right", token].append(product)
            for token, letter in self._moves[_ONE].items():
                if word[0] in self._moves[letter]:
                    multiples["left", token].append(semigroup.multiply(letter, x))
        products = ([x for x in each if x != semigroup.zero] for each in multiples.values())
        return len(semigroup.accepting) <= 1 and all(len(set(xs)) == len(xs) for xs in products)

    def classes_of(
        self, words: Sequence[Word], among: Collection[Word] | None = None
    ) -> list[Word | None]:
        """Every string that has a context has a class."""
        allowed = self._element if among is None else among
        return [name if name and name in allowed else None for name in map(self._class_of, words)]

    def _class_of(self, word: Word) -> Word | None:
        x = _ONE
        for token in word:
            if token not in self._moves[x]:
                return None
            x = self._moves[x][token]
        return self._semigroup.least_words[x] if word else None

    def outside(self, whole: Word, factors: Sequence[Word]) -> Word | None:
        """An inclusion of regular sets, decided by a subset construction."""
        key = (whole, *factors)
        if key not in self._outside:
            self._outside[key] = self._search(
                self._element[whole], [*map(self._element.__getitem__, factors)]
            )
        return self._outside[key]

    def _search(self, whole: int, factors: Sequence[int]) -> Word | None:
        """Read all words in shortlex order, with every way to cut each into the factors so far."""
        useful = self._prefixes_of(whole)
        prefixes = [*map(self._prefixes_of, factors), set()]
        start = (_ONE, frozenset({(0, _ONE)}))
        words: dict[tuple[int, frozenset[_Reading]], Word] = {start: ()}
        states = [start]
        for state in states:
            x, readings = state
            if x == whole and (len(factors), _ONE) not in readings:
                return words[state]
            self._budget.spend(len(self._moves[x]) + 8 * len(readings))
            for token, product in self._moves[x].items():
                if product in useful:
                    moved = {
                        (done, longer)
                        for done, part in readings
                        if (longer := self._moves[part].get(token)) in prefixes[done]
                    }
                    moved |= {(done + 1, _ONE) for done, part in moved if part == factors[done]}
                    if (following := (product, frozenset(moved))) not in words:
                        words[following] = (*words[state], token)
                        states.append(following)
        return None

    def _prefixes_of(self, x: int) -> set[int]:
        if x not in self._prefixes:
            self._prefixes[x] = set(reachable([x], self._sources.__getitem__))
            self._budget.spend(len(self._prefixes[x]))
        return self._prefixes[x]

    def products(self, primes: Sequence[Word]) -> Iterator[tuple[Word, Word, Word]]:
        """Read off the multiplication table."""
        heads = {self._element[prime]: prime for prime in primes}
        beginning_with = defaultdict(list)
        for name, x in self._element.items():
            beginning_with[name[0]].append((name, x))
        for m, first in heads.items():
            for token in self._moves[m]:
                for rest, q in beginning_with[token]:
                    if head := heads.get(self._semigroup.multiply(m, q)):
                        yield head, first, rest
