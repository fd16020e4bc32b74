"""What the JSON of several witnesses has in common."""

from collections.abc import Iterable
from typing import Self, TypeAlias

from distlearn import Nonterminal, Rule, Symbol
from distlearn.text import json_shapes
from distlearn.text.json_codec import Name, Shape

Tokens: TypeAlias = tuple[Name, ...]
Sides: TypeAlias = tuple[Tokens, Tokens]
"""A context."""


class Witness(Shape):
    """The JSON of one kind of witness."""

    @classmethod
    def read(cls, data: object) -> Self:
        """Check its shape."""
        return cls.decode(data, "witness")


def form_of(symbols: Iterable[json_shapes.Symbol]) -> tuple[Symbol, ...]:
    """Symbols as a grammar's JSON holds them."""
    return tuple(each.t or Nonterminal(each.n) for each in symbols)


def rule_of(saved: json_shapes.Rule) -> Rule:
    """A rule as a grammar's JSON holds it."""
    return Rule(Nonterminal(saved.head), form_of(saved.body))
