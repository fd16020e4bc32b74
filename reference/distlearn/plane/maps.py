"""Combinatorial maps. Edge e has the two darts 2e and 2e + 1, so `dart ^ 1` is the reverse.

A map lists, for each dart, the next one round the face on its left. It is *rooted* at dart 0,
which has the outer face on its right. A *cycle* lists darts, and has its inside on the left.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

Map: TypeAlias = tuple[int, ...]
Cycle: TypeAlias = tuple[int, ...]


def rooted(following: Sequence[int], root: int) -> tuple[Map, dict[int, int]]:
    """What the root is connected to, numbered breadth first, and each dart's new number.

    Two rooted maps are isomorphic exactly if this makes them equal.
    """
    number = {root: 0, root ^ 1: 1}
    order = [root, root ^ 1]
    for dart in order:
        after = following[dart]
        if after not in number:
            number[after] = count = len(order)
            number[after ^ 1] = count + 1
            order += after, after ^ 1
    return tuple([number[following[dart]] for dart in order]), number


def face_of(following: Sequence[int], first: int) -> Cycle:
    """The walk round the face on the left of a dart."""
    walk = [first]
    while (dart := following[walk[-1]]) != first:
        walk.append(dart)
    return tuple(walk)


def faces_of(following: Sequence[int]) -> list[Cycle]:
    """Every face, the outer one first."""
    seen: set[int] = set()
    faces = []
    for dart in (1, *range(len(following))):
        if dart not in seen:
            faces.append(face_of(following, dart))
            seen.update(faces[-1])
    return faces


def around(following: Sequence[int], first: int) -> Iterator[int]:
    """The darts that leave the same vertex, clockwise from this one."""
    yield (dart := first)
    while (dart := following[dart ^ 1]) != first:
        yield dart


def tails_of(following: Sequence[int]) -> list[int]:
    """For each dart, the vertex that it leaves. Vertices are numbered from 0."""
    tails = [-1] * len(following)
    vertex = 0
    for dart in range(len(following)):
        if tails[dart] < 0:
            while tails[dart] < 0:
                tails[dart] = vertex
                dart = following[dart ^ 1]
            vertex += 1
    return tails


def backwards(cycle: Sequence[int]) -> Cycle:
    """The same edges, walked the other way from the same vertex."""
    return tuple([dart ^ 1 for dart in reversed(cycle)])


def turned(cycle: Cycle, steps: int) -> Cycle:
    """The same walk, begun some steps later."""
    return cycle[steps:] + cycle[:steps]


def boundary_of(following: Sequence[int]) -> Cycle:
    """The walk along the inner side of the outer face, from the root."""
    return backwards(face_of(following, following[1]))


def is_simple(cycle: Cycle, tails: Sequence[int]) -> bool:
    """Whether the walk repeats no vertex and no edge."""
    return len({tails[dart] for dart in cycle}) == len({dart >> 1 for dart in cycle}) == len(cycle)


def emptied(following: Sequence[int], cycle: Cycle) -> list[int]:
    """The map in which the cycle is a face. What lay on its left is no longer connected to it."""
    result = list(following)
    before = cycle[-1]
    for dart in cycle:
        result[before] = dart
        before = dart
    return result


def inside(following: Sequence[int], cycle: Cycle) -> Map:
    """The pattern that a simple cycle encloses, rooted at its first dart."""
    return rooted(emptied(following, backwards(cycle)), cycle[0])[0]


def rotations(pattern: Map) -> list[Map]:
    """The pattern, rooted at each dart of its boundary in turn."""
    return [rooted(pattern, root)[0] for root in boundary_of(pattern)]


def likely_roots(following: Sequence[int], cycle: Cycle) -> list[int]:
    """The darts of the cycle at which its sequence of degrees is least.

    An isomorphism maps this set to the other graph's, so no other root need be tried.
    """
    degree: dict[int, str] = {}
    for dart in cycle:
        if dart not in degree:
            darts = list(around(following, dart))
            degree.update(dict.fromkeys(darts, chr(len(darts) % 0x100)))
    degrees = "".join([degree[dart] for dart in cycle])
    twice = degrees * 2
    first = min(range(len(cycle)), key=lambda at: twice[at : at + len(cycle)])
    return list(cycle[first :: twice.index(degrees, 1)])


def canonical(following: Sequence[int]) -> Map:
    """One of the map's rootings on its outer face, and the same one for all that are isomorphic."""
    found: set[Map] = set()
    for root in likely_roots(following, boundary_of(following)):
        if (rooting := rooted(following, root)[0]) in found:
            break  # a symmetry, so the other roots give nothing new
        found.add(rooting)
    return min(found)
