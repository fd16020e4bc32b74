"""Parsing: does a nonterminal derive what a rooted cycle encloses? Each pair is decided once.

A graph has polynomially many cycles of bounded length, so a fixed grammar takes polynomial time.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from distlearn.context_free.allowance import Allowance
from distlearn.graphs import reachable
from distlearn.languages.nonterminal import Nonterminal
from distlearn.plane.forms import Form, PlaneRule
from distlearn.plane.maps import Cycle, Map, boundary_of, face_of, turned
from distlearn.plane.matching import Matcher, target_of

Goal: TypeAlias = tuple[Nonterminal, Cycle]
Shape: TypeAlias = tuple[Map, tuple[int, ...]]
Search: TypeAlias = Generator[Goal, bool, bool]
"""A generator that yields its subgoals and is sent their answers, so that nothing recurses."""

_STEPS_FOR_A_GOAL, _STEPS_FOR_A_LABELLING = 10, 5
_GOAL_BYTES, _DART_BYTES = 200, 16


class Parser:
    """Rules, grouped so that those which differ only in their labels are matched together."""

    def __init__(self, rules: Iterable[PlaneRule] = ()) -> None:
        self.units: defaultdict[Nonterminal, list[tuple[Nonterminal, int]]] = defaultdict(list)
        self.shapes: defaultdict[Nonterminal, dict[Shape, list[tuple[Nonterminal, ...]]]]
        self.shapes = defaultdict(dict)
        self.matcher = cache(Matcher)
        for rule in rules:
            self.add(rule)

    def add(self, rule: PlaneRule) -> None:
        """One more rule. A `Chart` that was made before may not know of it."""
        head, body = rule
        if body.is_unit:
            self.units[head].append(_turn(body))
        else:
            self.shapes[head].setdefault((body.darts, body.anchors), []).append(body.labels)

    def remove(self, rule: PlaneRule) -> None:
        """The inverse of `add`."""
        head, body = rule
        if body.is_unit:
            self.units[head].remove(_turn(body))
        else:
            labellings = self.shapes[head][body.darts, body.anchors]
            labellings.remove(body.labels)
            if not labellings:
                del self.shapes[head][body.darts, body.anchors]


def _turn(unit: Form) -> tuple[Nonterminal, int]:
    return unit.labels[0], boundary_of(unit.darts).index(unit.anchors[0])


class Chart:
    """What is known about one graph, or one sentential form."""

    def __init__(self, parser: Parser, target: Form, allowance: Allowance | None = None) -> None:
        self._parser = parser
        self._spend: Callable[..., None] = allowance.spend if allowance else lambda *_: None
        holes = [face_of(target.darts, anchor) for anchor in target.anchors]
        self._target = target_of(target.darts, {dart for hole in holes for dart in hole})
        self._given = set(zip(target.labels, holes, strict=True))
        self._known: dict[Goal, bool] = {}

    def derives(self, body: Form, cycle: Cycle) -> bool:
        """Whether the body, put on this simple cycle, derives all that the cycle encloses."""
        stack: list[tuple[Goal | None, Search]] = []
        goal, search = None, self._by_shape((body.darts, body.anchors), [body.labels], cycle)
        answer = None
        while True:
            try:
                needed = next(search) if answer is None else search.send(answer)
            except StopIteration as stop:
                answer = bool(stop.value)
                if goal is None:
                    return answer
                self._known[goal] = answer
                goal, search = stack.pop()
            else:
                if (answer := self._known.get(needed)) is None:
                    stack.append((goal, search))
                    goal, search = needed, self._by_rules(needed)

    def _by_rules(self, goal: Goal) -> Search:
        """Whether some rule derives the goal.

        Unit rules may form cycles. Any other rule leads to goals that enclose less of the graph.
        """
        goals = reachable([goal], self._by_unit_rules)
        self._spend(_STEPS_FOR_A_GOAL * len(goals), _GOAL_BYTES + _DART_BYTES * len(goal[1]))
        if not self._given.isdisjoint(goals):
            return True
        for head, cycle in goals:
            for shape, labellings in self._parser.shapes[head].items():
                if (yield from self._by_shape(shape, labellings, cycle)):
                    return True
        return False

    def _by_unit_rules(self, goal: Goal) -> Iterator[Goal]:
        head, cycle = goal
        return ((label, turned(cycle, steps)) for label, steps in self._parser.units[head])

    def _by_shape(
        self, shape: Shape, labellings: Sequence[tuple[Nonterminal, ...]], cycle: Cycle
    ) -> Search:
        if len(shape[0]) > len(self._target.following):
            return False
        matcher = self._parser.matcher(*shape)
        for holes in matcher.matches(self._target, cycle, self._spend):
            self._spend(_STEPS_FOR_A_LABELLING * len(labellings))
            for labels in labellings:
                for goal in zip(labels, holes, strict=True):
                    if not (yield goal):
                        break
                else:
                    return True
        return False
