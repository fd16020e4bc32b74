"""A nondeterministic automaton under construction, and the subset construction."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from distlearn.automata.automaton import Automaton
from distlearn.errors import LimitError
from distlearn.graphs import reachable
from distlearn.progress import Progress, counting
from distlearn.words.word import Token

# This many states are allowed here for each deterministic one, as most have only ε-arcs.
_SLACK = 10


class Nondeterministic:
    """States with arcs and ε-arcs. It has one `start`, and `final` is the one accepting state."""

    def __init__(self, max_states: int, progress: Progress) -> None:
        self.arcs: list[list[tuple[Token, int]]] = []
        self.empty_arcs: list[list[int]] = []
        self._max_states = max_states
        self._progress = progress
        self.final, self.start = self.new_state(), self.new_state()

    def new_state(self) -> int:
        """A state with no arcs."""
        check_states(len(self.arcs) // _SLACK, self._max_states)
        self.arcs.append([])
        self.empty_arcs.append([])
        return len(self.arcs) - 1

    def insert(self, automaton: Automaton, source: int, target: int) -> None:
        """Let the automaton's words lead from `source` to `target`."""
        copies = [self.new_state() for _ in automaton.moves]
        self.empty_arcs[source].append(copies[0])
        for state, token, successor in automaton.arcs:
            self.arcs[copies[state]].append((token, copies[successor]))
        for state in automaton.accepting:
            self.empty_arcs[copies[state]].append(target)

    def minimal(self) -> Automaton:
        """The minimal automaton, by way of the sets of states that a word can lead to."""
        subsets = [self._closure([self.start])]
        number = {subsets[0]: 0}
        number_of_targets: dict[frozenset[int], int] = {}
        arcs = []
        for source, subset in enumerate(counting(subsets, "finding states", self._progress)):
            for token, targets in self._successors(subset):
                if targets not in number_of_targets:
                    closure = self._closure(targets)
                    if closure not in number:
                        number[closure] = len(subsets)
                        subsets.append(closure)
                        check_states(len(subsets), self._max_states)
                    number_of_targets[targets] = number[closure]
                arcs.append((source, token, number_of_targets[targets]))
        accepting = (number[each] for each in subsets if self.final in each)
        return Automaton(0, arcs, accepting).minimal()

    def _successors(self, subset: Iterable[int]) -> Iterator[tuple[Token, frozenset[int]]]:
        targets = defaultdict(list)
        for state in subset:
            for token, target in self.arcs[state]:
                targets[token].append(target)
        return zip(targets, map(frozenset, targets.values()), strict=True)

    def _closure(self, states: Iterable[int]) -> tuple[int, ...]:
        """The ε-closure, without the states that have only ε-arcs and do not accept."""
        found = reachable(states, self.empty_arcs.__getitem__)
        return tuple(sorted(each for each in found if self.arcs[each] or each == self.final))


def check_states(states: int, max_states: int) -> None:
    """Refuse an automaton with too many states."""
    if states > max_states:
        cause = "building the grammar's automaton takes too many states"
        raise LimitError(cause, max_states, "max_states")
