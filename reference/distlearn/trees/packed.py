"""Stubs and environments as strings with one character for each node, in preorder.

A k-stub is a tree with the variables x₁, …, xₖ among its leaves, once each and in that order, so
one character serves for them all. A k-environment is a tree with one hole, which has k children.
"""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeAlias

from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.preorder import RankedSymbol, subtree_ends
from distlearn.trees.rules import Body, Node
from distlearn.trees.term import Term

Stub: TypeAlias = str
Environment: TypeAlias = tuple[str, ...]
"""What comes before the hole, each of its children, and what comes after them."""
Shape: TypeAlias = str
"""A stub that may have holes: a rule's body, with a hole for each nonterminal."""

VARIABLE: Stub = "\0"
EMPTY_ENVIRONMENT: Environment = ("", "")
MAX_RANK = 100
"""The largest rank of a hole. A node with more children has too many stubs to list."""

_MARK, _FIRST_SYMBOL = "\x7f", 0x80


class Signature:
    """A ranked alphabet. Packed trees of one size sort as `TREES` sorts them."""

    def __init__(self, symbols: Iterable[RankedSymbol]) -> None:
        self.letter_of = dict(
            zip(sorted(set(symbols)), map(chr, count(_FIRST_SYMBOL)), strict=False)
        )
        self.symbol_of = {letter: symbol for symbol, letter in self.letter_of.items()}
        self.arity_of = {VARIABLE: 0, **_HOLES}
        self.arity_of |= {letter: arity for (_, arity), letter in self.letter_of.items()}
        self.widest = max((arity for _, arity in self.letter_of), default=0)

    def pack(self, term: Term) -> Stub:
        """The tree, as a 0-stub."""
        return "".join(map(self.letter_of.__getitem__, term.symbols))

    def unpack(self, tree: Stub) -> Term:
        """The inverse of `pack`."""
        return Term.unchecked(tuple(map(self.symbol_of.__getitem__, tree)))

    def ends(self, shape: Shape) -> list[int]:
        """For each node, the position just after its last descendant."""
        return subtree_ends(list(map(self.arity_of.__getitem__, shape)))

    def body(self, shape: Shape, children: Iterable[Nonterminal] = ()) -> Body:
        """The shape, with these nonterminals in its holes."""
        names, numbers = iter(children), count(1)

        def other(letter: str) -> Node:
            return (next(numbers), 0) if letter == VARIABLE else (next(names), _HOLES[letter])

        return tuple([self.symbol_of.get(letter) or other(letter) for letter in shape])


def hole(rank: int) -> Shape:
    """The character of a hole with so many children."""
    return chr(1 + rank)


_HOLES = {hole(rank): rank for rank in range(MAX_RANK + 1)}
is_hole = _HOLES.__contains__


def rank_of(stub: Stub) -> int:
    """Its number of variables."""
    return stub.count(VARIABLE)


def stub_order(stub: Stub) -> tuple[int, Stub]:
    """The sort key of a stub. Its size does not count its variables."""
    return len(stub) - stub.count(VARIABLE), stub


def glue(environment: Environment, stub: Stub) -> Stub:
    """e ⊙ s: the stub at the hole, with the hole's children for its variables."""
    if len(environment) == len(EMPTY_ENVIRONMENT):
        return stub.join(environment)
    return environment[0] + "".join(map(str.__add__, stub.split(VARIABLE), environment[1:]))


def with_hole(environment: Environment) -> Shape:
    """The environment as one tree."""
    rank = len(environment) - len(EMPTY_ENVIRONMENT)
    return environment[0] + hole(rank) + "".join(environment[1:])


def composed(outer: Stub, place: int, inner: Stub) -> Stub:
    """outer ∘ᵢ inner: the inner stub for the variable that has `place` others before it."""
    at = len(outer) - len(outer.split(VARIABLE, place + 1)[-1])
    return outer[: at - 1] + inner + outer[at:]


def marker(rank: int) -> Stub:
    """Stands in for a stub, so that `around_marker` can find where it ended up."""
    return VARIABLE.join([_MARK] * (rank + 1))


def around_marker(tree: Stub) -> Environment:
    """The environment of the one `marker` in a tree."""
    return tuple(tree.split(_MARK))


def stub_between(tree: Stub, bounds: Sequence[int]) -> Stub:
    """The stub that `bounds` cut out of a tree.

    They are its start, the start and the end of each subtree that is cut off, and its end.
    """
    return VARIABLE.join([tree[bounds[at] : bounds[at + 1]] for at in range(0, len(bounds), 2)])


def environment_around(tree: Stub, bounds: Sequence[int]) -> Environment:
    """The rest of the tree, for the same `bounds`."""
    inner = [tree[bounds[at] : bounds[at + 1]] for at in range(1, len(bounds) - 1, 2)]
    return tree[: bounds[0]], *inner, tree[bounds[-1] :]
