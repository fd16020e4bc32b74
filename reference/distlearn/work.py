"""Limits on work that cannot be told from the size of the input.

A `Budget` counts steps, so it runs out at the same point on every machine. Only a `deadline` reads
the clock. It is a progress callback, which a budget calls as it counts.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from math import inf
from time import monotonic
from typing import NoReturn, Self

from distlearn.errors import DistlearnError, InputError, LimitError
from distlearn.progress import Progress, silent

HELD = 5
"""What an item that stays in memory counts towards `max_size`. A step of work counts 1."""
COPIED_IN_A_STEP = 50
"""How many tokens can be copied for one step of work."""


@dataclass(slots=True)
class Budget:
    """Counts steps, reports them now and then, and raises `LimitError` once they pass `limit`.

    >>> Budget(10, "the sample is too large").spend(11)
    Traceback (most recent call last):
    distlearn.errors.LimitError: the sample is too large (the limit is 10; raise it with max_size=)

    A heuristic runs in a `with` block, which ends quietly when its own budget is spent. Every
    other error passes through, such as a deadline or the refusal of another budget.

    >>> with Budget(10) as budget:
    ...     while True:
    ...         budget.spend(4)
    >>> budget.spent, budget.is_spent
    (12, True)
    """

    limit: int
    cause: str | Callable[[], str] = "the search takes too many steps"
    """The message of the refusal, or a function that words it when the time comes."""
    parameter: str = "max_size"
    """The argument with which a user raises the limit."""
    _: KW_ONLY
    progress: Progress = silent
    step: str = "searching"
    """The name under which the work is reported."""
    every: int = 4096
    """How many steps pass between two reports."""
    spent: int = field(default=0, init=False)
    _next_check: int = field(default=0, init=False, repr=False)

    def spend(self, steps: int) -> None:
        """Count steps that are about to be taken, or refuse them."""
        self.spent += steps
        if self.spent >= self._next_check:
            if self.is_spent:
                self.give_up()
            self._next_check = min(self.spent + self.every, self.limit + 1)
            self.progress(self.step, self.spent, None)

    @property
    def is_spent(self) -> bool:
        """Whether the limit has been passed."""
        return self.spent > self.limit

    def give_up(self) -> NoReturn:
        """Stop now, as if the steps had run out."""
        self.spent = max(self.spent, self.limit + 1)
        cause = self.cause if isinstance(self.cause, str) else self.cause()
        raise LimitError(cause, self.limit, self.parameter)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        return isinstance(error, LimitError) and self.is_spent


class UndecidedError(DistlearnError):
    """A search ended without an answer. A check gives the message as its reason for `unknown`."""


class OutOfTimeError(UndecidedError):
    """The time limit ended it, so a longer one may give an answer."""


class TimeLimit(float):
    """Seconds that count from when it was made. As a `timeout`, it is shared by all who get it."""

    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds
        self.keepers: dict[int, tuple[object, float]] = {}
        """For each thread, who interrupts the work that overruns it, and since when."""

    def __reduce__(self) -> tuple[type[float], tuple[float]]:
        return float, (float(self),)  # another machine has another clock

    @property
    def left(self) -> float:
        """The seconds until it runs out, which are negative once it has."""
        return self._end - monotonic()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Time spent in the block does not count."""
        left, self._end = self.left, inf
        try:
            yield
        finally:
            self._end = monotonic() + left

    @property
    def error(self) -> OutOfTimeError:
        """What to raise then."""
        return OutOfTimeError(f"the time limit of {self:g} s ran out")


def started(timeout: float | None) -> TimeLimit | None:
    """The limit, counted from now unless it counts already. None if there is no limit."""
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise InputError(f"a timeout is a positive number of seconds, not {timeout!r}")
    if timeout is None or timeout == inf:
        return None
    return timeout if isinstance(timeout, TimeLimit) else TimeLimit(timeout)


def deadline(timeout: float | None) -> Progress:
    """A callback that raises `OutOfTimeError` once `timeout` seconds have passed."""
    limit = started(timeout)

    def keep(step: str, done: int, total: int | None) -> None:
        if limit is not None and limit.left < 0:
            raise limit.error

    return keep
