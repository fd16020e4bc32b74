"""The learner of substitutable simple context-free tree languages.

Kasprzik and Yoshinaka 2011. A tree language is substitutable for rank r if, for each k ≤ r, two
k-stubs that share one k-environment share all of them.

Two trees give f(aⁿ(c), bⁿ(d)), which no regular tree grammar generates:

>>> G = build([Term.from_text("f(c, d)"), Term.from_text("f(a(c), b(d))")], 2)
>>> "f(a(a(c)), b(b(d)))" in G, "f(a(a(c)), b(d))" in G
(True, False)
"""

# Reconstructed: all of this file is SGL, with stubs for substrings and environments for contexts.

from collections.abc import Collection, Iterable, Iterator

from distlearn.spec.loops import from_text
from distlearn.spec.notation import class_names, sharing, table
from distlearn.spec.stubs import (
    X1,
    Nested,
    call,
    compose,
    cuts,
    decompositions,
    flat,
    nested,
    rank,
    renumbered,
)
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.rules import TreeRule
from distlearn.trees.term import Term

PAPER_CONSULTED = False


def stub_classes(sample: Iterable[Term], rank: int) -> set[frozenset[Nested]]:
    """The components of the graph that joins two stubs when they share an environment."""
    return sharing(table(cuts([nested(tree.symbols) for tree in sample], rank)))


def build(D: Collection[Term], r: int) -> TreeGrammar:
    """⌈f(x₁, …, xₖ)⌉ → f(x₁, …, xₖ) and ⌈s₁ ∘ᵢ s₂⌉ → ⌈s₁⌉ ∘ᵢ ⌈s₂⌉, for ranks up to r."""
    N = class_names(stub_classes(D, r))

    def named(s: Nested) -> Nested:
        """⌈s⌉(x₁, …, xₖ). A bare variable stays as it is."""
        return X1 if isinstance(s.label, int) else call(N[renumbered(s)], rank(s))

    P = {(s, s) for s in N if s == call(s.label, len(s.children))}
    P |= {(s, compose(named(s1), i, named(s2))) for s in N for s1, i, s2 in decompositions(s, r)}
    # A terminal with more than r children is no stub by itself, so it stays in the rule.
    P |= {
        (s, renumbered(Nested(s.label, tuple(map(named, s.children)))))
        for s in N
        if len(s.children) > r
    }
    rules = {TreeRule(N[s], flat(body)) for s, body in P}
    return TreeGrammar(sorted({N[nested(tree.symbols)] for tree in D}), sorted(rules, key=repr))


def hypotheses(text: Iterable[Term], r: int) -> Iterator[TreeGrammar]:
    """The grammar is rebuilt whenever it rejects the new tree."""
    return from_text(lambda D: build(D, r), text)
