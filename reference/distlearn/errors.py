"""Every error that the library raises on purpose."""


class DistlearnError(Exception):
    """The root of this library's errors. The message is one line, written for a user."""


class InputError(DistlearnError, ValueError):
    """A file, a value or an argument is malformed or ambiguous."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(cause, line, source)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        place = [self.source, None if self.line is None else f"line {self.line}", self.cause]
        return ": ".join(part for part in place if part is not None)


class LimitError(DistlearnError):
    """A job is past a stated limit. `parameter` names the argument that lifts it."""

    def __init__(self, cause: str, limit: int, parameter: str) -> None:
        super().__init__(cause, limit, parameter)
        self.cause = cause
        self.limit = limit
        self.parameter = parameter

    def explain(self, spelling: str) -> str:
        """The message, with the parameter spelt as the caller's users type it."""
        return f"{self.cause} (the limit is {self.limit:,}; raise it with {spelling})"

    def __str__(self) -> str:
        return self.explain(f"{self.parameter}=")
