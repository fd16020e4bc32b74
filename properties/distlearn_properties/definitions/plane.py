"""Plane graphs as plain face lists: all the small ones, and derivations."""

import json
from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

from distlearn import PlaneGrammar, PlaneGraph

Face: TypeAlias = tuple[tuple[int, int], ...]
"""Each vertex of a walk, with the edge by which the walk leaves it."""
Drawing: TypeAlias = tuple[Face, ...]
"""The outer face, then the others. Vertices and edges are numbered from 0."""


def graph_of(drawing: Drawing) -> PlaneGraph:
    """The value that the library makes of it."""
    return PlaneGraph.from_faces(drawing[0], drawing[1:])


def counts(drawing: Drawing) -> tuple[int, int]:
    """Its vertices and edges. With no edge, it is a single vertex."""
    steps = [step for face in drawing for step in face]
    return len({vertex for vertex, _ in steps}) or 1, len(steps) // 2


def polygon(rank: int) -> Drawing:
    """A cycle with nothing inside."""
    inner = tuple((at, at) for at in range(rank))
    return tuple(((at + 1) % rank, at) for at in reversed(range(rank))), inner


def rooted_drawings(up_to: int, most_vertices: int | None = None) -> Iterator[Drawing]:
    """Each loopless map once for each way to root it, by Tutte's decomposition.

    The root edge is a bridge between two maps, or else it cuts across the outer face of one.
    """
    by_edges: list[list[Drawing]] = [[((),)]]
    for new in range(up_to):
        found: list[Drawing] = [
            (((outer[0][0], new), *outer[at:]), (*outer[:at], (vertex, new)), *faces)
            for outer, *faces in by_edges[new]
            for at, (vertex, _) in enumerate(outer)
            if vertex != outer[0][0]
        ]
        for edges in range(new + 1):
            for near, far in product(by_edges[edges], by_edges[new - edges]):
                shift = counts(near)[0]
                if most_vertices is None or shift + counts(far)[0] <= most_vertices:
                    outer, *faces = (tuple((v + shift, e + edges) for v, e in f) for f in far)
                    found.append((((0, new), *outer, (shift, new), *near[0]), *near[1:], *faces))
        by_edges.append(found)
        yield from found


def plane_graphs_up_to(edges: int, most_vertices: int | None = None) -> set[PlaneGraph]:
    """Every plane graph of at most this size."""
    return set(map(graph_of, rooted_drawings(edges, most_vertices)))


def derived_graphs(grammar: PlaneGrammar, up_to: int) -> set[PlaneGraph]:
    """Replace the first labelled face in every way, reading the rules from the grammar's JSON."""
    rules = json.loads(grammar.to_json())["rules"]
    stack: list[tuple[Drawing, tuple[tuple[str, Face], ...]]] = []
    for start in grammar.starts:
        outer, inner = polygon(grammar.ranks[start])
        stack.append(((outer,), ((start.name, inner),)))
    seen, found = set(), set()
    while stack:
        done, holes = form = stack.pop()
        vertices, edges = counts((*done, *(face for _, face in holes)))
        if edges > up_to or form in seen:
            continue
        seen.add(form)
        if not holes:
            found.add(graph_of(done))
        for rule in (rule for rule in rules if holes and rule["head"] == holes[0][0]):
            own = list(zip(_steps(rule["boundary"]), holes[0][1], strict=True))
            vertex = {name: theirs for (name, _), (theirs, _) in own}
            edge = {name: theirs for (_, name), (_, theirs) in own}
            faces, later = done, holes[1:]
            for entry in rule["body"]:
                face = tuple(
                    (
                        vertex.setdefault(v, vertices + len(vertex) - len(own)),
                        edge.setdefault(e, edges + len(edge) - len(own)),
                    )
                    for v, e in _steps(entry["face"])
                )
                if "n" in entry:
                    later = ((entry["n"], face), *later)
                else:
                    faces = (*faces, face)
            stack.append((faces, later))
    return found


def _steps(walk: list[int | list[int]]) -> list[tuple[int, object]]:
    """An edge that has no name is known by its ends."""
    vertices = [step if isinstance(step, int) else step[0] for step in walk]
    ends = map(frozenset, zip(vertices, vertices[1:] + vertices[:1], strict=True))
    return [
        (step, pair) if isinstance(step, int) else (step[0], step[1])
        for step, pair in zip(walk, ends, strict=True)
    ]
