"""Limits on many random draws. The first few show what all of them would take."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from distlearn.errors import InputError
from distlearn.languages.limits import MAX_LENGTH

Drawn = TypeVar("Drawn")

MAX_TOKENS = 50_000_000
_TOKENS_FOR_A_DRAW = 10  # an empty word takes as much memory as so many tokens
_FIRST_FEW = 200


def affordable(
    draw: Callable[[int], Sequence[Drawn]], count: int, cost: Callable[[Drawn], int], limit: int
) -> int:
    """About how many of `count` draws cost no more than `limit` together.

    >>> affordable(lambda count: ["abcd"] * count, 10**9, len, 1000)
    250
    """
    if count <= _FIRST_FEW or not (first := sum(map(cost, draw(_FIRST_FEW)))):
        return count
    return min(count, limit * _FIRST_FEW // first)


def held_draws(
    draw: Callable[[int], Sequence[Drawn]],
    count: int,
    size: Callable[[Drawn], int],
    noun: str = "word",
    mend: str = "lower the draws",
) -> Sequence[Drawn]:
    """The draws, unless they would not fit in memory."""
    if count * MAX_LENGTH > MAX_TOKENS:
        most = affordable(draw, count, lambda each: size(each) + _TOKENS_FOR_A_DRAW, MAX_TOKENS)
        if most < count:
            raise InputError(f"only about {most:,} such {noun}s fit in memory; {mend}")
    return draw(count)
