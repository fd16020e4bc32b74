"""Of all the conjunctions that the filters allow, the few that say something new."""

from collections.abc import Callable, Iterator
from itertools import combinations

from distlearn.conjunctive.construction import AND, Extents
from distlearn.formalisms.shapes import NamedRule
from distlearn.formalisms.string_shapes import StringRule


def promising_conjunctions(extents: Extents, spend: Callable[[int], None]) -> Iterator[StringRule]:
    """The conjuncts share two parts or more, and the head is the narrowest that holds these.

    Neither conjunct lies within the head, or a unit rule would do. Heads that hold little else
    come first, and then those with short names.
    """
    names = list(extents)
    parts = [frozenset(extent.parts) for extent in extents.values()]
    narrow_first = sorted(range(len(names)), key=lambda index: len(parts[index]))
    found = []
    spend(len(names) ** 2)
    for first, second in combinations(range(len(names)), 2):
        common = parts[first] & parts[second]
        if 2 <= len(common) < min(len(parts[first]), len(parts[second])):
            spend(len(names))
            head = next(index for index in narrow_first if common <= parts[index])
            if not (parts[first] <= parts[head] or parts[second] <= parts[head]):
                found.append((len(parts[head] - common), max(head, second), head, first, second))
    for *_, head, first, second in sorted(found):
        yield NamedRule(names[head], AND, (names[first], names[second]))
