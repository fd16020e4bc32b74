"""The substitution graph learner, SGL.

Clark and Eyraud 2007, "Polynomial identification in the limit of substitutable context-free
languages", JMLR 8: Definition 8, and Algorithms 1 and 2.

The paper's Example 3 learns S → SS | a from {a, aa}:

>>> G = build({("a",), ("a", "a")})
>>> len(G.nonterminals), len(G.rules), "aaaaa" in G
(1, 2, True)
>>> ["aacbb" in G for G in hypotheses([tuple("c"), tuple("acb")])]
[False, True]
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.spec.loops import from_text
from distlearn.spec.notation import (
    class_names,
    components,
    cuts,
    nonterminal,
    splits,
    substrings,
    table,
)
from distlearn.words.word import Word

PAPER_CONSULTED = True

Joined: TypeAlias = Callable[[Word, Word], bool]
"""The edges of a substitution graph: whether there is evidence that two strings are congruent."""


def weakly_substitutable(D: Iterable[Word]) -> Joined:
    """u ≐ v (Definition 4): some context (l, r) has both lur and lvr in D."""
    C = table(cuts(D))
    return lambda u, v: u in C and v in C and not C[u].isdisjoint(C[v])


def substitution_classes(
    sample: Collection[Word], joined: Joined | None = None
) -> set[frozenset[Word]]:
    """The components of the substitution graph (Definition 8). Its nodes are Sub⁺ of the sample.

    Its edges are u ≐ v, unless a variant of the learner gives its own.
    """
    return components(substrings(sample), joined or weakly_substitutable(sample))


def build(sample: Collection[Word], joined: Joined | None = None) -> Grammar:
    """Algorithm 1: a nonterminal ⌈u⌉ for each component, with ⌈a⌉ → a and ⌈uv⌉ → ⌈u⌉⌈v⌉."""
    N = class_names(substitution_classes(sample, joined))
    P = {Rule(N[a], a) for a in N if len(a) == 1}
    P |= {Rule(N[w], (N[u], N[v])) for w in N for u, v in splits(w)}
    # Mended: the paper's languages lack ε. Here it gets a start symbol that no other rule uses.
    if () in sample:
        N[()] = nonterminal(())
        P.add(Rule(N[()], ()))
    # With u ≐ v, all the non-empty words of the sample share □, and so have one start symbol.
    return Grammar(sorted({N[w] for w in sample}), sorted(P, key=repr))


def hypotheses(text: Iterable[Word]) -> Iterator[Grammar]:
    """Algorithm 2: the grammar is rebuilt whenever it rejects the new word."""
    return from_text(build, text)
