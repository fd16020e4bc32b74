"""The work and the memory that one word may take. Both grow with the limit on its length."""

from distlearn.errors import LimitError
from distlearn.languages.limits import MAX_LENGTH

_STEPS = 150_000_000  # a step is one turn of a short loop
_BYTES = 1_200_000_000
BITS_IN_A_STEP = 2000
"""An operation on a bit set takes one more step for so many positions."""


class Allowance:
    """For a word of `length` tokens, or a batch with none longer.

    A length alone says little: the work on it may be linear or cubic, and grows with the grammar.
    So a word that takes too much counts as too long, and a greater `max_length` allows more.
    """

    def __init__(
        self,
        length: int,
        max_length: int = MAX_LENGTH,
        default: int = MAX_LENGTH,
        *,
        example: str = "a word of {:,} tokens",
    ) -> None:
        self._example, self._length, self._limit = example, length, max(max_length, default)
        self._steps = _STEPS * self._limit // default
        self._bytes = _BYTES * self._limit // default

    def spend(self, steps: int, held: int = 0) -> None:
        """Count steps, and bytes that stay in memory."""
        self._steps -= steps
        self._bytes -= held
        if self._steps < 0 or self._bytes < 0:
            cause = (
                f"{self._example.format(self._length)} takes so much "
                f"{'work' if self._steps < 0 else 'memory'} with this grammar "
                "that it counts as too long"
            )
            raise LimitError(cause, self._limit, "max_length")
