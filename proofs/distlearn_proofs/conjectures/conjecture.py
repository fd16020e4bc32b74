"""A conjecture that has been read and checked, stored flat."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, cast

from distlearn import Language
from distlearn_proofs.conjectures.truth import CONNECTIVES
from distlearn_proofs.conjectures.vocabulary import (
    FUNCTIONS,
    Function,
    OwnPredicate,
    Sort,
    as_function,
)

VARIABLE, CONSTANT = "a variable", "a constant"
"""The names of leaves, which no function can have."""
UNWRITTEN = (0, 0)


class Node(NamedTuple):
    """A leaf, a connective or a call."""

    name: str
    sort: Sort
    arguments: tuple[int, ...]
    """Earlier nodes."""
    prepared: tuple[object, ...]
    """A variable's name, a constant's language, or what a function made of its options."""
    span: tuple[int, int]

    @property
    def constant(self) -> Language:
        """The language of a node that is a `CONSTANT`."""
        return cast(Language, self.prepared[0])


@dataclass(frozen=True)
class Conjecture:
    """The last node is the claim, made for all values of the variables."""

    text: str
    nodes: tuple[Node, ...]
    predicates: Mapping[str, OwnPredicate]
    """Those of the user's that it calls."""

    def variables(self, sort: Sort) -> list[str]:
        """Their names, sorted."""
        leaves = (node for node in self.nodes if node.name == VARIABLE and node.sort is sort)
        return sorted(str(node.prepared[0]) for node in leaves)

    @property
    def counts(self) -> tuple[int, int]:
        """The numbers of variables for languages and for words."""
        return len(self.variables(Sort.LANGUAGE)), len(self.variables(Sort.WORD))

    @property
    def premises(self) -> list[int]:
        """The nodes p, q, … of a claim `p implies q implies … implies r`."""
        found, node = [], self.nodes[-1]
        while node.name == "implies":
            found.append(node.arguments[0])
            node = self.nodes[node.arguments[1]]
        return found

    def functions(self) -> dict[str, Function]:
        """By the names that the nodes use."""
        own = {name: as_function(name, each) for name, each in self.predicates.items()}
        return {**FUNCTIONS, **own}

    def is_atom(self, node: Node) -> bool:
        """Whether it was written as one predicate, as `L != M` is."""
        if node.name in CONNECTIVES:
            return self.nodes[node.arguments[0]].span == UNWRITTEN
        return node.sort is Sort.STATEMENT and node.span != UNWRITTEN

    def spelling(self, node: Node) -> str:
        """The node as it was written, on one line."""
        return " ".join(self.text[slice(*node.span)].split())
