"""The ways in which another program can fail to answer."""

from typing import ClassVar

from distlearn.errors import DistlearnError


class ProcessError(DistlearnError):
    """A program did not answer properly. `standard_error` is the end of what it wrote there."""

    kind: ClassVar[str]

    def __init__(self, cause: str, standard_error: str = "") -> None:
        super().__init__(cause, standard_error)
        self.cause = cause
        self.standard_error = standard_error

    def __str__(self) -> str:
        return self.cause


class HangError(ProcessError):
    """No whole line came in time."""

    kind = "hang"


class CrashError(ProcessError):
    """It ended, or closed a stream, before it answered."""

    kind = "crash"


class FloodError(ProcessError):
    """It wrote more than an answer may hold."""

    kind = "flood"


class RubbishError(ProcessError):
    """What it wrote is not an answer."""

    kind = "rubbish"
