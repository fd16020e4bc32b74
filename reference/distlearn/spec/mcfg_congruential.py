"""Congruential multiple context-free grammars from a teacher (Yoshinaka and Clark 2010).

The paper is "Polynomial Time Learning of Some Multiple Context-Free Languages with a Minimally
Adequate Teacher", and this is its Algorithm 1, for the dimension p and the rank r.

Example 3 of the paper has a table for {aᵐbⁿcᵐdⁿ : m + n ≥ 1} whose grammar also derives ababcdcd:

>>> def member(w):
...     m, n = w.count("a"), w.count("b")
...     return "".join(w) == "a" * m + "b" * n + "c" * m + "d" * n != ""
>>> def tuples(*texts):
...     return frozenset(tuple(map(tuple, text.split(","))) for text in texts)
>>> K, X = tuples("abcd", "a,c", "b,d", "ab,cd", "aab,ccd"), tuples(",", "a,bc,d", "ab,cd,")
>>> make_grammar(Table(K, X, member, p=2, r=1)).accepts(["aabbccdd", "ababcdcd", "abcc"])
[True, True, False]
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeAlias

from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.rules import MultipleRule, Patterns, identity
from distlearn.spec.loops import from_teacher
from distlearn.spec.notation import Member, nonterminal
from distlearn.spec.tuples import (
    Children,
    Multicontext,
    Multiword,
    apply,
    cuts,
    decompositions,
    glue,
)
from distlearn.words.word import Word

PAPER_CONSULTED = True

HOLE: Multicontext = ((), ())


@dataclass(frozen=True)
class Table:
    """The tuples K and the contexts X, with the oracle that fills in the table."""

    K: frozenset[Multiword]
    X: frozenset[Multicontext]
    member: Member
    p: int
    r: int


def sub_multiwords(w: Word, p: int) -> set[Multiword]:
    """S≤p({w}). No component is empty, but two may touch."""
    # Mended: the paper leaves ε aside. As a counterexample it becomes a start symbol of its own.
    return {v for _, v in cuts([w], p, empty_gaps=True)} if w else {((),)}


def type_1(T: Table) -> set[tuple[Multiword, Patterns, Children]]:
    """⟦v⟧ → f(⟦v₁⟧, …, ⟦vₙ⟧) whenever v = f(v₁, …, vₙ) and all these tuples are in K."""
    return {(v, f, vs) for v in T.K for f, vs in decompositions(v, T.p, T.r) if T.K.issuperset(vs)}


def type_2(T: Table) -> set[tuple[Multiword, Multiword]]:
    """⟦u⟧ → ⟦v⟧ whenever L/u ∩ X = L/v ∩ X."""
    row = {v: {x for x in T.X if len(x) == len(v) + 1 and T.member(glue(x, v))} for v in T.K}
    K = T.K - {((),)}
    return {(u, v) for u, v in product(K, K) if len(u) == len(v) and row[u] == row[v]}


def make_grammar(T: Table) -> MultipleGrammar:
    """Gʳ(K, X, L), of section 3.2."""
    name = {v: nonterminal(v) for v in T.K}
    I = [name[v] for v in T.K if len(v) == 1 and T.member(v[0])]
    P = [MultipleRule(name[v], f, tuple(name[each] for each in vs)) for v, f, vs in type_1(T)]
    P += [MultipleRule(name[u], identity(len(u)), (name[v],)) for u, v in type_2(T)]
    return MultipleGrammar(sorted(I), sorted(P, key=str))


Step: TypeAlias = tuple[Multiword, Multiword, Patterns, Children, Children]
"""v, u, f, (v₁, …, vₙ), (u₁, …, uₙ): a rule of Type I for ⟦v⟧, with u = f(u₁, …, uₙ)."""


def parse(T: Table, w: Word) -> tuple[set[tuple[Multiword, Multiword]], list[Step]]:
    """Each v and each tuple u of w such that ⟦v⟧ derives u, and the steps of those derivations."""
    rules, II = defaultdict(list), type_2(T)
    for v, f, vs in type_1(T):
        rules[f].append((v, vs))
    steps = [
        (v, u, f, vs, us)
        for u in sub_multiwords(w, T.p)
        for f, us in decompositions(u, T.p, T.r)
        for v, vs in rules[f]
    ]
    derives: set[tuple[Multiword, Multiword]] = set()
    while True:
        used = [step for step in steps if derives.issuperset(zip(step[3], step[4], strict=True))]
        if not (new := {step[:2] for step in used} - derives):
            return derives, sorted(used, key=str)
        derives |= new | {(v0, u) for v0, v1 in II for v, u in new if v == v1}


def find_context(T: Table, w: Word) -> Iterator[Multicontext]:
    """Section 3.5: contexts that refute a rule of Type II, from a word that is wrongly derived.

    The paper lets it follow any derivation tree. This gives every possible result.
    """
    (derives, steps), II = parse(T, w), sorted(type_2(T))
    # In each call ⟦v⟧ derives u, and the context x accepts v and rejects u.
    calls: list[tuple[Multiword, Multiword, Multicontext]]
    calls = [(v, u, HOLE) for v, u in sorted(derives) if u == (w,) and T.member(v[0])]
    for v, u, x in calls:
        below = set()
        for f, vs, us in (step[2:] for step in steps if step[:2] == (v, u)):  # Case 1
            for k in range(len(vs)):
                x1 = around(x, f, vs[:k], len(vs[k]), us[k + 1 :])
                if T.member(glue(x1, vs[k])) and not T.member(glue(x1, us[k])):
                    below.add((vs[k], us[k], x1))
        for v1 in (v1 for v0, v1 in II if v0 == v):  # Case 2
            if T.member(glue(x, v1)):
                below.add((v1, u, x))
            else:
                yield x
        calls += sorted(below.difference(calls))


def around(x: Multicontext, f: Patterns, before: Children, m: int, after: Children) -> Multicontext:
    """x ⊙ f(v₁, …, □⟨m⟩, …, uₙ). The empty token stands for □."""
    pieces: list[Word] = [()]
    for token in glue(x, apply(f, (*before, (("",),) * m, *after))):
        pieces[-1:] = [(*pieces[-1], token)] if token else [pieces[-1], ()]
    return tuple(pieces)


def hypotheses(
    member: Member,
    equivalence: Callable[[MultipleGrammar], Word | None],
    p: int,
    r: int,
    choose: Callable[[Iterator[Multicontext]], Multicontext] = next,
) -> Iterator[MultipleGrammar]:
    """Algorithm 1: each hypothesis in turn. `choose` picks one result of `find_context`."""
    return from_teacher(
        Table(frozenset(), frozenset({HOLE}), member, p, r),
        make_grammar,
        lambda T, w: replace(T, K=T.K | sub_multiwords(w, p)),
        lambda T, w: replace(T, X=T.X | {choose(find_context(T, w))}),
        equivalence,
    )
