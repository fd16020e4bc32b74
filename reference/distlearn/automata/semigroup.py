"""The syntactic semigroup: a regular language's congruence classes of non-empty strings."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from distlearn.automata.automaton import Automaton
from distlearn.automata.table import START
from distlearn.errors import InputError, LimitError
from distlearn.progress import Progress, counting, silent
from distlearn.words.tokens import splitter
from distlearn.words.word import Token, Word, WordLike

MAX_ELEMENTS = 200_000
MAX_SIZE = 10_000_000
"""The most pairs of states, and tokens of least words, in all the elements together."""

_Action: TypeAlias = tuple[int, ...]
"""What a string does to the states, as the flat list source, target, source, target, ….

States from which the string leads nowhere are left out. In a finite language, that is most.
"""


class SyntacticSemigroup:
    """Σ⁺ modulo u ≡ v. Elements are 0, 1, …, in shortlex order of their least words.

    Two strings are congruent when they move the states of the minimal automaton alike.

    >>> semigroup = SyntacticSemigroup(Automaton(0, [(0, "a", 1), (1, "b", 0)], [0]))
    >>> ["".join(word) for word in semigroup.least_words]
    ['a', 'b', 'aa', 'ab', 'ba']
    >>> semigroup.element("abab"), semigroup.multiply(3, 0), semigroup.zero, semigroup.accepting
    (3, 0, 2, frozenset({3}))
    """

    automaton: Automaton
    """The minimal automaton."""
    alphabet: tuple[Token, ...]
    least_words: tuple[Word, ...]
    zero: int | None
    """The class of the strings that have no context, if there are any."""
    accepting: frozenset[int]
    """The classes that make up the language, less ε."""
    letters: Mapping[Token, int]
    """The element of each token."""
    successors: tuple[Mapping[Token, int], ...]
    """successors[x][a] is x·a. A token that is missing gives the zero."""

    def __init__(
        self,
        automaton: Automaton,
        *,
        max_elements: int = MAX_ELEMENTS,
        max_size: int = MAX_SIZE,
        progress: Progress = silent,
    ) -> None:
        self.automaton = automaton.minimal()
        self.alphabet = automaton.alphabet
        self._split = splitter(self.alphabet)
        identity = tuple(state for state in range(len(self.automaton.moves)) for _ in range(2))
        found: list[tuple[Word, _Action]] = [((), identity)]
        number: dict[_Action, int] = {}
        rows = []
        size = 0
        for word, action in counting(found, "finding congruence classes", progress):
            products, row = self._extensions(action), {}
            # A token that leads nowhere gives the zero. Once that is numbered, they are skipped.
            for token in sorted(products) if () in number else self.alphabet:
                product = tuple(products.get(token, ()))
                if product not in number:
                    number[product] = len(number)
                    found.append(((*word, token), product))
                    size += len(product) // 2 + len(word) + 1
                if product:
                    row[token] = number[product]
            rows.append(row)
            if len(number) > max_elements:
                cause = "the language has too many congruence classes"
                raise LimitError(cause, max_elements, "max_elements")
            if size > max_size:
                cause = "the language's congruence classes are too large to hold"
                raise LimitError(cause, max_size, "max_size")
        self._actions = tuple(number)
        self.least_words = tuple(word for word, _ in found[1:])
        self.zero = number.get(())
        self.letters = {token: rows[0].get(token, number.get((), 0)) for token in self.alphabet}
        self.successors = tuple(rows[1:])
        self.accepting = frozenset(
            element
            for action, element in number.items()
            if action and action[0] == START and action[1] in self.automaton.accepting
        )

    def __len__(self) -> int:
        return len(self.least_words)

    def element(self, word: WordLike) -> int:
        """[u], for a non-empty string over the alphabet."""
        tokens = self._split(word)
        if not tokens or not self.letters.keys() >= set(tokens):
            raise InputError(f"only a non-empty string over the alphabet has a class: {word!r:.60}")
        return self._extend(self.letters[tokens[0]], tokens[1:])

    def multiply(self, left: int, right: int) -> int:
        """[u]·[v] = [uv]."""
        return self._extend(left, self.least_words[right])

    def action(self, element: int) -> dict[int, int]:
        """The state that the class's strings lead to from each state, where they lead anywhere."""
        pairs = self._actions[element]
        return dict(zip(pairs[::2], pairs[1::2], strict=True))

    def _extend(self, element: int, tokens: Word) -> int:
        for token in tokens:
            following = self.successors[element].get(token)
            if following is None:
                assert self.zero is not None
                return self.zero
            element = following
        return element

    def _extensions(self, action: _Action) -> Mapping[Token, list[int]]:
        """The action of the string followed by each token, unless that gives the zero."""
        products: defaultdict[Token, list[int]] = defaultdict(list)
        moves = self.automaton.moves
        for source, middle in zip(action[::2], action[1::2], strict=True):
            for token, target in moves[middle].items():
                products[token] += (source, target)
        return products
