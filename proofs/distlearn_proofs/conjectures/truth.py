"""Truth where some languages are seen only in a window."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import NamedTuple

from distlearn.work import UndecidedError
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict


class Truth(IntEnum):
    """Kleene's three values, with the middle one split by what the window suggests."""

    FALSE = -2
    SEEMS_FALSE = -1
    UNDECIDED = 0
    SEEMS_TRUE = 1
    TRUE = 2

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Finding(NamedTuple):
    """The truth of a statement, with the witness that it is false or the reason for a doubt."""

    truth: Truth
    evidence: Evidence | str | None = None


CONNECTIVES: Mapping[str, Callable[..., int]] = {
    "not": lambda p: -p,
    "and": min,
    "or": max,
    "implies": lambda p, q: max(-p, q),
    "iff": lambda p, q: min(max(-p, q), max(-q, p)),
}
SETTLED_BY = {
    ("and", Truth.FALSE): Truth.FALSE,
    ("or", Truth.TRUE): Truth.TRUE,
    ("implies", Truth.FALSE): Truth.TRUE,
}
"""A left side that settles a connective, whose right side is then not looked at."""


def finding_of(verdict: Verdict[Evidence]) -> Finding:
    """A check that only holds makes its claim seem true."""
    if verdict.outcome is Outcome.UNKNOWN:
        raise UndecidedError(verdict.reason)
    if verdict.outcome is Outcome.REFUTED:
        return Finding(Truth.FALSE, verdict.witness)
    return Finding(Truth.TRUE if verdict.outcome is Outcome.PROVED else Truth.SEEMS_TRUE)
