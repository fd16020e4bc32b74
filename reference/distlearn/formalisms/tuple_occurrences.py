"""The functions that compose a tuple from given children, found by locating those in it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, pairwise, permutations, product
from typing import TypeAlias

from distlearn.formalisms.tuple_functions import Function, PackedTuple
from distlearn.multiple.rules import Variable
from distlearn.words.alphabet import Packed

_Place: TypeAlias = tuple[int, int, int]
"""A component, and a start and an end in it."""


def functions_over(part: PackedTuple, children: Sequence[PackedTuple]) -> Iterator[Function]:
    """Each linear, non-permuting f with f(children) = part, whose children start in order.

    >>> [len(list(functions_over(("aab", "b"), [("a", y)]))) for y in ("b", "ab", "c")]
    [4, 1, 0]
    """
    for placed in _placings(part, children):
        rows: list[list[Packed | Variable]] = [[] for _ in part]
        done = [0] * len(part)
        for (row, start, end), child, component in placed:
            if start < done[row]:
                break
            if start > done[row]:
                rows[row].append(part[row][done[row] : start])
            rows[row].append(Variable(child, component))
            done[row] = end
        else:
            ends = zip(rows, part, done, strict=True)
            yield tuple([(*own, text[at:]) if text[at:] else tuple(own) for own, text, at in ends])


def _placings(
    part: PackedTuple, children: Sequence[PackedTuple]
) -> Iterator[Sequence[tuple[_Place, int, int]]]:
    """Each way to place the children's strings, as (place, child, component) from left to right."""
    for chosen in product(*(_occurrences(part, child) for child in children)):
        if any(one[0] > other[0] for one, other in pairwise(chosen)):
            continue
        placed = sorted(
            (place, child, component)
            for child, places in enumerate(chosen)
            for component, place in enumerate(places)
        )
        if len(children) < 2 or len({each[0] for each in placed}) == len(placed):
            yield placed
            continue
        # Empty strings that share a place can stand in several orders.
        ties = (permutations(tied) for _, tied in groupby(placed, lambda each: each[0]))
        for order in map(list, map(chain.from_iterable, product(*ties))):
            at = {each[1:]: index for index, each in enumerate(order)}
            if all(at.get((c, n - 1) if n else (c - 1, 0), -1) < at[c, n] for c, n in at):
                yield order


@lru_cache(4096)
def _occurrences(part: PackedTuple, child: PackedTuple) -> list[tuple[_Place, ...]]:
    """The ways to find the child's strings in the part's, in order and without overlap."""
    found: list[tuple[_Place, ...]] = [()]
    for string in child:
        longer = []
        for places in found:
            first, _, after = places[-1] if places else (0, 0, 0)
            for row in range(first, len(part)):
                at = part[row].find(string, after if row == first else 0)
                while at >= 0:
                    longer.append((*places, (row, at, at + len(string))))
                    at = part[row].find(string, at + 1)
        found = longer
    return found
