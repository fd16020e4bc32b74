"""Long work reports through a callback, since the library prints nothing."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[str, int, int | None], None]
"""Receives the current step's name, the work done, and the total if it is known.

An exception that it raises stops the work, which is how a caller imposes a deadline.
"""


def silent(step: str, done: int, total: int | None) -> None:
    """The default: report nowhere."""
