"""The ways in which a rule's body lies in a graph, once its boundary is put on a cycle."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from distlearn.plane.maps import Cycle, Map, around, boundary_of, face_of, tails_of, turned

_STEPS_FOR_A_PLACEMENT = 4


class _Step(NamedTuple):
    """Place `dart`, which follows the placed dart `before` round a face."""

    before: int
    dart: int
    is_forced: bool
    """Whether the face is terminal, so that the graph can have no other dart between the two."""
    meets: int | None
    """A placed dart that leaves the vertex at which this one ends, if there is any."""


class Target(NamedTuple):
    """A graph or a sentential form, with what matching looks up in it."""

    following: Map
    tails: Sequence[int]
    degrees: Sequence[int]
    positions: Sequence[int]
    """Each dart's place, clockwise round its vertex."""
    labelled: Collection[int]
    """The darts of its own holes, on which no terminal face may lie."""


def target_of(following: Map, labelled: Collection[int]) -> Target:
    tails = tails_of(following)
    degrees, positions = [0] * (max(tails) + 1), [0] * len(following)
    for vertex, first in dict(zip(tails, range(len(tails)), strict=True)).items():
        for position, dart in enumerate(around(following, first)):
            positions[dart] = position
        degrees[vertex] = position + 1
    return Target(following, tails, degrees, positions, labelled)


class Matcher:
    """A backtracking search, which places each edge of a body next to one that is placed."""

    def __init__(self, darts: Map, anchors: Sequence[int]) -> None:
        self.darts = darts
        self.boundary = boundary = boundary_of(darts)
        self.holes = [face_of(darts, anchor) for anchor in anchors]
        self.open = {dart for hole in self.holes for dart in hole}
        self.terminal = sorted(set(range(len(darts))) - self.open - set(face_of(darts, 1)))
        self.entries = [at for at, dart in enumerate(boundary) if darts[boundary[at - 1]] != dart]
        """The places on the boundary at which an inner edge starts."""
        self.steps_from = cache(self._steps_from)

    def _steps_from(self, entry: int) -> list[_Step]:
        """The order in which to place the darts.

        Forced steps go first. The others go round one hole completely before the next.
        """
        tails = tails_of(self.darts)
        leaving = {tails[dart]: dart for dart in self.boundary}
        placed = {dart >> 1 for dart in self.boundary}
        steps = []
        forced = [dart for dart in self.boundary if dart not in self.open]
        free = [dart for dart in turned(self.boundary, entry) if dart in self.open]
        while forced or free:
            before = (forced or free).pop()
            dart = self.darts[before]
            if dart >> 1 not in placed:
                placed.add(dart >> 1)
                meets = leaving.get(tails[dart ^ 1])
                leaving.setdefault(tails[dart ^ 1], dart ^ 1)
                steps.append(_Step(before, dart, before not in self.open, meets))
                for side in (dart ^ 1, dart):
                    (free if side in self.open else forced).append(side)
        return steps

    def matches(
        self, target: Target, cycle: Cycle, spend: Callable[[int], None] = lambda _: None
    ) -> Iterator[list[Cycle]]:
        """For each match, the cycles round the holes. `spend` is told of the steps."""
        spend(len(self.darts))
        following, tails, degrees, positions, labelled = target
        # Starting at a vertex of high degree would try all its edges, at each level of a
        # derivation.
        entry = min(self.entries, key=lambda at: degrees[tails[cycle[at]]], default=0)
        steps = self.steps_from(entry)
        image = [0] * len(self.darts)
        for own, theirs in zip(self.boundary, cycle, strict=True):
            image[own], image[own ^ 1] = theirs, theirs ^ 1
        vertices = {tails[dart] for dart in cycle}
        edges = {dart >> 1 for dart in cycle}

        def placements(before: int, dart: int, is_forced: bool, meets: int | None) -> Iterator[int]:
            choice, tried = following[image[before]], 0
            while choice >> 1 not in edges:
                end, tried = tails[choice ^ 1], tried + 1
                if end not in vertices if meets is None else end == tails[image[meets]]:
                    image[dart], image[dart ^ 1] = choice, choice ^ 1
                    vertices.add(end)
                    edges.add(choice >> 1)
                    yield 1
                    edges.remove(choice >> 1)
                    if meets is None:
                        vertices.remove(end)
                if is_forced:
                    break
                choice = following[choice ^ 1]
            spend(_STEPS_FOR_A_PLACEMENT + tried)

        def keeps_order() -> bool:
            """Going once round a vertex of the body must go just once round its image.

            A step fixes where an edge starts, but it may end at any corner of a cut vertex.
            """
            spend(len(image))
            at = [positions[dart] for dart in image]
            wraps = sum(at[after] <= at[dart ^ 1] for dart, after in enumerate(self.darts))
            return wraps == len(vertices)

        stack: list[Iterator[int]] = [iter((1,))]
        while stack:
            if not next(stack[-1], 0):
                stack.pop()
            elif len(stack) <= len(steps):
                stack.append(placements(*steps[len(stack) - 1]))
            elif keeps_order() and all(
                following[image[dart]] == image[self.darts[dart]] and image[dart] not in labelled
                for dart in self.terminal
            ):
                yield [tuple([image[dart] for dart in hole]) for hole in self.holes]
