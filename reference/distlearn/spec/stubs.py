"""Stubs and environments, which are to trees what substrings and contexts are to words.

A k-stub is a tree whose leaves include x₁, …, xₖ once each, from left to right. A k-environment
is a tree with one hole, which has k children. Trees are nested here, which suits small ones only.

>>> tree = nested(Term.from_text("f(a, g(b))").symbols)
>>> all(glue(e, s) == tree for e, s in cuts([tree], 2))
True
>>> len(cuts([tree], 0)), len(cuts([tree], 1)), len(cuts([tree], 2))
(4, 8, 10)
"""

# Reconstructed: these are the usual definitions for simple context-free tree grammars. The paper
# of Kasprzik and Yoshinaka (2011) was not consulted.

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.rules import Body
from distlearn.trees.term import Term

HOLE = Nonterminal("□")


class Nested(NamedTuple):
    """A tree, a stub or an environment. The label i is the variable xᵢ, from 1."""

    label: str | Nonterminal | int
    children: tuple["Nested", ...] = ()


X1 = Nested(1)
"""The bare stub x₁, which plays the part of ε."""


def nested(nodes: Body) -> Nested:
    """The tree that has these nodes in preorder, as a `Term` or a `TreeRule` holds them."""
    rest = iter(nodes)

    def take() -> Nested:
        label, arity = next(rest)
        return Nested(label, tuple([take() for _ in range(arity)]))

    return take()


def flat(tree: Nested) -> Body:
    """The inverse of `nested`."""
    return ((tree.label, len(tree.children)), *[node for c in tree.children for node in flat(c)])


def term_of(tree: Nested) -> Term:
    """A tree of terminals as a `Term`."""
    return Term((str(label), arity) for label, arity in flat(tree))


def rank(stub: Nested) -> int:
    """The k of a k-stub."""
    return sum(isinstance(label, int) for label, _ in flat(stub))


def call(label: str | Nonterminal | int, k: int) -> Nested:
    """label(x₁, …, xₖ). With the label `HOLE` and k = 0 it is the empty environment."""
    return Nested(label, tuple(Nested(i) for i in range(1, k + 1)))


def plug(stub: Nested, arguments: Sequence[Nested]) -> Nested:
    """stub[x₁ := t₁, …, xₖ := tₖ]."""
    if isinstance(stub.label, int):
        return arguments[stub.label - 1]
    return Nested(stub.label, tuple(plug(child, arguments) for child in stub.children))


def glue(environment: Nested, stub: Nested) -> Nested:
    """e ⊙ s: the stub takes the place of the hole, and the hole's children that of x₁, …, xₖ."""
    if environment.label == HOLE:
        return plug(stub, environment.children)
    return Nested(environment.label, tuple(glue(child, stub) for child in environment.children))


def compose(outer: Nested, i: int, inner: Nested) -> Nested:
    """outer ∘ᵢ inner: `inner` takes the place of the variable that has i others to its left."""
    return renumbered(plug(outer, [inner if j == i else X1 for j in range(rank(outer))]))


def cuts(D: Iterable[Nested], r: int, *, empty: bool = False) -> set[tuple[Nested, Nested]]:
    """Each k-environment e and k-stub s with e ⊙ s in D, for k ≤ r. With `empty`, s may be x₁."""
    return {
        (glue(around, Nested(HOLE, below)), renumbered(top))
        for tree in D
        for around, subtree in _subtrees(tree)
        for top, below in _tops(subtree)
        if len(below) <= r and (empty or top != X1)
    }


def decompositions(stub: Nested, r: int, *, empty: bool = False) -> set[tuple[Nested, int, Nested]]:
    """Each s₁, i and s₂ with s₁ ∘ᵢ s₂ = stub and ranks up to r. With `empty`, either may be x₁."""
    return {
        (outer, i, inner)
        for top, below in _tops(stub)
        for outer in [renumbered(top)]
        for i, inner in enumerate(map(renumbered, below))
        if max(len(below), rank(inner)) <= r and (empty or X1 not in (outer, inner))
        if compose(outer, i, inner) == stub
    }


def _subtrees(tree: Nested) -> Iterator[tuple[Nested, Nested]]:
    """Each subtree, after the tree that has a hole in its place."""
    yield Nested(HOLE), tree
    for at, child in enumerate(tree.children):
        for around, subtree in _subtrees(child):
            children = (*tree.children[:at], around, *tree.children[at + 1 :])
            yield Nested(tree.label, children), subtree


def _tops(tree: Nested) -> Iterator[tuple[Nested, tuple[Nested, ...]]]:
    """The tree with x₁ in the place of some disjoint subtrees, and those subtrees."""
    yield X1, (tree,)
    if not isinstance(tree.label, int):
        for choice in product(*map(_tops, tree.children)):
            below = tuple(each for _, own in choice for each in own)
            yield Nested(tree.label, tuple(top for top, _ in choice)), below


def renumbered(stub: Nested) -> Nested:
    """With x₁, x₂, … from left to right for its variables."""
    numbers = count(1)
    nodes = flat(stub)
    return nested(tuple((next(numbers), 0) if isinstance(x, int) else (x, n) for x, n in nodes))
