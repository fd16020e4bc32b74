"""The dual learner of conjunctive grammars that have the strong k-finite context property.

After Yoshinaka 2015. It is the dual learner of `primal_dual`, with one more kind of rule.

Here the target is (a|b)d ∪ (b|c)e ∪ bf. What fits □f is what fits both □d and □e:

>>> from distlearn.spec.notation import nonterminal
>>> L = [tuple(w) for w in ("ad", "bd", "be", "ce", "bf")]
>>> *_, G = hypotheses(L, L.__contains__, k=1, r=0)
>>> d, e, f = (nonterminal(("dual", {Context((), (marker,))})) for marker in "def")
>>> ConjunctiveRule(f, ((d,), (e,))) in G.rules, set(G.words(4)) == set(L)
(True, True)
"""

# Reconstructed: the paper was not consulted. A summary of it says that it extends the dual learner,
# with sets of contexts as nonterminals. The test of a conjunction is our own.

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.rules import ConjunctiveRule
from distlearn.spec import loops
from distlearn.spec.notation import Member
from distlearn.spec.primal_dual import Nonterminals, dual, filled, initial, productions, strings
from distlearn.words.word import Context, Word

PAPER_CONSULTED = False


def conjunctions(N: Nonterminals[Word, Context]) -> list[ConjunctiveRule]:
    """⟦C⟧ → ⟦C₁⟧ & ⟦C₂⟧ if C₁◁ ∩ C₂◁ ∩ K ⊆ C◁, where K holds the substrings of D."""
    return [
        ConjunctiveRule(X, ((X1,), (X2,)))
        for X in sorted(N)
        for X1, X2 in combinations(sorted(N), 2)
        if N[X1].Str & N[X2].Str <= N[X].Str
    ]


def build(
    D0: Collection[Word], D: Collection[Word], member: Member, k: int, r: int
) -> ConjunctiveGrammar:
    """The dual grammar, for sets of up to k contexts and rules of rank r, and its conjunctions."""
    F = strings(member, r)
    N = dual(F, D0, D, k)
    P = [
        ConjunctiveRule(X0, (filled(w, [(X,) for X in Xs]),)) for X0, w, Xs in productions(F, N, D0)
    ]
    return ConjunctiveGrammar(initial(F, N), P + conjunctions(N))


def hypotheses(
    text: Iterable[Word], member: Member, k: int, r: int
) -> Iterator[ConjunctiveGrammar]:
    """The hypothesis after each word."""
    return loops.from_text_and_queries(lambda D0, D: build(D0, D, member, k, r), text)
