"""The functions that compose a tuple of strings from others (Yoshinaka and Clark 2010, section 2).

All are linear, non-deleting and non-permuting. Children are numbered by their first occurrence, so
that no function comes a second time with its arguments in another order.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import TypeAlias

from distlearn.formalisms.formalism import Decomposition, Productions
from distlearn.multiple.rules import Variable
from distlearn.words.alphabet import Packed

PackedTuple: TypeAlias = tuple[Packed, ...]
Function: TypeAlias = tuple[tuple[Packed | Variable, ...], ...]
"""For each component, its variables and the longest non-empty terminal strings around them."""
TupleSplit: TypeAlias = Decomposition[Function, PackedTuple]
Layout: TypeAlias = tuple[tuple[Variable, ...], ...]
"""A function without its terminals."""


def apply(function: Function, parts: Sequence[PackedTuple]) -> PackedTuple:
    """f(v₁, …, vₙ).

    >>> apply((("a", Variable(0, 0)), (Variable(0, 1), "b")), [("c", "d")])
    ('ac', 'db')
    """
    return tuple(
        [
            "".join(
                [each if isinstance(each, str) else parts[each[0]][each[1]] for each in pattern]
            )
            for pattern in function
        ]
    )


def constant(part: PackedTuple) -> TupleSplit:
    """The function of no arguments that gives this tuple."""
    return tuple([(component,) if component else () for component in part]), ()


def with_empty_word(
    productions: Productions[PackedTuple, Function],
) -> Productions[PackedTuple, Function]:
    """Add ε to the language. Components are never empty, so it gets a start symbol of its own."""
    names, starts, bodies = productions.names, productions.starts, productions.bodies
    function, _ = constant(("",))
    return Productions([*names, ("",)], [*starts, len(names)], [*bodies, [(function, ())]])


def layouts(components: int, rank: int, dimension: int, most: int) -> Iterator[Layout]:
    """Each way to distribute the variables of `rank` children over the components.

    There are at `most` so many variables in all.
    """
    for order in orders(rank, dimension, most):
        for ends in combinations_with_replacement(range(len(order) + 1), components - 1):
            yield tuple(map(order.__getitem__, map(slice, (0, *ends), (*ends, None))))


@cache
def orders(rank: int, dimension: int, most: int) -> tuple[tuple[Variable, ...], ...]:
    """Each order in which at `most` so many variables of exactly `rank` children can stand."""
    begun: list[tuple[Variable, ...]] = [()]
    found = []
    for order in begun:
        children = [variable.child for variable in order]
        if (used := len(set(children))) == rank:
            found.append(order)
        for child in range(min(used + 1, rank) if len(order) < most else 0):
            if children.count(child) < dimension:
                begun.append((*order, Variable(child, children.count(child))))
    return tuple(found)


def stretches(size: int, lengths: Sequence[int]) -> Iterator[list[slice]]:
    """Each way to cut a string of this size into stretches that have at least these lengths.

    >>> [["abc"[each] for each in cut] for cut in stretches(3, (1, 0, 1))]
    [['a', '', 'bc'], ['a', 'b', 'c'], ['ab', '', 'c']]
    """
    if (spare := size - sum(lengths)) < 0:
        return
    offsets = [sum(lengths[: index + 1]) - index for index in range(len(lengths) - 1)]
    for chosen in combinations(range(spare + len(offsets)), len(offsets)):
        ends = list(map(int.__add__, chosen, offsets))
        yield list(map(slice, (0, *ends), (*ends, size)))


def spreads(spare: int, count: int) -> int:
    """The ways to spread the letters beyond their least lengths over so many stretches."""
    return comb(spare + count - 1, count - 1) if spare >= 0 else 0


def children_of(layout: Layout, values: Sequence[Packed], rank: int) -> tuple[PackedTuple, ...]:
    """The arguments, from the values of the variables as they stand from left to right."""
    children: list[list[Packed]] = [[] for _ in range(rank)]
    variables = (variable for own in layout for variable in own)
    for variable, value in zip(variables, values, strict=True):
        children[variable.child].append(value)
    return tuple(map(tuple, children))
