"""The patterns of a graph, and the splits of a pattern. Both are found as simple paths."""

from collections.abc import Iterator, Sequence

from distlearn.plane.maps import (
    Cycle,
    Map,
    backwards,
    boundary_of,
    emptied,
    face_of,
    faces_of,
    rooted,
    tails_of,
    turned,
)


def _leaving(tails: Sequence[int]) -> list[list[tuple[int, int]]]:
    """For each vertex, its darts and where they end."""
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(max(tails) + 1)]
    for dart, tail in enumerate(tails):
        leaving[tail].append((dart, tails[dart ^ 1]))
    return leaving


def _windings(darts: Map) -> list[int]:
    """Weights whose sum round a cycle counts the faces inside, negatively if it is clockwise."""
    faces = faces_of(darts)
    face_at = {dart: index for index, face in enumerate(faces) for dart in face}
    way_out = {0: 1}
    order = [0]
    for index in order:
        for dart in faces[index]:
            if (neighbour := face_at[dart ^ 1]) not in way_out:
                way_out[neighbour] = dart ^ 1
                order.append(neighbour)
    # Each inner face sends one unit to the outer face, along a spanning tree of the dual.
    weights = [0] * len(darts)
    sent = [1] * len(faces)
    for index in reversed(order[1:]):
        dart = way_out[index]
        weights[dart], weights[dart ^ 1] = sent[index], -sent[index]
        sent[face_at[dart ^ 1]] += sent[index]
    return weights


def simple_cycles(darts: Map, longest: int) -> Iterator[Cycle]:
    """Each simple cycle of at most `longest` edges, once, and anticlockwise."""
    tails, weights = tails_of(darts), _windings(darts)
    leaving = _leaving(tails)
    done: set[int] = set()
    # Vertices of high degree go first, so that the later searches can leave them out.
    for start in sorted(range(len(leaving)), key=lambda vertex: -len(leaving[vertex])):
        distance = {start: 0}
        near = [start]
        for vertex in near:
            for _, end in leaving[vertex] if distance[vertex] < longest // 2 else ():
                if end not in distance and end not in done:
                    distance[end] = distance[vertex] + 1
                    near.append(end)
        stack: list[tuple[int, Cycle, tuple[int, ...], int]] = [(start, (), (), 0)]
        while stack:
            vertex, path, visited, winding = stack.pop()
            room = longest - len(path)
            for dart, end in leaving[vertex]:
                if end == start:
                    if winding + weights[dart] > 0:
                        yield (*path, dart)
                elif distance.get(end, room) < room and end not in visited:
                    stack.append((end, (*path, dart), (*visited, end), winding + weights[dart]))
        done.add(start)


def splits(pattern: Map, longest: int) -> Iterator[tuple[Cycle, Cycle]]:
    """Both sides of each path across the pattern, if neither has more than `longest` edges.

    Both cycles start where the path does. Each lists the path forwards or backwards.
    """
    tails, boundary = tails_of(pattern), boundary_of(pattern)
    leaving = _leaving(tails)
    position = {tails[dart]: at for at, dart in enumerate(boundary)}
    rim = {dart >> 1 for dart in boundary}
    for first, dart in enumerate(boundary[:-1]):
        stack: list[tuple[int, Cycle, tuple[int, ...]]] = [(tails[dart], (), ())]
        while stack:
            vertex, path, visited = stack.pop()
            room = longest - len(path) - 1
            for dart, end in leaving[vertex]:
                if (last := position.get(end)) is None:
                    if 2 * (room - 1) >= len(boundary) and end not in visited:
                        stack.append((end, (*path, dart), (*visited, end)))
                elif max(1, len(boundary) - room) <= last - first <= room and dart >> 1 not in rim:
                    across = (*path, dart)
                    yield (
                        boundary[first:last] + backwards(across),
                        across + boundary[last:] + boundary[:first],
                    )


def split_polygon(rank: int, first: int, along: int, across: int) -> tuple[Map, Cycle, Cycle]:
    """A polygon cut by a path of `across` edges, and its two faces, as `splits` gives them."""
    boundary = turned(tuple(range(0, 2 * rank, 2)), first)
    path = tuple(range(2 * rank, 2 * (rank + across), 2))
    faces = boundary[:along] + backwards(path), path + boundary[along:]
    following = [0] * (2 * (rank + across))
    for face in (*faces, backwards(boundary)):
        following = emptied(following, face)
    darts, number = rooted(following, 0)
    return darts, face_of(darts, number[faces[0][0]]), face_of(darts, number[faces[1][0]])


def without_pendant_trees(darts: Map) -> list[Cycle]:
    """The faces, outer first, once the trees that hang in inner faces are taken away."""
    outer, *inner = faces_of(darts)
    faces = [outer]
    for face in inner:
        walk: list[int] = []
        for dart in face:
            if walk and walk[-1] == dart ^ 1:
                walk.pop()
            else:
                walk.append(dart)
        stem = next(at for at, dart in enumerate(walk) if dart ^ 1 != walk[-1 - at])
        faces.append(tuple(walk[stem : len(walk) - stem]))
    return faces
