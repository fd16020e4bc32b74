"""The words of a rule's body, when each nonterminal stands for a regular language."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TypeAlias

from distlearn import Automaton, Nonterminal, Symbol, Token
from distlearn.graphs import reachable
from distlearn.work import Budget

Place: TypeAlias = tuple[int, int]
"""A position in the body, and a state of the automaton of the symbol there."""


class Body:
    """The automata of a body's symbols, one after another."""

    def __init__(
        self, body: Sequence[Symbol], languages: Mapping[Nonterminal, Automaton], budget: Budget
    ) -> None:
        self._body, self._languages, self._budget = body, languages, budget
        self.starts = self._onwards(0, 0)
        self.end: Place = (len(body), 0)

    def moves(self, place: Place) -> Mapping[Token, list[Place]]:
        """Where each token leads."""
        at, state = place
        if place == self.end:
            return {}
        if isinstance(symbol := self._body[at], str):
            return {symbol: self._onwards(at + 1, 0)}
        row = self._languages[symbol].moves[state]
        return {token: self._onwards(at, target) for token, target in row.items()}

    def _onwards(self, at: int, state: int) -> list[Place]:
        """A place, and the start of each later symbol that needs no more tokens to be reached."""
        places = [(at, state)]
        while at < len(self._body) and isinstance(symbol := self._body[at], Nonterminal):
            if state not in self._languages[symbol].accepting:
                break
            at, state = at + 1, 0
            places.append((at, state))
        self._budget.spend(len(places))
        return places

    def lies_in(self, language: Automaton) -> bool:
        """Whether the automaton accepts all the body's words."""

        def step(pair: tuple[Place, int | None]) -> Iterator[tuple[Place, int | None]]:
            place, state = pair
            for token, places in self.moves(place).items():
                target = None if state is None else language.moves[state].get(token)
                yield from product(places, [target])

        starts: list[tuple[Place, int | None]] = [(place, 0) for place in self.starts]
        pairs = reachable(starts, step)
        return all(state in language.accepting for place, state in pairs if place == self.end)

    def shares_a_word(self, other: "Body") -> bool:
        """Whether some word belongs to both bodies."""
        return bool(self._readings(other))

    def has_a_movable_cut(self) -> bool:
        """Whether some word can be divided among the body's symbols in two ways."""
        return True in self._readings(self)

    def _readings(self, other: "Body") -> set[bool]:
        """For the readings of one word by both bodies: whether a token is at two positions."""

        def pairs(ones: list[Place], others: list[Place]) -> Iterator[tuple[Place, Place]]:
            self._budget.spend(len(ones) * len(others))
            return product(ones, others)

        def step(triple: tuple[Place, Place, bool]) -> Iterator[tuple[Place, Place, bool]]:
            own, theirs, differ = triple
            their_moves = other.moves(theirs)
            for token, places in self.moves(own).items():
                for pair in pairs(places, their_moves.get(token, [])):
                    yield *pair, differ or own[0] != theirs[0]

        found = reachable(((*pair, False) for pair in pairs(self.starts, other.starts)), step)
        return {differ for own, theirs, differ in found if (own, theirs) == (self.end, other.end)}
