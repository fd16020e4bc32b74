"""Listing what a grammar derives, one size at a time. A formalism supplies only its composition."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import count
from math import inf, prod
from typing import Generic, NamedTuple, TypeAlias

from distlearn.errors import LimitError
from distlearn.graphs import strong_components
from distlearn.languages.rules import Head, Operation, Yield
from distlearn.progress import Progress

Compose: TypeAlias = Callable[[Operation, Sequence[Set[Yield]]], Iterable[Yield]]
"""What an operation makes of each choice of one yield from the pool of each child."""
Weighted: TypeAlias = tuple[Operation, int, tuple[Head, ...]]
"""The operation of a rule, what it adds to a size, and the children."""
BySize: TypeAlias = dict[int, Set[Yield]]
"""A nonterminal's yields, without the sizes that have none."""


class Listing(NamedTuple):
    """The limit and the progress reports of one enumeration."""

    up_to: int | None
    max_words: int
    progress: Progress
    step: str = "listing words"
    examples: str = "words of length {}"
    """How a refusal names the examples of one size."""

    @property
    def bound(self) -> float:
        """The greatest size, which is infinite if `up_to` is None."""
        return inf if self.up_to is None else self.up_to

    def sizes(self, first: int) -> Iterable[int]:
        """The sizes from `first` to the bound."""
        return count(first) if self.up_to is None else range(first, self.up_to + 1)

    def check(self, held: int, size: int) -> None:
        """Refuse to hold so many yields for the examples of one size."""
        if held > self.max_words:
            cause = f"there are too many {self.examples.format(size)} to list"
            raise LimitError(cause, self.max_words, "max_words")

    def report(self, size: int) -> None:
        """Say that the examples of this size are being listed."""
        self.progress(self.step, size - 1, self.up_to)

    def gather(
        self,
        made: set[Yield],
        size: int,
        compose: Compose[Operation, Yield],
        recipes: Iterable[tuple[Operation, Sequence[Set[Yield]]]],
    ) -> set[Yield]:
        """Add to `made` what each operation composes from its pools."""
        for operation, pools in recipes:
            self.report(size)
            self.check(prod(map(len, pools)), size)
            made.update(compose(operation, pools))
            self.check(len(made), size)
        return made


class Layers(Generic[Head, Operation, Yield]):
    """The yields of each nonterminal, by size. None is made before an example can hold it.

    `units` has the children of a nonterminal's unit rules, which hand on yields unchanged.
    `rules` gives its other rules, each with the weight that it adds to its children's sizes. Those
    must make yields that are larger than any child's. `least` and `around` are the sizes of each
    useful nonterminal's least yield and least context.

    >>> from itertools import product
    >>> from distlearn.progress import silent
    >>> rules = {"S": [("<{}{}>", 2, ("S", "S")), ("x", 1, ())]}
    >>> def compose(form, pools): return [form.format(*parts) for parts in product(*pools)]
    >>> layers = Layers({}, rules.get, compose, least={"S": 1}, around={"S": 0})
    >>> sorted(layers.of_size("S", 7, Listing(7, 100, silent)))
    ['<<xx>x>', '<x<xx>>']
    """

    def __init__(
        self,
        units: Mapping[Head, Sequence[Head]],
        rules: Callable[[Head], list[Weighted[Operation, Head]]],
        compose: Compose[Operation, Yield],
        least: Mapping[Head, int],
        around: Mapping[Head, int],
    ) -> None:
        self._units, self._rules, self._compose, self._around = units, rules, compose, around
        self._yields: dict[Head, BySize[Yield]] = {head: {} for head in around}
        # The nonterminals of a cycle of unit rules have the same yields, so they share one table.
        cycles = list(strong_components(units, lambda head: filter(units.get, units[head])))
        for cycle in cycles:
            self._yields.update(dict.fromkeys(cycle, self._yields[cycle[0]]))
        groups = [*([head] for head in around if head not in units), *cycles]
        # In an example of a given size, a larger context leaves a smaller yield, which is made
        # first. The sort is stable, so the child of a unit rule stays ahead of its head.
        groups.sort(key=lambda group: -around[group[0]])
        self._groups = [(around[group[0]] + least[group[0]], group) for group in groups]
        self._next = min((first for first, _ in self._groups), default=0)
        self._largest = 0

    def of_size(self, start: Head, total: int, listing: Listing) -> Set[Yield]:
        """The yields of a start symbol in the examples of this size.

        Smaller yields are kept, so a greater size repeats no work. After a refusal, it can be
        asked again with a greater limit.
        """
        while self._next <= total:
            for first, group in self._groups:
                if first <= self._next:
                    self._extend(group, listing)
            self._next += 1
        return self._yields[start].get(total - self._around[start], frozenset())

    def sizes(self, up_to: int) -> Iterator[int]:
        """The sizes to ask for in turn. They end once no rule can make a further yield."""
        rules = [rule for head in self._around for rule in self._rules(head)]
        heaviest = max((weight for _, weight, _ in rules), default=0)
        widest = max((len(children) for _, _, children in rules), default=0)
        deepest = max(self._around.values(), default=0)
        for total in range(self._next, up_to + 1):
            if total > deepest + heaviest + widest * self._largest:
                return
            yield total

    def _extend(self, group: list[Head], listing: Listing) -> None:
        """Make the yields of a group that fit in an example of the next size."""
        yields, size = self._yields, self._next - self._around[group[0]]
        inherited: list[Set[Yield]] = []
        recipes = []
        for head in group:
            for child in self._units.get(head, ()):
                if size in yields[child]:
                    inherited.append(yields[child][size])
            for operation, weight, children in self._rules(head):
                for pools in _splits(yields, children, size - weight):
                    recipes.append((operation, pools))
        if recipes or len(inherited) > 1:
            made: set[Yield] = set().union(*inherited)
            inherited = [listing.gather(made, self._next, self._compose, recipes)]
        if inherited:
            yields[group[0]][size], self._largest = inherited[0], max(self._largest, size)


def _splits(
    yields: Mapping[Head, BySize[Yield]], children: Sequence[Head], total: int
) -> list[tuple[Set[Yield], ...]]:
    """The yields of one size for each child, in every way in which the sizes add up to `total`."""
    if len(children) == 2:  # the common case, and far quicker on its own
        first, second = yields[children[0]], yields[children[1]]
        if len(first) <= len(second):
            return [(own, second[total - n]) for n, own in first.items() if total - n in second]
        return [(first[total - n], own) for n, own in second.items() if total - n in first]
    if not children:
        return [] if total else [()]
    partial: list[tuple[int, tuple[Set[Yield], ...]]] = [(total, ())]
    for done, child in enumerate(children, start=1):
        partial = [
            (left - size, (*chosen, yields[child][size]))
            for left, chosen in partial
            for size in (yields[child] if done < len(children) else (left,))
            if size <= left and size in yields[child]
        ]
    return [chosen for left, chosen in partial if left == 0]
