"""Rules by which a few given nonterminals derive some examples, found from the top down."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations, count, groupby, product
from math import inf
from operator import itemgetter
from typing import Generic, NamedTuple, TypeAlias

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import Name, NamedRule
from distlearn.strategies.primal_dual.members import Members

_RULE_COST = 2  # what a rule costs, on top of one for each terminal and each child


class Step(NamedTuple, Generic[Part, Context, Operation]):
    """A rule, with the parts that its children must derive."""

    terminals: int
    rule: NamedRule[Part, Context, Operation]
    parts: tuple[Part, ...]


class Cover(NamedTuple, Generic[Part, Context, Operation]):
    """Rules that derive the examples, and how long they are to write down."""

    cost: float
    rules: list[NamedRule[Part, Context, Operation]]


_Goal: TypeAlias = tuple[Name[Part, Context], Part]


class TopDown(Generic[Part, Context, Operation, Result]):
    """Chooses rules greedily. It never backtracks, as a rule without children always applies."""

    def __init__(self, members: Members[Part, Context, Operation, Result]) -> None:
        self._members, self._formalism = members, members.formalism
        self._matches: dict[tuple[Operation, Part], list[tuple[Part, ...]]] = {}
        self._shapes: dict[tuple[Part, tuple[Part, ...]], list[tuple[int, Operation]]] = {}
        self.forget()

    def forget(self) -> None:
        """To be called when members or filters have changed."""
        self._inside: dict[_Goal[Part, Context], list[Part]] = {}
        self._best: dict[tuple[object, ...], tuple[int, Step[Part, Context, Operation] | None]] = {}

    def cover(
        self, pool: Sequence[Name[Part, Context]], examples: Sequence[Part], bound: float = inf
    ) -> Cover[Part, Context, Operation]:
        """Rules over the `pool` that derive the examples. The cost is infinite from `bound` on.

        Small parts are covered first, so that their rules can serve for the larger ones.
        """
        order, start, tick = self._formalism.order, self._members.start, count()
        goals = [(order(example), next(tick), start, example) for example in examples]
        heapify(goals)
        seen = {(start, example) for example in examples}
        own: defaultdict[Name[Part, Context], list[NamedRule[Part, Context, Operation]]]
        own, cost = defaultdict(list), 0
        while goals:
            _, _, head, part = heappop(goals)
            if (below := self._by_known_rule(own[head], part, seen)) is None:
                terminals, rule, parts = self._new_rule(head, part, pool)
                if (cost := cost + _RULE_COST + terminals + len(parts)) >= bound:
                    return Cover(inf, [])
                own[head].append(rule)
                below = list(zip(rule.children, parts, strict=True))
            for goal in below:
                if goal not in seen:
                    seen.add(goal)
                    heappush(goals, (order(goal[1]), next(tick), *goal))
        return Cover(cost, [rule for rules in own.values() for rule in rules])

    def _by_known_rule(
        self,
        rules: Sequence[NamedRule[Part, Context, Operation]],
        part: Part,
        seen: set[_Goal[Part, Context]],
    ) -> list[_Goal[Part, Context]] | None:
        """The subgoals of a rule that applies. A rule that needs no new subgoal is preferred."""
        options = []
        self._members.spend(2 + len(rules))
        for rule in rules:
            for parts in self._matching(rule, part):
                if seen.issuperset(goals := list(zip(rule.children, parts, strict=True))):
                    return goals
                options.append(goals)
        admits = self._members.admits
        return next((own for own in options if all(admits(*goal) for goal in own)), None)

    def _matching(
        self, rule: NamedRule[Part, Context, Operation], part: Part
    ) -> list[tuple[Part, ...]]:
        if (found := self._matches.get((rule.shape, part))) is None:
            order, own = self._formalism.order, self._formalism.order(part)
            every = list(self._formalism.matches(rule.shape, len(rule.children), part))
            found = [parts for parts in every if all(order(each) < own for each in parts)]
            found = every if rule.shape == self._formalism.conjunction else found
            self._matches[rule.shape, part] = found
            self._members.spend(5 + 5 * len(every))
        return found

    def _new_rule(
        self, head: Name[Part, Context], part: Part, pool: Sequence[Name[Part, Context]]
    ) -> Step[Part, Context, Operation]:
        """The allowed rule with the fewest terminals. A constant is the last resort."""
        formalism, size = self._formalism, self._formalism.order(part)[0]
        if (conjunction := self._conjunction(head, part, pool)) is not None:
            return Step(0, conjunction, (part, part))
        shape, _ = next(iter(formalism.shapes(part, 0)))
        best, fewer = Step(size, NamedRule(head, shape, ()), ()), size + 1
        useful = [name for name in pool if self._members_inside(name, part)]
        for rank in range(1, formalism.most_children(self._members.settings) + 1):
            for children in product(useful, repeat=rank):
                if (step := self._best_step(head, part, children, fewer)) is not None:
                    best, fewer = step, step.terminals
            if best.parts and best.terminals <= 1:  # more children would cost what they saved
                break
        return best

    def _conjunction(
        self, head: Name[Part, Context], part: Part, pool: Sequence[Name[Part, Context]]
    ) -> NamedRule[Part, Context, Operation] | None:
        """An allowed conjunction. To prevent cycles, its children precede it in the pool."""
        if (shape := self._formalism.conjunction) is None:
            return None
        wider = [name for name in pool[: pool.index(head)] if self._members.admits(name, part)]
        return self._members.first_allowed(
            [NamedRule(head, shape, x) for x in combinations(wider, 2)]
        )

    def _best_step(
        self,
        head: Name[Part, Context],
        part: Part,
        children: tuple[Name[Part, Context], ...],
        fewer: int,
    ) -> Step[Part, Context, Operation] | None:
        """The best rule with these children and `fewer` than so many terminals. It is cached."""
        tried, step = self._best.get(key := (head, part, children), (0, None))
        if step is None and tried < fewer:
            for terminals, layer in self._layers(part, children, tried, fewer):
                offers = {NamedRule(head, shape, children): parts for shape, parts in layer}
                if (rule := self._members.first_allowed(list(offers))) is not None:
                    step = Step(terminals, rule, offers[rule])
                    break
            self._best[key] = fewer, step
        return step if step is not None and step.terminals < fewer else None

    def _layers(
        self, part: Part, children: tuple[Name[Part, Context], ...], least: int, fewer: int
    ) -> Iterator[tuple[int, list[tuple[Operation, tuple[Part, ...]]]]]:
        """Shapes over the children's members, grouped by their terminals: `least` ≤ n < `fewer`."""
        order, size = self._formalism.order, self._formalism.order(part)[0]
        inside = [self._members_inside(child, part) for child in children]
        if len(children) == 1:  # an only child may be copied, so count terminals by shape
            found = [(n, f, (q,)) for q in inside[0] for n, f in self._shapes_over(part, (q,))]
            for terminals, own in groupby(sorted(found, key=itemgetter(0)), itemgetter(0)):
                if least <= terminals < fewer:
                    yield terminals, [(shape, parts) for _, shape, parts in own]
            return
        # Skip empty children. The same rule turns up for a part in which no child is empty.
        sized = [[(n, q) for q in own if (n := order(q)[0])] for own in inside]
        by_terminals = defaultdict(list)
        for chosen in product(*sized):
            self._members.spend(1)
            if least <= (terminals := size - sum([n for n, _ in chosen])) < fewer:
                by_terminals[terminals].append(tuple([q for _, q in chosen]))
        for terminals, rows in sorted(by_terminals.items(), key=itemgetter(0)):
            yield (
                terminals,
                [(f, parts) for parts in rows for _, f in self._shapes_over(part, parts)],
            )

    def _members_inside(self, name: Name[Part, Context], part: Part) -> list[Part]:
        if (found := self._inside.get((name, part))) is None:
            order, own = self._formalism.order, self._formalism.order(part)
            smaller = (each for each in self._members.members(name) if order(each) < own)
            found = [each for each in smaller if self._shapes_over(part, (each,))]
            self._inside[name, part] = found
        return found

    def _shapes_over(self, part: Part, children: tuple[Part, ...]) -> list[tuple[int, Operation]]:
        if (found := self._shapes.get((part, children))) is None:
            found = self._shapes[part, children] = list(self._formalism.shapes_over(part, children))
            self._members.spend(5 + 10 * len(found))
        return found
