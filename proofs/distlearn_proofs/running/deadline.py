"""Time limits, kept through the progress callback that all long work calls."""

from time import monotonic

from distlearn import DistlearnError, InputError, LimitError, Progress

_SECONDS_BETWEEN_REPORTS = 0.1


class UndecidedError(DistlearnError):
    """A search gave up. The message is the reason in an `unknown` verdict."""


GIVING_UP = (UndecidedError, LimitError, MemoryError)
"""What ends a search without an answer."""


def why(error: Exception) -> str:
    """The reason that one of `GIVING_UP` gives a verdict."""
    if isinstance(error, LimitError):
        return f"{error.cause} (the limit is {error.limit:,})"
    return "memory ran out" if isinstance(error, MemoryError) else str(error)


def deadline(timeout: float | None) -> Progress:
    """A callback that raises `UndecidedError` once `timeout` seconds have passed from now."""
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise InputError(f"a timeout is a positive number of seconds, not {timeout!r}")
    start = monotonic()

    def keep(step: str, done: int, total: int | None) -> None:
        if timeout is not None and monotonic() - start > timeout:
            raise UndecidedError(f"the time limit of {timeout:g} s ran out")

    return keep


def watching(keep_time: Progress, progress: Progress) -> Progress:
    """Keep the deadline on every call. Pass on the first report, and then one now and then."""
    due = 0.0

    def watch(step: str, done: int, total: int | None) -> None:
        nonlocal due
        keep_time(step, done, total)
        if (now := monotonic()) >= due:
            due = now + _SECONDS_BETWEEN_REPORTS
            progress(step, done, total)

    return watch
