"""Ranked trees, as a kind of example."""

from collections.abc import Iterable, Iterator
from typing import cast

from distlearn.errors import InputError
from distlearn.languages.kind import Kind, Order
from distlearn.text.json_data import Json
from distlearn.trees import term_files
from distlearn.trees.preorder import RankedSymbol, children_of, subtree_ends
from distlearn.trees.term import Term


class Trees(Kind[Term]):
    """Terms, by their number of nodes and then by their symbols in preorder.

    >>> TREES.parse("( (S (NP she) (VP runs)) )")
    [Term.from_text('S(NP(she), VP(runs))')]
    """

    noun = "tree"
    unit = "node"

    def of(self, value: object) -> Term:
        if isinstance(value, str):
            return Term.from_text(value)
        if not isinstance(value, Term):
            raise InputError(f"a tree is a Term, or text such as 'f(a, b)', not {value!r:.60}")
        return value

    def parse(self, text: str) -> list[Term]:
        return list(map(Term, term_files.read(text)))

    def order(self, example: Term) -> Order:
        spelling = [each for label, arity in example.symbols for each in (label, f"{arity:09}")]
        return len(example), tuple(spelling)

    def size(self, example: Term) -> int:
        return len(example)

    def to_data(self, example: Term) -> Json:
        return example.symbols

    def from_data(self, data: Json) -> Term:
        return Term(cast(Iterable[RankedSymbol], data))

    def smaller(self, example: Term) -> Iterator[Term]:
        """With one of a node's children in its place."""
        symbols = example.symbols
        ends = subtree_ends([arity for _, arity in symbols])
        for node, end in enumerate(ends):
            for child in children_of(node, ends):
                yield Term.unchecked(symbols[:node] + symbols[child : ends[child]] + symbols[end:])


TREES = Trees()
