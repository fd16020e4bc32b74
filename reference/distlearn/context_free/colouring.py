"""Colour refinement on two graphs at once, in steps that can be undone."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeAlias

Edges: TypeAlias = Sequence[Sequence[tuple[int, int]]]
"""For each vertex, the label and the far end of each of its edges."""


class Colouring:
    """A colouring of two graphs. The lower half of the vertices is one, and the rest the other.

    An isomorphism keeps colours. So there is none once a colour is more common in one half.
    """

    def __init__(self, colours: Sequence[Hashable], edges: Edges) -> None:
        self.edges = edges
        self.half = len(colours) // 2
        number = {colour: index for index, colour in enumerate(dict.fromkeys(colours))}
        self.colour_of = [number[colour] for colour in colours]
        self.cells: list[set[int]] = [set() for _ in number]
        for vertex, colour in enumerate(self.colour_of):
            self.cells[colour].add(vertex)
        self._parents = list(range(len(number)))

    def cell(self, vertex: int) -> set[int]:
        """The vertices of the same colour."""
        return self.cells[self.colour_of[vertex]]

    def refine(self, since: int = 0) -> bool:
        """Split until equal colours have equal neighbours; False if the halves come to differ.

        The colours below `since` have done their splitting already.
        """
        while since < len(self.cells):
            splitter = self.cells[since]
            since += 1
            if 2 * sum(vertex < self.half for vertex in splitter) != len(splitter):
                return False
            labels = defaultdict(list)
            for vertex in splitter:
                for label, neighbour in self.edges[vertex]:
                    labels[neighbour].append(label)
            parts: defaultdict[int, dict[tuple[int, ...], set[int]]] = defaultdict(dict)
            for vertex, own in labels.items():
                parts[self.colour_of[vertex]].setdefault(tuple(sorted(own)), set()).add(vertex)
            for by_labels in parts.values():
                for part in by_labels.values():
                    self.split(part)
        return True

    def split(self, part: set[int]) -> None:
        """Split `part` off its cell.

        The smaller side gets the new colour, so no vertex changes colour more than log n times.
        """
        colour = self.colour_of[next(iter(part))]
        if len(part) < len(self.cells[colour]):
            self.cells[colour] -= part
            if len(part) > len(self.cells[colour]):
                self.cells[colour], part = part, self.cells[colour]
            self._paint(part, len(self.cells))
            self.cells.append(part)
            self._parents.append(colour)

    def undo(self, since: int) -> None:
        """Go back to when there were this many colours."""
        while len(self.cells) > since:
            part, parent = self.cells.pop(), self._parents.pop()
            self.cells[parent] |= part
            self._paint(part, parent)

    def paired(self, since: int) -> list[int]:
        """The lower vertices that the newer colours have left with one possible partner."""
        changed = {*range(since, len(self.cells)), *self._parents[since:]}
        return sorted(min(self.cells[each]) for each in changed if len(self.cells[each]) == 2)

    def _paint(self, vertices: Iterable[int], colour: int) -> None:
        for vertex in vertices:
            self.colour_of[vertex] = colour
