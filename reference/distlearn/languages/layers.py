"""What each nonterminal derives, one size at a time. A formalism supplies only its composition."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from math import prod
from typing import Generic, TypeAlias, TypeVar

from distlearn.graphs import reachable, strong_components
from distlearn.languages.enumeration import Compose, Listing, Tally
from distlearn.languages.rules import Head, Operation, Yield

Weighted: TypeAlias = tuple[Operation, int, tuple[Head, ...]]
"""The operation of a rule, what it adds to a size, and the children."""
Entry = TypeVar("Entry")


@dataclass(eq=False, slots=True)
class _Pool(Generic[Yield]):
    """A nonterminal's yields of one size: its `own`, and those of the pools that it inherits.

    They are united only if a rule needs them, or else each link in a chain of unit rules would
    hold a copy of all that is below it.
    """

    own: Set[Yield]
    inherited: Sequence["_Pool[Yield]"]
    count: int
    """There are at least so many. This is known before any is made."""
    size: int
    is_made: bool = False


_Recipes: TypeAlias = list[tuple[Operation, tuple[_Pool[Yield], ...]]]


class Layers(Generic[Head, Operation, Yield]):
    """The yields of each nonterminal, by size. None is made before an example can hold it.

    `units` has the children of a nonterminal's unit rules, which hand on yields unchanged.
    `rules` gives its other rules, each with the weight that it adds to its children's sizes. Those
    must make yields that are larger than any child's. `least` and `around` are the sizes of each
    useful nonterminal's least yield and least context. `tally` says what a yield costs, if it is
    no string.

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
        tally: Tally | None = None,
    ) -> None:
        self._units, self._rules, self._compose, self._around = units, rules, compose, around
        self._yields: dict[Head, dict[int, _Pool[Yield]]] = {head: {} for head in around}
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
        self._largest, self._tally = 0, tally or Tally()
        self._planned: deque[tuple[_Pool[Yield], _Recipes[Operation, Yield]]] = deque()

    def of_size(self, start: Head, total: int, listing: Listing) -> Set[Yield]:
        """The yields of a start symbol in the examples of this size.

        Smaller yields are kept, so a greater size repeats no work. After a refusal, it can be
        asked again with a greater limit.
        """
        while self._next <= total:
            if not self._planned:
                self._plan(listing)
            while self._planned:
                pool, recipes = self._planned[0]
                pools = ((op, [self._united(p, listing) for p in parts]) for op, parts in recipes)
                pool.own = listing.gather(self._tally, self._next, self._compose, pools, pool.size)
                pool.count, pool.is_made = max(pool.count, len(pool.own)), True
                self._planned.popleft()
            self._next += 1
        whole = self._yields[start].get(total - self._around[start])
        return frozenset() if whole is None else self._united(whole, listing, total)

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

    def _plan(self, listing: Listing) -> None:
        """Find the pools that an example of the next size needs, and refuse them if too large."""
        yields, total, planned = self._yields, self._next, []
        forecast = replace(self._tally)
        alike: dict[Hashable, _Pool[Yield]] = {}

        def count_of(pool: _Pool[Yield]) -> int:
            return len(self._united(pool, listing)) if pool.is_made else pool.count

        for first, group in self._groups:
            if first > total:
                continue
            size = total - self._around[group[0]]
            yields[group[0]].pop(size, None)  # a plan that was refused may have left one
            below = (child for head in group for child in self._units.get(head, ()))
            inherited = [*{yields[child][size]: None for child in below if size in yields[child]}]
            # Thousands of a learned grammar's nonterminals differ only in their larger yields.
            # They share a pool, and so the rules that use them share a recipe.
            distinct = {
                (id(operation), pools): (operation, pools)
                for head in group
                for operation, weight, children in self._rules(head)
                for pools in _splits(yields, children, size - weight)
            }
            if not distinct and len(inherited) < 2:
                if inherited:
                    yields[group[0]][size] = inherited[0]
                continue
            recipes, source = list(distinct.values()), frozenset([*inherited, *distinct])
            if source not in alike:
                counts = [prod(map(count_of, pools)) for _, pools in recipes]
                listing.check(most := max(counts, default=0), total)
                forecast.add(sum(counts), len(recipes), most, size)
                count = max([most, *(each.count for each in inherited)])
                alike[source] = _Pool(frozenset(), inherited, count, size)
                planned.append((alike[source], recipes))
            yields[group[0]][size], self._largest = alike[source], max(self._largest, size)
        listing.check_total(forecast, total)
        self._planned += planned

    def _united(self, pool: _Pool[Yield], listing: Listing, total: int | None = None) -> Set[Yield]:
        """All the yields of a pool, which from now on are its own."""
        if pool.inherited:
            total, parts = self._next if total is None else total, reachable([pool], _inherited)
            united: set[Yield] = set()
            for part in parts:
                united |= part.own
                listing.check(len(united), total)
            self._tally.share(sum(len(part.own) + 1 for part in parts), len(united) - len(pool.own))
            listing.check_total(self._tally, total)
            pool.own, pool.inherited, pool.count = united, (), len(united)
        return pool.own


def _inherited(pool: _Pool[Yield]) -> Sequence[_Pool[Yield]]:
    return pool.inherited


def _splits(
    yields: Mapping[Head, Mapping[int, Entry]], children: Sequence[Head], total: int
) -> list[tuple[Entry, ...]]:
    """The yields of one size for each child, in every way in which the sizes add up to `total`."""
    if len(children) == 2:  # the common case, and far quicker on its own
        first, second = yields[children[0]], yields[children[1]]
        if len(first) <= len(second):
            return [(own, second[total - n]) for n, own in first.items() if total - n in second]
        return [(first[total - n], own) for n, own in second.items() if total - n in first]
    if not children:
        return [] if total else [()]
    partial: list[tuple[int, tuple[Entry, ...]]] = [(total, ())]
    for done, child in enumerate(children, start=1):
        partial = [
            (left - size, (*chosen, yields[child][size]))
            for left, chosen in partial
            for size in (yields[child] if done < len(children) else (left,))
            if size <= left and size in yields[child]
        ]
    return [chosen for left, chosen in partial if left == 0]
