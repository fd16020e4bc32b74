"""The functions that compose a tuple from given others, found from where those occur in it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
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
    for chosen in product(*(_occurrences(part, child) for child in children)):
        if any(one[0] > other[0] for one, other in pairwise(chosen)):
            continue
        placed = sorted(
            (place, child, component)
            for child, places in enumerate(chosen)
            for component, place in enumerate(places)
        )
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
