"""Membership queries about strings of characters."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from typing import TypeAlias

Ask: TypeAlias = Callable[[Sequence[str]], list[bool]]
"""Answers a batch. The oracle may run a batch in parallel, so independent queries go together."""


def accepted(ask: Ask, left: str, parts: Iterable[str], right: str) -> list[str]:
    """Those of the parts that fit the context."""
    given = list(parts)
    return list(compress(given, ask([left + part + right for part in given])))


def fits(ask: Ask, left: str, part: str, right: str) -> bool:
    """Whether the part fits the context."""
    return ask([left + part + right])[0]
