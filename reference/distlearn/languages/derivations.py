"""Random derivations through a chosen rule, in any formalism.

Each step chooses uniformly among a nonterminal's rules. So a rule that has few derivations is used
as often as any other, which a uniform choice among derivations would hardly ever do.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Generic

from distlearn.graphs import grouped
from distlearn.languages.least import SortKey, least_yields
from distlearn.languages.rules import (
    AbstractRule,
    Head,
    Operation,
    Yield,
    flattened,
    rules_by_head,
    trimmed,
)

_SAFE_DEPTH = 4
_LARGEST_LEAST = 20_000


class Derivations(Generic[Head, Operation, Yield]):
    """Draws yields at random. `compose` applies a rule's operation to its children's yields.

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
        rules: Iterable[AbstractRule[Head, Operation]],
        compose: Callable[[Operation, Sequence[Yield]], Yield],
        order: Callable[[Yield], SortKey],
        seed: int = 0,
        largest: float = float("inf"),
    ) -> None:
        self._start, self._compose, self._order = start, compose, order
        self._random, self._largest = Random(seed), largest
        given = list(rules)

        def size(_: Operation, parts: Sequence[Yield]) -> int:
            return sum(order(part)[0] for part in parts)

        self.least = least_yields(given, compose, order, size, _LARGEST_LEAST)
        self._below = rules_by_head(
            rule for rule in given if all(map(self.least.__contains__, rule[2]))
        )
        self.useful = flattened(trimmed([start], given, self.least))
        """The rules that occur in some derivation, those nearest to the start first."""
        # The places of each nonterminal in those rules. The first is nearest to the start.
        self._above = grouped((c, (r, at)) for r in self.useful for at, c in enumerate(r[2]))

    def through(
        self,
        rule: AbstractRule[Head, Operation],
        depth: int,
        given: Mapping[int, Yield] | None = None,
    ) -> Yield:
        """A yield of the start that uses the rule, and is random for `depth` levels around it.

        The yields of some of the rule's children may be `given`, by their places.
        """
        (head, operation, children), steps = rule, self._random.randint(0, depth)
        parts = [self.below(each, depth) for each in children]
        for index, part in given.items() if given else ():
            parts[index] = part
        part = self._compose(operation, parts)
        while head != self._start or (steps > 0 and self._above[head]):
            places = self._above[head]
            (head, operation, children), index = (
                self._random.choice(places) if steps > 0 else places[0]
            )
            parts = [self.below(child, min(depth, 1)) for child in children]
            parts[index] = part
            part, steps = self._compose(operation, parts), steps - 1
        if depth and self._order(part)[0] > self._largest:
            return self.through(rule, depth - 1, given)
        return part

    def below(self, head: Head, depth: int) -> Yield:
        """A yield of a nonterminal, which is random for `depth` levels and the least below them."""
        if depth == 0:
            return self.least[head]
        _, operation, children = self._random.choice(self._below[head])
        part = self._compose(operation, [self.below(each, depth - 1) for each in children])
        # Wide rules, or rules that copy, would otherwise grow a yield beyond all use.
        is_too_large = depth >= _SAFE_DEPTH and self._order(part)[0] > self._largest
        return self.least[head] if is_too_large else part
