"""The table F ⊙ KK of the congruential strategy, with one bit set for each row."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeAlias

from distlearn.errors import LimitError
from distlearn.formalisms.formalism import Context, Part
from distlearn.teachers.oracle import Oracle

Row: TypeAlias = tuple[Hashable, int]
"""A sort, and the bit set of the contexts that accept a part of that sort."""


class Rows(Generic[Part, Context]):
    """A context is tried only on parts of its own sort, such as tuples of one dimension."""

    def __init__(
        self,
        glue: Callable[[Context, Part], Part],
        sort_of: Callable[[Part], Hashable],
        oracle: Oracle[Part],
        max_size: int,
    ) -> None:
        self._glue, self._sort_of, self._oracle, self._max_size = glue, sort_of, oracle, max_size
        self._bits: dict[Hashable, dict[Part, int]] = {}
        self.contexts: list[tuple[Hashable, Context]] = []
        """F, each with its sort, in the order of the bits."""

    def row(self, part: Part) -> Row:
        """u ~ v when their rows are equal."""
        sort = self._sort_of(part)
        return sort, self._bits[sort][part]

    def members(self, row: Row) -> list[Part]:
        """The parts that have the row."""
        return [part for part, bits in self._bits[row[0]].items() if bits == row[1]]

    def add_parts(self, parts: Iterable[Part]) -> None:
        """Fill the rows that are new."""
        new: dict[Hashable, list[Part]] = {}
        for part in parts:
            known = self._bits.setdefault(sort := self._sort_of(part), {})
            if part not in known:
                known[part] = 0
                new.setdefault(sort, []).append(part)
        for index, (sort, _) in enumerate(self.contexts):
            self._fill(index, new.get(sort, []))

    def add_context(self, sort: Hashable, context: Context) -> None:
        """Fill one more column."""
        self.contexts.append((sort, context))
        self._fill(len(self.contexts) - 1, list(self._bits.get(sort, ())))

    def _fill(self, index: int, parts: list[Part]) -> None:
        if (cells := len(self.contexts) * sum(map(len, self._bits.values()))) > self._max_size:
            raise LimitError(f"the table has {cells:,} cells", self._max_size, "max_size")
        (sort, context), glue = self.contexts[index], self._glue
        answers = self._oracle.accepts([glue(context, part) for part in parts])
        for part, answer in zip(parts, answers, strict=True):
            if answer:
                self._bits[sort][part] |= 1 << index
