"""Which part fits which context, in any formalism, and the Galois connection that follows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from distlearn.formalisms.formalism import Context, Part

Item = TypeVar("Item")


def members(items: Sequence[Item], bits: int) -> Iterator[Item]:
    """The items whose positions are in a bit set."""
    while bits:
        yield items[(bits & -bits).bit_length() - 1]
        bits &= bits - 1


class Polar(Generic[Part, Context]):
    """One side of a Galois connection: from a set of parts to the contexts that accept them all.

    With the roles exchanged it is the other side. Sets of `columns` are bit sets, and an entry is
    looked up only when an answer depends on it.

    >>> divisors = Polar([2, 3, 5], lambda number, some: [number % each == 0 for each in some])
    >>> list(members(divisors.columns, divisors.of([30, 12])))
    [2, 3]
    """

    def __init__(
        self, columns: Sequence[Context], look_up: Callable[[Part, list[Context]], list[bool]]
    ) -> None:
        self.columns = columns
        self.everything = (1 << len(columns)) - 1
        self._look_up = look_up
        self._rows: dict[Part, tuple[int, int]] = {}  # the entries known, and the true ones

    def of(self, rows: Iterable[Part], among: int | None = None) -> int:
        """S▷: the columns, of all or `among` some, in which each of the rows has a true entry."""
        shared = self.everything if among is None else among
        for row in rows:
            known, true = self._rows.get(row, (0, 0))
            if new := shared & ~known:
                answers = self._look_up(row, list(members(self.columns, new)))
                positions = members(range(len(self.columns)), new)
                true |= sum(1 << at for at, yes in zip(positions, answers, strict=True) if yes)
                self._rows[row] = known | new, true
            shared &= true
            if not shared:
                break
        return shared
