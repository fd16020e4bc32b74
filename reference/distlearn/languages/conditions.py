"""Linear conditions on how often each token occurs in a word."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from distlearn.errors import InputError
from distlearn.words.word import Token


class Relation(StrEnum):
    """How a sum compares with a constant."""

    EQUAL = "="
    UNEQUAL = "!="
    LESS = "<"
    AT_MOST = "<="
    GREATER = ">"
    AT_LEAST = ">="


_COMPARE: Mapping[Relation, Callable[[int, int], bool]] = {
    Relation.EQUAL: operator.eq,
    Relation.UNEQUAL: operator.ne,
    Relation.LESS: operator.lt,
    Relation.AT_MOST: operator.le,
    Relation.GREATER: operator.gt,
    Relation.AT_LEAST: operator.ge,
}


@dataclass(frozen=True, init=False, order=True)
class Condition:
    """Σ coefficient · |w|token stands in `relation` to `constant`.

    >>> Condition({"a": 1, "b": -2}, Relation.AT_MOST, 1).holds({"a": 3, "b": 1})
    True
    """

    coefficients: tuple[tuple[Token, int], ...]
    """Sorted by token."""
    relation: Relation
    constant: int

    def __init__(
        self, coefficients: Mapping[Token, int], relation: Relation, constant: int = 0
    ) -> None:
        if not (
            isinstance(coefficients, Mapping)
            and all(isinstance(token, str) and token for token in coefficients)
            and all(type(number) is int for number in (*coefficients.values(), constant))
            and relation in list(Relation)
        ):
            raise InputError(
                "a condition takes a mapping from non-empty tokens to whole numbers, "
                f"one of {' '.join(Relation)}, and a whole number"
            )
        object.__setattr__(self, "coefficients", tuple(sorted(coefficients.items())))
        object.__setattr__(self, "relation", Relation(relation))
        object.__setattr__(self, "constant", constant)

    def holds(self, counts: Mapping[Token, int]) -> bool:
        """Whether a word with these counts meets it."""
        total = sum(factor * counts.get(token, 0) for token, factor in self.coefficients)
        return _COMPARE[self.relation](total, self.constant)

    def may_hold(self, least: int, most: int) -> bool:
        """Whether some sum from `least` to `most` meets it."""
        nearest = min(max(least, self.constant), most)
        compare = _COMPARE[self.relation]
        return any(compare(total, self.constant) for total in (least, nearest, most))
