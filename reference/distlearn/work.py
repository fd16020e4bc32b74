"""A limit on work that cannot be told from the size of the input."""

from dataclasses import dataclass

from distlearn.errors import LimitError

HELD = 5
"""What an item that stays in memory counts towards `max_size`. A step of work counts 1."""
COPIED_IN_A_STEP = 50
"""How many tokens can be copied for one step of work."""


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
