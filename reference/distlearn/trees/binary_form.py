"""Any tree grammar, as rules A → s, A → B and A → B ∘ᵢ C with their variables in order.

No stub s is a bare variable, and every nonterminal is of use.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product
from typing import NamedTuple, TypeAlias

from distlearn.errors import InputError
from distlearn.graphs import grouped
from distlearn.languages.least import least_sizes, sizes_around
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.rules import AbstractRule, rules_by_head
from distlearn.trees.packed import VARIABLE, Signature, Stub, composed, rank_of, stub_order
from distlearn.trees.rules import Body, TreeRules, variables_in
from distlearn.work import Budget

ROOT = 0
"""The one start symbol."""

_MAX_STEPS, _STEPS_FOR_A_RULE = 10_000_000, 20  # r arguments can stand in r! orders

Order: TypeAlias = tuple[int, ...]
"""A nonterminal's arguments, from 0, as they stand from left to right."""


class Step(NamedTuple):
    """A rule with a stub and no children, or with one child, or with two and a place."""

    head: int
    children: tuple[int, ...] = ()
    stub: Stub = ""
    place: int = 0
    arguments: Order = ()
    """The arguments of a single child, if they are not the head's arguments in order."""

    def weight(self) -> int:
        """How many nodes it adds to those of its children."""
        return stub_order(self.stub)[0]

    def apply(self, stubs: Sequence[Stub]) -> Stub:
        """What it derives from these stubs of its children."""
        if len(stubs) > 1:
            return composed(stubs[0], self.place, stubs[1])
        return stubs[0] if stubs else self.stub


@dataclass(frozen=True)
class BinaryForm:
    """The rules, with the sizes of each nonterminal's least stub and least environment."""

    signature: Signature
    steps: list[Step]
    ranks: Mapping[int, int]
    least: Mapping[int, int]
    around: Mapping[int, int]

    @property
    def rules(self) -> list[AbstractRule[int, Step]]:
        """The steps, as the algebra of rules takes them."""
        return abstract_rules(self.steps)


def binary_form(starts: Starts, rules: TreeRules) -> BinaryForm:
    """A binary form with the same language. It has no nonterminal at all if that is empty."""
    symbols = (
        (label, arity) for _, body in rules for label, arity in body if isinstance(label, str)
    )
    signature = Signature(symbols)
    steps, ranks = _ordered(list(_without_bare_variable(_Splitter(signature).split(starts, rules))))
    rules_of_steps = abstract_rules(steps)
    least = least_sizes(rules_of_steps, Step.weight)
    around = sizes_around({ROOT: 0}, rules_of_steps, Step.weight, least) if ROOT in least else {}
    own = rules_by_head(rules_of_steps)
    useful = [step for head in around for _, step, _ in own[head]]
    return BinaryForm(signature, useful, ranks, least, around)


def abstract_rules(steps: Iterable[Step]) -> list[AbstractRule[int, Step]]:
    """Each step is its own operation."""
    return [(step.head, step, step.children) for step in steps]


class _Splitter:
    def __init__(self, signature: Signature) -> None:
        self._signature, self._fresh = signature, count(ROOT + 1)
        self._numbers: dict[Nonterminal, int] = defaultdict(self._fresh.__next__)
        self._steps: list[Step] = []

    def split(self, starts: Starts, rules: TreeRules) -> list[Step]:
        self._steps += [Step(ROOT, (self._numbers[start],)) for start in starts]
        for head, body in rules:
            arguments = tuple([variable - 1 for variable in variables_in(body)])
            child = self._named(self._value(body))
            self._steps.append(Step(self._numbers[head], (child,), arguments=arguments))
        return self._steps

    def _value(self, body: Body) -> int | Stub:
        """A nonterminal, or a stub if the body has none."""
        below: list[tuple[int | Stub, int]] = []  # each with its rank
        for label, arity in reversed(body):
            arguments = [below.pop() for _ in range(arity)]
            outer: int | Stub
            if isinstance(label, int):
                below.append((VARIABLE, 1))
                continue
            if isinstance(label, str):
                stubs = [each if isinstance(each, str) else VARIABLE for each, _ in arguments]
                outer = self._signature.letter_of[label, arity] + "".join(stubs)
                widths = list(map(rank_of, stubs))
                places = [at for at, (each, _) in enumerate(arguments) if isinstance(each, int)]
            else:
                outer, widths = self._numbers[label], [1] * arity
                places = [at for at, (each, _) in enumerate(arguments) if each != VARIABLE]
            # Arguments without variables go first, so that no rank grows and then shrinks.
            for at in sorted(places, key=lambda place: arguments[place][1]):
                children = self._named(outer), self._named(arguments[at][0])
                outer = next(self._fresh)
                self._steps.append(Step(outer, children, place=sum(widths[:at])))
                widths[at] = arguments[at][1]
            below.append((outer, sum(widths)))
        return below[0][0]

    def _named(self, value: int | Stub) -> int:
        if isinstance(value, int):
            return value
        self._steps.append(Step(next(self._fresh), stub=value))
        return self._steps[-1].head


def _without_bare_variable(steps: Sequence[Step]) -> Iterator[Step]:
    """As with ε in strings: a child that derives x₁ may be left out."""
    least = least_sizes(abstract_rules(steps), Step.weight)
    for step in steps:
        if step.stub != VARIABLE:
            yield step
        if len(step.children) > 1:
            for child, other in (step.children, step.children[::-1]):
                if least.get(child) == 0:
                    yield Step(step.head, (other,))


def _ordered(steps: Sequence[Step]) -> tuple[list[Step], dict[int, int]]:
    """A nonterminal for each order in which an old one derives its variables, and their ranks."""
    numbers: dict[tuple[int, Order], int] = {(ROOT, ()): ROOT}
    uses = grouped((child, step) for step in steps for child in set(step.children))
    orders = defaultdict[int, list[Order]](list)
    found: dict[Step, None] = {}
    waiting = [step for step in steps if not step.children]
    with Budget(_MAX_STEPS + _STEPS_FOR_A_RULE * len(steps)) as work:
        for step in waiting:
            for chosen in product(*(orders[child] for child in step.children)):
                order, place = _order_of(step, chosen)
                before = len(found) + len(numbers) + len(waiting)
                if (step.head, order) not in numbers:
                    numbers[step.head, order] = len(numbers)
                    orders[step.head].append(order)
                    waiting += uses[step.head]
                children = tuple(map(numbers.__getitem__, zip(step.children, chosen, strict=True)))
                found[Step(numbers[step.head, order], children, step.stub, place)] = None
                work.spend(1 + 2 * (len(found) + len(numbers) + len(waiting) - before))
        return list(found), {number: len(order) for (_, order), number in numbers.items()}
    raise InputError("the rules permute their arguments in too many ways to list or draw trees")


def _order_of(step: Step, below: Sequence[Order]) -> tuple[Order, int]:
    """The head's order, and the step's place once the children's variables are in order."""
    if not below:
        return tuple(range(rank_of(step.stub))), 0
    if len(below) == 1:
        return (
            tuple([step.arguments[each] for each in below[0]]) if step.arguments else below[0]
        ), 0
    outer, inner = below
    place = outer.index(step.place)
    shifted = [each if each < step.place else each + len(inner) - 1 for each in outer]
    return (*shifted[:place], *[step.place + each for each in inner], *shifted[place + 1 :]), place
