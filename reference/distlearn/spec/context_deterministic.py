"""Context-deterministic grammars from a minimally adequate teacher.

The class is that of Shirakawa and Yokomori (1993): whenever S ⇒* lAr, the nonterminal A derives
just the strings that (l, r) accepts. So one context names a nonterminal. The rule forms A → aB and
A → Ba are those that Clark and Yoshinaka (2016, section 6.1) add, to cover the regular languages.

>>> L = Grammar.from_text("S -> a S b | ε")
>>> def equivalence(G):
...     return min(set(G.words(6)) ^ set(L.words(6)), key=shortlex, default=None)
>>> *_, G = hypotheses("ab", L.__contains__, equivalence)
>>> list(G.words(12)) == list(L.words(12))
True
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.languages.nonterminal import Nonterminal
from distlearn.spec.loops import from_teacher
from distlearn.spec.notation import HOLE, Member, accepted, contexts, nonterminal, substrings
from distlearn.words.word import Context, Token, Word, shortlex

PAPER_CONSULTED = False


# Reconstructed: the whole construction is our own, made from the definition of the class.
@dataclass(frozen=True)
class Table:
    """The contexts F name nonterminals. The strings K refute rules, and include Σ and ε."""

    K: frozenset[Word]
    F: frozenset[Context]
    member: Member

    def column(self, c: Context) -> frozenset[Word]:
        """c◁ ∩ KK. Contexts with the same column have the same rules, and are one nonterminal."""
        return accepted([c], {u + v for u, v in product(self.K, self.K)}, self.member)


def make_grammar(T: Table) -> Grammar:
    """⟦c⟧ is meant to derive the strings that c accepts, and a letter to derive itself.

    Strings u and v of K refute ⟦c⟧ → X Y if X is meant to derive u and Y to derive v, and c rejects
    uv. The grammar has all the rules ⟦c⟧ → a, ε, ⟦d⟧⟦e⟧, a⟦d⟧ and ⟦d⟧a that nothing refutes.
    """
    V = {nonterminal(column): column for column in map(T.column, T.F)}
    meant: dict[Symbol, frozenset[Word]] = {A: V[A] & T.K for A in V}
    meant |= {a[0]: frozenset({a}) for a in T.K if len(a) == 1}
    P = {Rule(A, a) for A in V for a in V[A] if len(a) <= 1}
    P |= {
        Rule(A, (X, Y))
        for X, Y in product(meant, meant)
        if isinstance(X, Nonterminal) or isinstance(Y, Nonterminal)
        for strings in [{u + v for u, v in product(meant[X], meant[Y])}]
        for A in V
        if strings <= V[A]
    }
    return Grammar([nonterminal(T.column(HOLE))], sorted(P, key=str))


def refutations(T: Table, w: Word) -> Iterator[tuple[Word, Word]]:
    """Each substring uv of a negative counterexample, such that u and v refute a rule.

    There is one. Take a lowest node of a parse tree of w whose context rejects its yield.
    """
    G, named = make_grammar(T), [(nonterminal(T.column(c)), c) for c in T.F]

    def meant_for(u: Word) -> set[Symbol]:
        return {A for A, c in named if T.member(c.wrap(u))} | set(u if len(u) == 1 else ())

    for x in sorted(substrings([w], empty=True), key=shortlex):
        rejecting = {A for A, c in named if not T.member(c.wrap(x))}
        for u, v in ((x[:i], x[i:]) for i in range(len(x) + 1)):
            bodies = set(product(meant_for(u), meant_for(v)))
            if any(A in rejecting and body in bodies for A, body in G.rules):
                yield u, v


def hypotheses(
    alphabet: Iterable[Token],
    member: Member,
    equivalence: Callable[[Grammar], Word | None],
    choose: Callable[[Iterator[tuple[Word, Word]]], tuple[Word, Word]] = next,
) -> Iterator[Grammar]:
    """Each hypothesis in turn. `choose` picks one of the `refutations`."""

    def positive(T: Table, w: Word) -> Table:
        return replace(T, K=T.K | substrings([w]), F=T.F | contexts([w], empty=True))

    def negative(T: Table, w: Word) -> Table:
        return replace(T, K=T.K.union(choose(refutations(T, w))))

    start = Table(frozenset({(), *((a,) for a in alphabet)}), frozenset({HOLE}), member)
    return from_teacher(start, make_grammar, positive, negative, equivalence)
