"""The JSON of the evidence about ambiguity. It is imported only to read some."""

from typing import Annotated

from msgspec import Meta

from distlearn import Nonterminal, Rule, Symbol
from distlearn.text import json_shapes
from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Index, Word
from distlearn_proofs.certificates.ambiguity.items import Item, ItemTable

_MOST_LOOKAHEAD = 8  # the number of lookaheads is exponential in their length


def symbol(saved: json_shapes.Symbol) -> Symbol:
    """A terminal or a nonterminal."""
    return saved.t or Nonterminal(saved.n)


class SavedItem(Shape):
    head: str
    """Empty for the root above the start symbols."""
    body: list[json_shapes.Symbol]
    dot: Index


def rule(saved: json_shapes.Rule | SavedItem) -> Rule:
    """The rule that was saved, alone or in an item."""
    return Rule(Nonterminal(saved.head), tuple(map(symbol, saved.body)))


class WithItems(Shape):
    items: list[SavedItem]

    def table(self) -> ItemTable:
        """The items, which the rest of the certificate names by number."""
        return ItemTable(enumerate(Item(rule(each), each.dot) for each in self.items))


class State(Shape):
    kernel: list[tuple[Index, list[Word]]]
    goto: list[tuple[json_shapes.Symbol, Index]]


class LrTable(WithItems):
    k: Annotated[int, Meta(ge=1)]
    mirrored: bool
    states: list[State]

    def __post_init__(self) -> None:
        if self.k > _MOST_LOOKAHEAD:
            raise ValueError(f"must have a k of at most {_MOST_LOOKAHEAD}")


class Noncanonical(WithItems):
    depth: Annotated[int, Meta(ge=1)]
    pairs: list[tuple[tuple[Index, ...], tuple[Index, ...], bool]]


class Weighting(Shape):
    weights: dict[Name, int]
    least: dict[Name, int]
    most: dict[Name, int]


class Approximation(Shape):
    supersets: dict[Name, object]
    weightings: list[Weighting]


class Trees(Shape):
    word: Word
    trees: tuple[list[json_shapes.Rule], list[json_shapes.Rule]]
    stubs: tuple[json_shapes.Rule, ...] = ()
