"""At most two children in a rule, at the price of a greater dimension."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import count, groupby
from typing import TypeAlias

from distlearn.multiple.numbered import Numbered, first_unused, renamed
from distlearn.multiple.rules import Pattern, Patterns, Variable, variables

_Split: TypeAlias = tuple[Patterns, Sequence[int], Patterns, Sequence[int]]


def of_rank_two(grammar: Numbered) -> Numbered:
    """The same language. Every nonterminal must derive something, as unused children go."""
    fresh, split = count(first_unused(grammar)), cache(_split)
    rules = [rule for rule in grammar.rules if len(rule[2]) <= 2]
    waiting = [rule for rule in grammar.rules if len(rule[2]) > 2]
    for head, patterns, children in waiting:
        if not variables(patterns):
            rules.append((head, patterns, ()))
            continue
        outer, kept, inner, moved = split(patterns)
        added = next(fresh)
        for rule in (
            (head, outer, (*(children[each] for each in kept), added)),
            (added, inner, tuple(children[each] for each in moved)),
        ):
            (rules if len(rule[2]) <= 2 else waiting).append(rule)
    return Numbered(grammar.starts, rules)


def _split(patterns: Patterns) -> _Split:
    """Move some children to a new nonterminal, chosen to have few components.

    A rule with many children is cut in half, so that it takes few splits.
    """
    used = list(dict.fromkeys(each.child for each in variables(patterns)))
    half = (len(used) + 1) // 2
    groups = [used[:half]] if len(used) > 3 else [used[:2], used[-2:], used[::2]]
    return min((_moving(patterns, used, group) for group in groups), key=lambda way: len(way[2]))


def _moving(patterns: Patterns, used: Sequence[int], moved: Sequence[int]) -> _Split:
    group = set(moved)
    kept = [child for child in used if child not in group]
    place = {child: index for part in (kept, moved) for index, child in enumerate(part)}
    names = {each: [Variable(place[each.child], each.component)] for each in variables(patterns)}
    runs: dict[Pattern, int] = {}
    outer = []
    for pattern in patterns:
        symbols: list[str | Variable] = []
        for is_moved, run in _runs(pattern, group):
            (spelt,) = renamed((run,), names)
            symbols += (
                [Variable(len(kept), runs.setdefault(spelt, len(runs)))] if is_moved else spelt
            )
        outer.append(tuple(symbols))
    return tuple(outer), kept, tuple(runs), moved


def _runs(pattern: Pattern, group: Collection[int]) -> list[tuple[bool, Pattern]]:
    """The longest stretches that hold the group's variables and no others, and what is between."""
    stretches = groupby(pattern, lambda each: isinstance(each, str) or each.child in group)
    found = [(is_free, tuple(run)) for is_free, run in stretches]
    return [(is_free and bool(variables((run,))), run) for is_free, run in found]
