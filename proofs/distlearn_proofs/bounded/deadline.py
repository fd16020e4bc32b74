"""Time limits, kept through the progress callback that all long work calls."""

from time import monotonic

from distlearn import DistlearnError, InputError, Progress


class UndecidedError(DistlearnError):
    """A search gave up. The message is the reason in an `unknown` verdict."""


def deadline(timeout: float | None) -> Progress:
    """A callback that raises `UndecidedError` once `timeout` seconds have passed from now."""
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise InputError(f"a timeout is a positive number of seconds, not {timeout!r}")
    start = monotonic()

    def keep(step: str, done: int, total: int | None) -> None:
        if timeout is not None and monotonic() - start > timeout:
            raise UndecidedError(f"the time limit of {timeout:g} s ran out")

    return keep
