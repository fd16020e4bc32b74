"""The finite kernel and finite environment learners of simple context-free tree grammars.

After Kasprzik and Yoshinaka, "Distributional Learning of Simple Context-Free Tree Grammars" (2011).
They are PRIMAL and DUAL of `primal_dual`, on the stubs and environments of rank at most r. The bare
x₁ is a stub here, as ε is a substring there.

The chains aⁿ(c(bⁿ(#))) are not a regular tree language. Both learners find them:

>>> L = TreeGrammar.from_text("S -> A(#)\\nA(x1) -> a(A(b(x1))) | c(x1)")
>>> for p, q in (1, 0), (0, 1):
...     *_, G = hypotheses(L.examples(6), L.__contains__, p=p, q=q, r=1)
...     print(list(G.examples(10)) == list(L.examples(10)))
True
True
"""

# Reconstructed: the paper was not consulted. This is the general construction, with the rules of
# the usual normal form for these grammars.

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from distlearn.languages.nonterminal import Nonterminal
from distlearn.spec import loops, stubs
from distlearn.spec.primal_dual import Formalism, dual, initial, primal, productions
from distlearn.spec.stubs import X1, Nested, call, compose, flat, nested, plug, rank, renumbered
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.rules import TreeRule
from distlearn.trees.term import Term

PAPER_CONSULTED = False


def slot(i: int, stub: Nested) -> Nested:
    """Bᵢ(x₁, …, xₖ): the place of a rule's child number i, from 0, which derives this k-stub."""
    return call(Nonterminal(str(i)), rank(stub))


def apply(f: Nested, children: Sequence[Nested]) -> Nested:
    """The right side f, with a stub in each slot."""
    below = tuple(apply(each, children) for each in f.children)
    if isinstance(f.label, Nonterminal):
        return plug(children[int(f.label.name)], below)
    return Nested(f.label, below)


def decompositions(s: Nested, r: int) -> Iterator[tuple[Nested, tuple[Nested, ...]]]:
    """The right sides x₁, f(x₁, …, xₖ) and B ∘ᵢ C that give s, each with its children's stubs."""
    if s in (X1, call(s.label, len(s.children))):
        yield s, ()
    for outer, i, inner in stubs.decompositions(s, r):
        yield compose(slot(0, outer), i, slot(1, inner)), (outer, inner)
    # Mended: the normal form needs r to be at least the rank of every terminal. A terminal of a
    # higher rank stays in a rule f(B₁(…), …, Bₘ(…)), so that every example can be generated.
    if len(s.children) > r:
        below = tuple(renumbered(t) for t in s.children if renumbered(t) != X1)
        slots = (slot(i, t) for i, t in enumerate(below))
        f = Nested(s.label, tuple(X1 if renumbered(t) == X1 else next(slots) for t in s.children))
        yield renumbered(f), below


def trees(member: Callable[[Term], bool], r: int) -> Formalism[Term, Nested, Nested, Nested]:
    """Simple context-free tree grammars whose nonterminals have at most r arguments."""
    return Formalism(
        cuts=lambda D: stubs.cuts([nested(t.symbols) for t in D], r, empty=True),
        decompositions=lambda s: decompositions(s, r),
        apply=apply,
        fits=lambda e, s: member(stubs.term_of(stubs.glue(e, s))),
        sort=rank,
        hole=Nested(stubs.HOLE),
        example_sort=0,
    )


def build(
    D0: Collection[Term],
    D: Collection[Term],
    member: Callable[[Term], bool],
    p: int,
    q: int,
    r: int,
) -> TreeGrammar:
    """A nonterminal is up to p stubs, or up to q environments, of one rank."""
    F = trees(member, r)
    N = primal(F, D0, D, p) | dual(F, D0, D, q)
    P = [
        TreeRule(X0, flat(apply(f, [call(X, N[X].sort) for X in Xs])))
        for X0, f, Xs in productions(F, N, D0)
    ]
    return TreeGrammar(initial(F, N), P)


def hypotheses(
    text: Iterable[Term], member: Callable[[Term], bool], p: int, q: int, r: int
) -> Iterator[TreeGrammar]:
    """The hypothesis after each tree. The primal learner has q = 0, and the dual one p = 0."""
    return loops.from_text_and_queries(lambda D0, D: build(D0, D, member, p, q, r), text)
