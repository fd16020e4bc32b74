"""Every regular language up to a number of states."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar

from distlearn import Automaton, InputError, Progress
from distlearn.automata.table import START
from distlearn_proofs.conjectures.universes.universe import Universe, by_size, depth_first

MAX_STATES = 16
_NO_ARC = -1


@dataclass(frozen=True, kw_only=True)
class Automata(Universe[Automaton]):
    """Each language once, as its minimal automaton. A dead state is neither kept nor counted.

    >>> len(list(Automata("a", states=1).of_size(1)))  # ∅, {ε} and a*
    3
    """

    states: int = 3

    name: ClassVar[str] = "automata"
    order: ClassVar[str] = "by the number of states"

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.states <= MAX_STATES:
            raise InputError(f"a universe has from 1 to {MAX_STATES} states, not {self.states}")

    @property
    def bound(self) -> int:
        return self.states

    def language(self, member: Automaton) -> Automaton:
        return member

    def assignments(
        self, count: int, progress: Progress
    ) -> Iterator[tuple[int, tuple[Automaton, ...]]]:
        return by_size(self.of_size, self.states, count, progress)

    def of_size(self, states: int) -> Iterator[Automaton]:
        """Number the states as their first arcs appear (Almeida, Moreira and Reis 2007)."""
        places = [(state, token) for state in range(states) for token in self.tokens]

        def longer(targets: tuple[int, ...]) -> list[tuple[int, ...]]:
            reached = max((START, *targets)) + 1
            if len(targets) >= reached * len(self.tokens):
                return []
            return [(*targets, target) for target in range(_NO_ARC, min(reached + 1, states))]

        may_accept = range(0 if self.empty_word else 1, states)
        choices = [each for size in range(states + 1) for each in combinations(may_accept, size)]
        for targets in depth_first(tuple[int, ...](), longer) if states else ():
            if len(targets) == len(places):
                arcs = [(*at, to) for at, to in zip(places, targets, strict=True) if to != _NO_ARC]
                for accepting in choices:
                    if (automaton := Automaton(START, arcs, accepting)) == automaton.minimal():
                        yield automaton

    def described(self, level: int) -> str:
        return f"regular languages of up to {level} state{'s' * (level != 1)}"
