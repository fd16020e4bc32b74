"""Two walks, from left to right, through two parse trees of one word.

A subtree is *common* if both trees have it over the same tokens. The largest common subtrees cut
the word into the same pieces in both, and the walks pass over one piece at a time, together. In
between, each goes up and down its own tree. It remembers only the innermost few of the rules that
it is in, and guesses the others, so there are finitely many pairs of places.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from typing import NamedTuple, TypeAlias

from distlearn import Rule, Symbol
from distlearn.graphs import grouped, reachable
from distlearn.work import COPIED_IN_A_STEP, Budget
from distlearn_proofs.certificates.ambiguity.items import ROOT, Item
from distlearn_proofs.certificates.symbols import deriving

Stack: TypeAlias = tuple[Item, ...]
"""The innermost item is last. In each of the others, the dot is past the child that is open."""


class Pair(NamedTuple):
    """Where the two walks are."""

    first: Stack
    second: Stack
    are_twins: bool
    """Whether both are at one item, and each of its children so far was a common subtree."""


def without_empty_subtrees(rules: Sequence[Rule], budget: Budget) -> list[Rule] | None:
    """Rules whose trees are the same, less their subtrees for ε. None if two would become one.

    A nullable symbol must have just one rule for ε, and so one tree. No two ways to leave nullable
    symbols out of bodies may give the same rule.
    """
    nullable = deriving(rules, ())
    variants = []
    for head, body in rules:
        for parts in product(*([(s,), ()] if s in nullable else [(s,)] for s in body)):
            budget.spend(1 + len(body))
            variants.append(Rule(head, tuple(chain.from_iterable(parts))))
    solid = [rule for rule in variants if rule.body]
    productive = deriving(solid, (s for rule in solid for s in rule.body if isinstance(s, str)))
    variants = [rule for rule in variants if productive.issuperset(rule.body)]
    return [rule for rule in variants if rule.body] if len({*variants}) == len(variants) else None


class Walks:
    """The moves of two walks that remember `depth` items each, in rooted rules without ε."""

    def __init__(self, rules: Sequence[Rule], depth: int, budget: Budget) -> None:
        self._depth, self._budget = depth, budget
        self._entries = grouped((rule.head, Item(rule)) for rule in rules)
        self._returns = grouped(
            (symbol, Item(rule, dot)) for rule in rules for dot, symbol in enumerate(rule.body, 1)
        )
        self._known: dict[Stack, Mapping[Symbol | None, list[Stack]]] = {}

    def starts(self) -> Iterator[Pair]:
        """The pairs before the first token."""
        for first, second in product(self._entries[ROOT], repeat=2):
            self._budget.spend(1)
            yield Pair((first,), (second,), False)

    def successors(self, pair: Pair) -> Iterator[Pair | None]:
        """The pairs after one more common subtree. None stands for the end of both trees."""
        if pair.are_twins and pair.first[-1].next is None:
            return  # this node is common too, so its children were not the largest common subtrees
        firsts, seconds = self._passes(pair.first), self._passes(pair.second)
        self._budget.spend(len(firsts))
        if None in firsts and None in seconds:
            yield None
        for symbol, own in firsts.items():
            for first, second in product(own, seconds.get(symbol, ())):
                self._budget.spend(len(first))
                is_same = first[-1] == second[-1]
                yield Pair(first, second, is_same and (pair.are_twins or first[-1].dot == 1))

    def _passes(self, stack: Stack) -> Mapping[Symbol | None, list[Stack]]:
        """For each symbol that a walk can pass over next, where that leaves it. None is the end."""
        if stack not in self._known:
            found: defaultdict[Symbol | None, list[Stack]] = defaultdict(list)
            for *outer, item in reachable([stack], self._silent_moves):
                if item.next is not None:
                    found[item.next].append((*outer, item.advanced()))
                elif item.rule.head == ROOT:
                    found[None] = []
            self._known[stack] = found
        return self._known[stack]

    def _silent_moves(self, stack: Stack) -> list[Stack]:
        *outer, item = stack
        if item.next is not None:
            inner = [] if isinstance(item.next, str) else self._entries[item.next]
            moves = [(*outer, item.advanced(), entry)[-self._depth :] for entry in inner]
        else:
            moves = [tuple(outer)] if outer else [(e,) for e in self._returns[item.rule.head]]
        self._budget.spend(len(stack) * len(moves) + len(item.rule.body) // COPIED_IN_A_STEP)
        return moves
