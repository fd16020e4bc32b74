"""A limit on work that cannot be told from the size of the input."""

from dataclasses import dataclass

from distlearn.errors import LimitError


@dataclass
class Budget:
    """Steps are counted, not timed, so that a refusal is the same on every machine."""

    max_size: int
    cause: str
    spent: int = 0

    def spend(self, steps: int) -> None:
        """Count steps that are about to be taken, or refuse them."""
        self.spent += steps
        if self.spent > self.max_size:
            raise LimitError(self.cause, self.max_size, "max_size")
