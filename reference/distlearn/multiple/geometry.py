"""Where the components of a step's operands must lie, relative to each other."""

from collections.abc import Callable
from operator import itemgetter
from typing import TypeAlias

from distlearn.multiple.steps import Layout

Shape: TypeAlias = tuple[int, ...]
"""The start and the end of each component in turn, counted from the first start."""


class Geometry:
    """A layout as conditions on bounds. The second operand starts `shift` after the first."""

    def __init__(self, layout: Layout) -> None:
        total = 2 * sum(pieces.count(0) for pieces in layout)
        self.closed: list[int] = []
        """In a step with one operand, the ends of the components that must touch the next one."""
        self._equal: list[tuple[int, int]] = []  # first[i] == second[j] + shift
        self._before: list[tuple[int, int]] = []  # first[i] <= second[j] + shift
        self._after: list[tuple[int, int]] = []  # first[i] >= second[j] + shift
        used, previous = [0, 0], 0
        outer = []
        for pieces in layout:
            outer.append(used[pieces[0]] + total * pieces[0])
            for index, side in enumerate(pieces):
                if side != previous:
                    pair = used[0] - side, used[1] - previous
                    (self._equal if index else self._before if side else self._after).append(pair)
                elif index:
                    self.closed.append(used[0] - 1)
                used[side] += 2
                previous = side
            outer.append(used[previous] - 1 + total * previous)
        self.outline: Callable[[Shape], Shape] = itemgetter(*outer)
        """The shape made, from the first operand's bounds followed by the second's."""

    def key(self, side: int, shape: Shape) -> Shape:
        """Two operands can touch wherever the layout joins them exactly if their keys are equal."""
        if len(self._equal) < 2:
            return ()
        origin = shape[self._equal[0][side]]
        return tuple([shape[pair[side]] - origin for pair in self._equal])

    def shifts(self, first: Shape, second: Shape, longest: int) -> range:
        """The shifts that keep the components in order, for operands with equal keys."""
        least, most = 0, longest - second[-1]
        if self._equal:
            i, j = self._equal[0]
            least = first[i] - second[j]
            most = min(most, least)
        for i, j in self._before:
            least = max(least, first[i] - second[j])
        for i, j in self._after:
            most = min(most, first[i] - second[j])
        return range(least, most + 1)

    def joined(self, first: Shape, second: Shape, shift: int) -> Shape:
        """The shape made of two operands."""
        return self.outline((*first, *[bound + shift for bound in second]))
