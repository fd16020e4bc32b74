"""The linear equations that a sample puts on arities, in echelon form over the integers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import gcd
from typing import TypeAlias

from distlearn.work import Budget

Equation: TypeAlias = dict[int, int]
"""Non-zero coefficients, by the number of a token or by `ONE`. The terms add up to 0."""

ONE = -1


def arity_equations(words: Sequence[Sequence[int]]) -> Iterator[Equation]:
    """A word's last token has arity 0, and each token but its first fills one place."""
    yield from ({last: 1} for last in sorted({word[-1] for word in words}))
    for word in words:
        yield {**Counter(word), ONE: 1 - len(word)} if len(word) > 1 else {word[0]: 1}


def echelon(equations: Iterable[Equation], work: Budget) -> dict[int, Equation] | None:
    """Equations that each give one arity from earlier ones, or None if they contradict.

    >>> echelon(arity_equations([[0, 1, 2], [1]]), Budget(100, ""))
    {1: {1: 1}, 2: {2: 1}, 0: {0: 1, -1: -2}}
    """
    solved: dict[int, Equation] = {}
    for row in equations:
        while row and (last := max(row)) in solved:
            other = solved[last]
            work.spend(len(row) + len(other))
            terms = {
                n: row.get(n, 0) * other[last] - other.get(n, 0) * row[last] for n in row | other
            }
            common = gcd(*terms.values())
            row = {n: value // common for n, value in terms.items() if value}
        if row:
            if last == ONE:
                return None
            solved[last] = row
    return solved
