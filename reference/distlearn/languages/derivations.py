"""Random derivations through a chosen rule, in any formalism.

Each step chooses uniformly among a nonterminal's rules. So a rule that has few derivations is used
as often as any other, which a uniform choice among derivations would hardly ever do.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import Generic, TypeAlias, TypeVar

from distlearn.graphs import reachable
from distlearn.languages.least import Ordered, least_below

Head = TypeVar("Head", bound=Hashable)
Shape = TypeVar("Shape")
Yield = TypeVar("Yield")
_Value: TypeAlias = tuple[tuple[int, Ordered], int]
"""The order of a yield, and the index of the rule that gives it."""

_SAFE_DEPTH = 4
_LARGEST_LEAST = 20_000


class Derivations(Generic[Head, Shape, Yield]):
    """A rule is a head, a shape and children. `compose` puts the children's yields into a shape.

    `order` sorts yields, and starts with their size. A draw that is larger than `largest` is made
    again, less deep.

    >>> rules = [("S", "({})", ("S",)), ("S", "x", ())]
    >>> brackets = Derivations("S", rules, lambda f, xs: f.format(*xs), lambda x: (len(x), x))
    >>> brackets.through(rules[0], depth=0)
    '(x)'
    """

    def __init__(
        self,
        start: Head,
        rules: Iterable[tuple[Head, Shape, tuple[Head, ...]]],
        compose: Callable[[Shape, Sequence[Yield]], Yield],
        order: Callable[[Yield], tuple[int, Ordered]],
        seed: int = 0,
        largest: float = float("inf"),
    ) -> None:
        self._start, self._compose, self._order = start, compose, order
        self._random, self._largest = Random(seed), largest
        given = list(rules)
        self.least = self._least_yields(given)
        self._below = defaultdict(list)
        for rule in given:
            if all(map(self.least.__contains__, rule[2])):
                self._below[rule[0]].append(rule)
        heads = reachable([start], lambda x: (y for rule in self._below[x] for y in rule[2]))
        self.useful = [rule for head in heads for rule in self._below[head]]
        """The rules that occur in some derivation, those nearest to the start first."""
        self._above = defaultdict(list)  # the first place of each is nearest to the start
        for rule in self.useful:
            for index, child in enumerate(rule[2]):
                self._above[child].append((rule, index))

    def through(self, rule: tuple[Head, Shape, tuple[Head, ...]], depth: int) -> Yield:
        """A yield of the start that uses the rule, and is random for `depth` levels around it."""
        (head, shape, children), steps = rule, self._random.randint(0, depth)
        part = self._compose(shape, [self.below(each, depth) for each in children])
        while head != self._start or (steps > 0 and self._above[head]):
            places = self._above[head]
            (head, shape, children), index = self._random.choice(places) if steps > 0 else places[0]
            parts = [self.below(child, min(depth, 1)) for child in children]
            parts[index] = part
            part, steps = self._compose(shape, parts), steps - 1
        if depth and self._order(part)[0] > self._largest:
            return self.through(rule, depth - 1)
        return part

    def below(self, head: Head, depth: int) -> Yield:
        """A yield of a nonterminal, which is random for `depth` levels and the least below them."""
        if depth == 0:
            return self.least[head]
        _, shape, children = self._random.choice(self._below[head])
        part = self._compose(shape, [self.below(each, depth - 1) for each in children])
        # Wide rules, or rules that copy, would otherwise grow a yield beyond all use.
        is_too_large = depth >= _SAFE_DEPTH and self._order(part)[0] > self._largest
        return self.least[head] if is_too_large else part

    def _least_yields(self, rules: list[tuple[Head, Shape, tuple[Head, ...]]]) -> dict[Head, Yield]:
        """A few rules can double a yield beyond all memory. Those count as deriving nothing."""
        made: dict[int, Yield] = {}

        def value(index: int, below: list[_Value]) -> _Value:
            if sum(order[0] for order, _ in below) > _LARGEST_LEAST:
                return (sys.maxsize, ()), index
            made[index] = self._compose(rules[index][1], [made[each] for _, each in below])
            return self._order(made[index]), index

        least = least_below([(head, children) for head, _, children in rules], value)
        return {head: made[index] for head, (_, index) in least.items() if index in made}
