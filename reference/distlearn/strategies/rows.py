"""The table of a learner with a teacher, which grows by rows and by columns."""

from collections.abc import Callable, Iterable
from typing import Generic

from distlearn.errors import LimitError
from distlearn.formalisms.formalism import Context, Part
from distlearn.teachers.oracle import Oracle


class Rows(Generic[Part, Context]):
    """Bit n of `bits[part]` says whether the nth of the `contexts` accepts the part."""

    def __init__(
        self, glue: Callable[[Context, Part], Part], oracle: Oracle[Part], max_size: int
    ) -> None:
        self._glue, self._oracle, self._max_size = glue, oracle, max_size
        self.bits: dict[Part, int] = {}
        self.contexts: list[Context] = []

    def add_parts(self, parts: Iterable[Part]) -> None:
        """Fill the rows that are new."""
        new = {part: 0 for part in parts if part not in self.bits}
        self.bits.update(new)
        for index in range(len(self.contexts)):
            self._fill(index, list(new))

    def add_context(self, context: Context) -> None:
        """Fill one more column."""
        self.contexts.append(context)
        self._fill(len(self.contexts) - 1, list(self.bits))

    def _fill(self, index: int, parts: list[Part]) -> None:
        if (cells := len(self.contexts) * len(self.bits)) > self._max_size:
            raise LimitError(f"the table has {cells:,} cells", self._max_size, "max_size")
        context, glue = self.contexts[index], self._glue
        answers = self._oracle.accepts([glue(context, part) for part in parts])
        for part, answer in zip(parts, answers, strict=True):
            if answer:
                self.bits[part] |= 1 << index
