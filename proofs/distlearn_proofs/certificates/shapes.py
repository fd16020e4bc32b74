"""The JSON of the certificates about rules and probabilities. It is imported only to read one."""

import re
from decimal import Decimal
from fractions import Fraction

from distlearn import InputError, Nonterminal
from distlearn.context_free.inclusion import Form
from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Index, Symbol, Word

_DIGITS = "[0-9]{1,50000}"


class Nts(Shape):
    images: dict[Name, list[Symbol]]
    joins: list[tuple[list[list[Symbol]], list[list[Symbol]]]]


class VerySimple(Shape):
    grammar: object
    equivalence: dict[str, object]


class Consistency(Shape):
    weights: dict[Name, str]
    lengths: dict[Name, str]
    expected_length: str


class Suffix(Shape):
    states: tuple[Index, Index]
    suffix: Word


class Suffixes(Shape):
    mu: str
    suffixes: list[Suffix]


def form(symbols: list[Symbol]) -> Form:
    """The symbols that were saved."""
    return tuple(each.t or Nonterminal(each.n) for each in symbols)


def number(text: str) -> Fraction:
    """Decimal, unlike int, reads any number of digits."""
    if not re.fullmatch(rf"{_DIGITS}(\.[0-9]{{1,20}}|/(?!0){_DIGITS})?", text):
        raise InputError(f"a weight is written as 2, 0.5 or 1/3, not {text!r:.40}")
    above, _, below = text.partition("/")
    return Fraction(Decimal(above)) / Fraction(Decimal(below or 1))
