"""The library's errors, in the words of the command line."""

from distlearn import DistlearnError, LimitError
from distlearn.options import flag


def message_of(error: DistlearnError) -> str:
    """A limit is named by the flag that lifts it."""
    return error.explain(flag(error.parameter)) if isinstance(error, LimitError) else str(error)
