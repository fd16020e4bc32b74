"""Points for the vertices of a plane graph, with a chosen face outside.

networkx keeps the rotations, but picks the outer face itself. So that face gets a vertex of its
own, the pole, whose triangle networkx is led to put outside.
"""

from cmath import rect
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import inf, tau
from typing import TypeAlias, TypeVar

from networkx import PlanarEmbedding, combinatorial_embedding_to_pos
from networkx.algorithms.planar_drawing import triangulate_embedding

Rings: TypeAlias = dict[int, list[int]]
"""Each vertex, numbered from 1, with its neighbours clockwise."""
Places: TypeAlias = dict[int, complex]
Item = TypeVar("Item")

_POLE = 0
_CLEARANCE = 21  # points from the centre of a vertex to any other vertex or edge
_LEAST_WIDTH = 110
_TOO_THIN = 1e-12
_SWEEPS = 60
_MOVES = 3000  # tried in all, so that a large graph costs little more than networkx takes


def places_of(rings: Rings, outer: tuple[int, int]) -> Places:
    """In points, with y upwards. The half-edge `outer` has the outer face on its right.

    The round drawing is easier to read, but crowds deeply nested faces; the grid never does.
    """
    triangles = triangulate_embedding(_embedding(_with_pole(rings, outer)), True)[0].get_data()
    drawings = (_spread(draw(triangles), triangles) for draw in (_round, _on_grid))
    places = max(drawings, key=lambda each: _room(each, triangles))
    scale = max(_LEAST_WIDTH, _CLEARANCE / _room(places, triangles))
    return {vertex: scale * places[vertex] for vertex in rings}


def _with_pole(rings: Rings, outer: tuple[int, int]) -> Rings:
    """The pole comes first, and has one edge to each vertex of the outer face."""
    face = _embedding(rings).traverse_face(*outer)
    corners = {v: (at, w) for at, (v, w) in enumerate(_around(face))}
    joined = {vertex: list(ring) for vertex, ring in rings.items()}
    for vertex, (_, following) in corners.items():
        joined[vertex].insert(joined[vertex].index(following) + 1, _POLE)
    return {_POLE: sorted(corners, key=corners.__getitem__), **joined}


def _round(triangles: Rings) -> Places:
    """The outer face on a circle, and each other vertex amid its neighbours (Tutte 1963)."""
    rim, inner = triangles[_POLE], _inner(triangles)
    places = {vertex: rect(0.5, tau * (at + 0.5) / len(rim)) for at, vertex in enumerate(rim)}
    places |= dict.fromkeys(inner, 0j)
    for _ in range(_SWEEPS):
        for vertex, ring in inner.items():
            places[vertex] = sum(map(places.__getitem__, ring)) / len(ring)
    return places


def _on_grid(triangles: Rings) -> Places:
    """A drawing on a grid.

    Of equally large faces, networkx puts the first that it meets outside. That one is at the pole.
    """
    grid = combinatorial_embedding_to_pos(_embedding(triangles))
    width = max(x for x, _ in grid.values())
    return {vertex: complex(x, y) / width for vertex, (x, y) in grid.items()}


def _spread(places: Places, triangles: Rings) -> Places:
    """Move inner vertices out of thin triangles, and never across an edge."""

    def crowding(point: complex, sides: list[tuple[complex, complex]]) -> float:
        heights = [_height(point, *side) for side in sides]
        return sum([height**-2 for height in heights]) if min(heights) > _TOO_THIN else inf

    inner = _inner(triangles)
    for sweep in range(min(_SWEEPS, _MOVES // (len(inner) + 1))):
        for vertex, ring in inner.items():
            here, sides = places[vertex], list(_around([places[each] for each in ring]))
            step = min(abs(one - here) for one, _ in sides) / 2 ** (1 + sweep % 3)
            tried = [here, *(here + rect(step, sweep + tau * turn / 4) for turn in range(4))]
            places[vertex] = min(tried, key=partial(crowding, sides=sides))
    return places


def _room(places: Places, triangles: Rings) -> float:
    """The least height of a triangle. It is positive only if the drawing is a plane one."""
    corners = ((v, *pair) for v, ring in triangles.items() for pair in _around(ring))
    inner = (each for each in corners if _POLE not in each)
    return min((_height(*map(places.__getitem__, each)) for each in inner), default=1)


def _height(*corners: complex) -> float:
    """A triangle's height over its longest side, negative if the corners run anticlockwise."""
    a, b, c = corners
    area = ((c - a).conjugate() * (b - a)).imag
    return area and area / max(abs(a - b), abs(b - c), abs(c - a))


def _inner(triangles: Rings) -> Rings:
    return {v: ring for v, ring in triangles.items() if v != _POLE and _POLE not in ring}


def _around(ring: list[Item]) -> Iterator[tuple[Item, Item]]:
    return pairwise([*ring, ring[0]])


def _embedding(rings: Rings) -> "PlanarEmbedding[int]":
    embedding: PlanarEmbedding[int] = PlanarEmbedding()
    embedding.set_data(rings)
    return embedding
