"""Face lists, the plane graph systems of Eyraud, Janodet and Oates (2012, Definition 1)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from distlearn.errors import InputError
from distlearn.plane.maps import Cycle, faces_of, rooted, tails_of

Name: TypeAlias = int | str
Step: TypeAlias = Name | tuple[Name, Name]
"""A vertex. Where edges are parallel, a vertex and a name for the edge by which a walk leaves."""
Walk: TypeAlias = tuple[Step, ...]
Arc: TypeAlias = tuple[Name, Name, Name | None]


def arcs_of(walk: object) -> list[Arc]:
    """The tail, head and name of each edge along a closed walk."""
    if not isinstance(walk, list | tuple) or len(walk) < 2:
        raise InputError(f"a face is a list of two or more vertices, not {walk!r:.60}")
    steps = [(step, None) if type(step) in (int, str) else _other_step(step) for step in walk]
    ends = steps[1:] + steps[:1]
    return [(tail, head, name) for (tail, name), (head, _) in zip(steps, ends, strict=True)]


def _other_step(step: object) -> tuple[Name, Name | None]:
    if isinstance(step, list | tuple) and len(step) == 2:
        return _name(step[0]), _name(step[1])
    return _name(step), None


def _name(value: object) -> Name:
    """The name of a vertex or an edge. 1.0 is read as 1, as an exported table may write it so."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise InputError(f"a vertex is a whole number or a string, not {value!r:.60}")
    return value


def map_of(faces: Iterable[Sequence[Arc]]) -> tuple[list[int], list[int]]:
    """The map that has these faces, the outer one first, and the first dart of each face."""
    darts: dict[Arc, int] = {}
    following: list[int] = []
    firsts = []
    for face in faces:
        walk = []
        for arc in face:
            tail, head, name = arc
            if tail == head:
                raise InputError(
                    f"a face goes from {tail!r} to {tail!r}: loops are not allowed, and a face "
                    "does not repeat its first vertex at the end"
                )
            if arc in darts:
                raise InputError(
                    f"the faces go {_along(arc)} twice: list each face once, the inner ones "
                    "anticlockwise and the outer one clockwise, and name edges that are parallel"
                )
            reverse = darts.get((head, tail, name))
            darts[arc] = len(following) + 1 if reverse is None else reverse ^ 1
            if reverse is None:
                following += -1, -1
            walk.append(darts[arc])
        for dart, after in zip(walk, walk[1:] + walk[:1], strict=True):
            following[dart] = after
        firsts.append(walk[0])
    for arc, dart in darts.items():
        if following[dart ^ 1] < 0:
            raise InputError(f"a face goes {_along(arc)} and none goes back: a face is missing")
    tails = tails_of(following)
    seen: dict[Name, int] = {}
    for (tail, _, _), dart in darts.items():
        if seen.setdefault(tail, tails[dart]) != tails[dart]:
            raise InputError(f"the faces at vertex {tail!r} do not close into one ring around it")
    return following, firsts


def _along(arc: Arc) -> str:
    tail, head, name = arc
    return f"from {tail!r} to {head!r}" + ("" if name is None else f" along {name!r}")


def check_plane(following: Sequence[int]) -> None:
    """Refuse all but a map that is connected, loopless and of genus 0."""
    if not (
        isinstance(following, tuple | list)
        and set(map(type, following)) == {int}
        and sorted(following) == list(range(len(following) // 2 * 2))
    ):
        raise InputError("a map permutes its darts; for face lists use PlaneGraph.from_faces")
    if len(rooted(following, 0)[0]) < len(following):
        raise InputError("the graph is not connected")
    tails = tails_of(following)
    if any(tails[dart] == tails[dart + 1] for dart in range(0, len(tails), 2)):
        raise InputError("the graph has a loop")
    euler = max(tails) + 1 - len(following) // 2 + len(faces_of(following))
    if euler != 2:
        raise InputError(f"the faces do not lie in a plane: V − E + F is {euler}, not 2")


def walks_of(following: Sequence[int], cycles: Iterable[Cycle]) -> list[Walk]:
    """The cycles, with vertices and parallel edges numbered from 1 as they appear."""
    tails = tails_of(following)
    ends = [frozenset(tails[dart : dart + 2]) for dart in range(0, len(tails), 2)]
    multiplicity = Counter(ends)
    vertices: dict[int, int] = {}
    edges: dict[int, str] = {}

    def step(dart: int) -> Step:
        vertex = vertices.setdefault(tails[dart], len(vertices) + 1)
        if multiplicity[ends[dart >> 1]] == 1:
            return vertex
        return vertex, edges.setdefault(dart >> 1, f"e{len(edges) + 1}")

    return [tuple(map(step, cycle)) for cycle in cycles]
