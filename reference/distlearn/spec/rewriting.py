"""SGL with a reduction system in place of a grammar.

Clark and Eyraud 2007, JMLR 8: section 5. The language is the words that some sequence of steps
rewrites to the axiom. A substitution graph is held as its components, since its edges may be
closed transitively (section 3).

The paper's system for the marked palindromes:

>>> T = build(set(map(tuple, ["c", "aca", "bcb", "abcba", "aacaa"])))
>>> T.axiom, [("".join(u), "".join(v)) for u, v in T.rules]
(('c',), [('aca', 'c'), ('bcb', 'c')])
"""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

from distlearn.rewriting.system import RewritingSystem
from distlearn.spec.loops import from_text
from distlearn.spec.notation import components
from distlearn.spec.substitutable import substitution_classes
from distlearn.words.word import Word, shortlex

PAPER_CONSULTED = True

Graph: TypeAlias = set[frozenset[Word]]
Rules: TypeAlias = Collection[tuple[Word, Word]]


def steps(w: Word, T: Rules) -> list[Word]:
    """Each lvr with w = lur and u ⊢ v in T. The leftmost comes first, and then the shortest u."""
    found = [(i, len(u), v) for u, v in T for i in range(len(w)) if w[i : i + len(u)] == u]
    return [w[:i] + v + w[i + n :] for i, n, v in sorted(found)]


def rewritings(word: Word, rules: Rules) -> set[Word]:
    """⊢*: every word that none or more steps lead to."""
    found: set[Word] = set()
    new = {word}
    while new:
        found |= new
        new = {v for w in new for v in steps(w, rules)} - found
    return found


def rules_of(SG: Graph) -> set[tuple[Word, Word]]:
    """u ⊢ v, from each node to the least node of its component."""
    return {(u, v) for X in SG for v in [min(X, key=shortlex)] for u in X if u != v}


def reduced(SG: Graph) -> Graph:
    """Section 5.2: replace a node lur by lvr, where u ⊢ v and lr ≠ ε, until there is none."""
    # Reconstructed: the paper fixes no order. We take the least node, and its leftmost step.
    while True:
        T = rules_of(SG)
        reductions = (
            (w, step)
            for w in sorted((w for X in SG for w in X), key=shortlex)
            for step in steps(w, [(u, v) for u, v in T if u != w])
        )
        if (reduction := next(reductions, None)) is None:
            return SG
        old, new = reduction
        # The new node inherits the edges of the old. If it is a node already, two components join.
        renamed = {frozenset(new if w == old else w for w in X) for X in SG}
        joined = components(renamed, lambda X, Y: not X.isdisjoint(Y))
        SG = {frozenset(w for X in each for w in X) for each in joined}


def build(D: Collection[Word]) -> RewritingSystem:
    """The rules of the irreducible graph, and an axiom."""
    # Mended: the paper's languages lack ε. Here a flag says whether it is a word.
    words = sorted(filter(None, D), key=shortlex)
    T = rules_of(reduced(substitution_classes(D)))
    # Reconstructed: the axiom is the least word of the language, which the learner cannot know.
    # We take the least word that the least word of the sample rewrites to.
    axiom = min(rewritings(words[0], T), key=shortlex) if words else ()
    for w in words:
        # Mended: before convergence, reducing the graph can cut a word of D off from the axiom.
        # One more rule connects it, from where its leftmost steps end if that is above the axiom.
        if axiom not in rewritings(w, T):
            end = w
            while further := steps(end, T):
                end = further[0]
            T.add((end if shortlex(end) > shortlex(axiom) else w, axiom))
    return RewritingSystem(axiom or None, T, () in D)


def hypotheses(text: Iterable[Word]) -> Iterator[RewritingSystem]:
    """Algorithm 2: the system is rebuilt whenever it rejects the new word."""
    return from_text(build, text)
