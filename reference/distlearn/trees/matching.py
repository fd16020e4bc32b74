"""The parser: top-down and tabled, so that left recursion, unit cycles and bare x₁ all end.

A goal asks for each tuple (t₁, …, tₖ) with A(t₁, …, tₖ) ⇒* t. Equal subtrees get one number, so
the trees of a batch share their goals.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from distlearn.context_free.allowance import Allowance
from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.preorder import subtree_ends
from distlearn.trees.rules import Body, Node, TreeRule, permutes, variables_in

Subtrees: TypeAlias = tuple[int, ...]
Item: TypeAlias = tuple[int, int, Subtrees, Subtrees]
"""A state, its goal, the subtrees that are still to be matched, and those bound to variables."""

STEPS_IN_A_TICK = 4096
_MOST_KEPT = 200_000  # goals and subtrees that are carried from one tree to the next
_MOST_BYTES_KEPT = 200_000_000
_STEPS_FOR_AN_ITEM, _SUBTREES_IN_A_STEP = 2, 30
_ITEM_BYTES, _GOAL_BYTES, _SUBTREE_BYTES = 180, 600, 8


class _State(NamedTuple):
    """A prefix, in preorder, of some bodies of one nonterminal."""

    terminals: dict[Node, int]
    calls: dict[int, int]
    variable: list[int]
    """The state after a variable, if one can come next."""
    orders: list[Sequence[int] | None]
    """For each body that ends here, where its variables are; None if they are in order."""


class Matcher:
    """Derivability by some rules. `tick` is called now and then, and may raise."""

    def __init__(self, rules: Iterable[TreeRule], tick: Callable[[], object]) -> None:
        self._tick, self._steps = tick, 0
        self._states: list[_State] = []
        self._roots: dict[Hashable, int] = {}
        self._heads: dict[int, Hashable] = {}
        self._forget()
        for rule in rules:
            self._insert(*rule)

    def add(self, rule: TreeRule) -> None:
        """One more rule."""
        self._insert(*rule)
        self._forget()

    def derives(
        self, form: Body, target: Sequence[Node], allowance: Allowance | None = None
    ) -> bool:
        """Whether form ⇒* target. The target may hold nonterminals, and the form's variables."""
        if len(self._results) + len(self._labels) > _MOST_KEPT or self._held > _MOST_BYTES_KEPT:
            self._forget()
        if form not in self._roots:
            self._insert(form, form)
        variables = range(1, len(variables_in(form)) + 1)
        arguments = tuple([self._number([(variable, 0)]) for variable in variables])
        agenda: list[Item] = []
        goal = self._goal(self._roots[form], self._number(target), agenda)
        self._run(agenda, allowance)
        return arguments in self._results[goal]

    def _forget(self) -> None:
        self._numbers: dict[tuple[Node, Subtrees], int] = {}
        self._labels: list[Node] = []
        self._children: list[Subtrees] = []
        self._goals: dict[tuple[int, int], int] = {}
        self._results: list[set[Subtrees]] = []
        self._waiting: list[set[Item]] = []
        self._held = 0

    def _number(self, tree: Sequence[Node]) -> int:
        numbers = self._numbers
        below: list[int] = []
        for node in reversed(tree):
            children: Subtrees = ()
            if arity := node[1]:
                children = tuple(below[: -arity - 1 : -1])
                del below[-arity:]
            if (number := numbers.setdefault((node, children), len(numbers))) == len(self._labels):
                self._labels.append(node)
                self._children.append(children)
            below.append(number)
        return below[0]

    def _goal(self, root: int, subtree: int, agenda: list[Item]) -> int:
        if (goal := self._goals.setdefault((root, subtree), len(self._goals))) == len(
            self._results
        ):
            is_itself = self._labels[subtree][0] == self._heads[root]
            self._results.append({self._children[subtree]} if is_itself else set())
            self._waiting.append(set())
            self._held += _GOAL_BYTES
            agenda.append((root, goal, (subtree,), ()))
        return goal

    def _run(self, agenda: list[Item], allowance: Allowance | None) -> None:
        states, labels, children = self._states, self._labels, self._children
        results, waiting, push, steps = self._results, self._waiting, agenda.append, self._steps
        items, counted = 0, self._held
        while agenda:
            if items > STEPS_IN_A_TICK and allowance:
                held = self._held + _ITEM_BYTES * len(agenda)
                allowance.spend(_STEPS_FOR_AN_ITEM * items, held - counted)
                items, counted = 0, held
            if not (steps := steps + 1) % STEPS_IN_A_TICK:
                self._tick()
            state, goal, pending, bound = agenda.pop()
            terminals, calls, variable, orders = states[state]
            items += 1 + len(pending) // _SUBTREES_IN_A_STEP
            if not pending:
                for order in orders:
                    found = bound if order is None else tuple([bound[at] for at in order])
                    if found not in results[goal]:
                        results[goal].add(found)
                        self._held += _ITEM_BYTES // 2 + _SUBTREE_BYTES * len(found)
                        items += len(waiting[goal])
                        agenda += [(s, g, found + p, b) for s, g, p, b in waiting[goal]]
                continue
            subtree, rest = pending[0], pending[1:]
            if (after := terminals.get(labels[subtree])) is not None:
                push((after, goal, children[subtree] + rest, bound))
            if variable:
                push((variable[0], goal, rest, (*bound, subtree)))
            for root, after in calls.items():
                called, items = self._goal(root, subtree, agenda), items + 1
                if (item := (after, goal, rest, bound)) not in waiting[called]:
                    waiting[called].add(item)
                    self._held += _ITEM_BYTES + _SUBTREE_BYTES * (len(rest) + len(bound))
                    items += len(results[called])
                    agenda += [(after, goal, found + rest, bound) for found in results[called]]
        self._steps = steps

    def _state(self) -> int:
        self._states.append(_State({}, {}, [], []))
        return len(self._states) - 1

    def _root(self, head: Hashable) -> int:
        if head not in self._roots:
            self._roots[head] = root = self._state()
            self._heads[root] = head
        return self._roots[head]

    def _insert(self, head: Hashable, body: Body) -> None:
        """Add a body to the states of its head.

        A nonterminal among the arguments of another is matched as a separate goal, which keeps the
        number of items polynomial.
        """
        bodies = [(self._root(head), body)]
        for state, own in bodies:
            ends = subtree_ends([arity for _, arity in own])
            at = inside_until = 0
            while at < len(own):
                label, arity = node = own[at]
                terminals, calls, _, _ = self._states[state]
                if isinstance(label, int):
                    state = self._after_variable(state)
                elif isinstance(label, str):
                    state = terminals[node] = terminals.get(node) or self._state()
                elif arity and at < inside_until:
                    inner, at = _renumbered(own[at : ends[at]]), ends[at] - 1
                    if inner not in self._roots:
                        bodies.append((self._root(inner), inner))
                    state = self._after_call(calls, inner)
                    for _ in variables_in(inner):
                        state = self._after_variable(state)
                else:
                    state = self._after_call(calls, label)
                    inside_until = max(inside_until, ends[at])
                at += 1
            variables = variables_in(own)
            order = [variables.index(each) for each in sorted(variables)] if permutes(own) else None
            self._states[state].orders.append(order)

    def _after_variable(self, state: int) -> int:
        if not (after := self._states[state].variable):
            after.append(self._state())
        return after[0]

    def _after_call(self, calls: dict[int, int], head: Nonterminal | Body) -> int:
        root = self._root(head)
        calls[root] = calls.get(root) or self._state()
        return calls[root]


def _renumbered(body: Body) -> Body:
    numbers = iter(range(1, len(body) + 1))
    return tuple([(next(numbers), 0) if isinstance(node[0], int) else node for node in body])
