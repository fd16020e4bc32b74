"""ReGLiS, which learns a reduced grammar by local substitutability, and its polynomial variant.

ReGLiS: Coste, Garet and Nicolas 2014, PMLR 34, Algorithms 3 to 5.
ReGLiScore: Coste and Nicolas 2019, PMLR 93, Algorithms 1 and 2.

Figure 1 of the first paper reduces abcde in two ways:

>>> N1, N2, N3 = map(Nonterminal, ["N1", "N2", "N3"])
>>> P = {Rule(N1, tuple("bcd")), Rule(N2, tuple("de")), Rule(N3, tuple("abc"))}
>>> non_redundant_rhs(tuple("abcde"), P) == {("a", N1, "e"), (N3, N2)}
True
>>> K = set(map(tuple, ["abd", "acbd", "accbd"]))
>>> "acccccbd" in build(K, 1, 1), "acccccbd" in build_core(K, 1, 1)
(True, True)
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations, pairwise
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.languages.nonterminal import Nonterminal
from distlearn.spec.local import local_joined
from distlearn.spec.loops import from_text
from distlearn.spec.notation import class_names, nonterminal, splits, substrings
from distlearn.spec.substitutable import substitution_classes
from distlearn.words.word import Word, shortlex

PAPER_CONSULTED = True

Body: TypeAlias = tuple[Symbol, ...]
Path: TypeAlias = tuple[int, ...]
Edges: TypeAlias = Mapping[tuple[int, int], Symbol]
"""A parsing graph: the label of the edge between two positions of a right side."""


def irreducible(paths: Collection[Path]) -> list[Path]:
    """The paths of which no other uses a strict subset of the positions."""
    return [path for path in paths if not any(set(other) < set(path) for other in paths)]


def irreducible_paths(size: int, edges: Collection[tuple[int, int]]) -> list[Path]:
    """The irreducible paths from 0 to `size`."""
    walks = ((0, *inner, size) for n in range(size) for inner in combinations(range(1, size), n))
    return irreducible([walk for walk in walks if all(step in edges for step in pairwise(walk))])


def labeling(path: Path, E: Edges) -> Body:
    """The right side that a path spells."""
    return tuple(E[step] for step in pairwise(path))


def grammar(K: Collection[Word], starts: Iterable[Nonterminal], P: Iterable[Rule]) -> Grammar:
    """The grammar that has these rules."""
    # Mended: the papers' languages lack ε. Here it gets a start symbol that no other rule uses.
    empty = [Rule(nonterminal(()), ())] if () in K else []
    return Grammar([*sorted(starts), *(N for N, _ in empty)], [*sorted(P, key=repr), *empty])


def non_redundant_rhs(alpha: Body, P: Collection[Rule]) -> set[Body]:
    """ReGLiS, Algorithms 4 and 5: the labels of the irreducible paths of α's parsing graph."""
    # Mended: Algorithm 4 leaves out the edges for the symbols of α, which its figure has.
    E: dict[tuple[int, int], Symbol] = {(i, i + 1): symbol for i, symbol in enumerate(alpha)}
    spans = set(combinations(range(len(alpha) + 1), 2)) - {(0, len(alpha))}
    E |= {(i, j): N for i, j in spans for N, body in P if body == alpha[i:j]}
    return {labeling(path, E) for path in irreducible_paths(len(alpha), E)}


def build(K: Collection[Word], k: int, l: int, *, padded: bool = True) -> Grammar:
    """ReGLiS, Algorithm 3."""
    C_K = substitution_classes(K, local_joined(K, k, l, padded=padded))
    N = class_names(C_K)

    def is_K_prime(C: frozenset[Word]) -> bool:
        """Line 9: no class has a proper prefix of every member, or a proper suffix of every one."""
        prefixes = set.intersection(*({N[u] for u, _ in splits(y)} for y in C))
        suffixes = set.intersection(*({N[v] for _, v in splits(y)} for y in C))
        return len(C) > 1 and not prefixes and not suffixes

    # Mended: line 6 overwrites the start symbol if K lies in several classes. Each is a start here.
    starts = {N[w] for w in K if w}
    P_K = {Rule(N[y], y) for C in C_K if is_K_prime(C) or C & set(K) for y in C}
    P: set[Rule] = set()
    while P_K != P:
        P = P_K
        P_K = {Rule(A, beta) for A, alpha in P for beta in non_redundant_rhs(alpha, P)}
        # Reconstructed: the paper does not define Unify. We rename B to A everywhere, once the
        # round is over, and go on until no two nonterminals have the same right side.
        while same := {(A, B) for A, x in P_K for B, y in P_K if x == y and A < B}:
            A, B = min(same)
            starts = {A if X == B else X for X in starts}
            P_K = {
                Rule(A if X == B else X, tuple(A if Y == B else Y for Y in body)) for X, body in P_K
            }
    return grammar(K, starts, P_K)


def reduce_rhs(alpha: Word, R: Collection[Rule]) -> set[Body] | None:
    """ReGLiScore, Algorithm 2: the irreducible reductions of α, or None for FAIL."""
    if len(alpha) == 1:
        return {alpha}
    head = {body: A for A, body in R}

    # Mended: the paper's paths are lists of positions, and it fails on two for one span. Then no
    # sample would do for ac*bd, so here a path is its labels, and equal ones count as one. It is
    # reducible if a proper part of them is a right side, which keeps the algorithm polynomial.
    def is_reducible(path: Body) -> bool:
        spans = combinations(range(len(path) + 1), 2)
        return any(path[i:j] in head for i, j in spans if 1 < j - i < len(path))

    def irreducible_joins(w: Word) -> set[Body]:
        paths = {x + y for u, v in splits(w) for x in IPaths[u] for y in IPaths[v]}
        return {path for path in paths if not is_reducible(path)}

    IPaths: dict[Word, set[Body]] = {}
    for w in sorted(substrings({alpha}) - {alpha}, key=len):
        paths: set[Body] = irreducible_joins(w) if len(w) > 1 else {w}
        IPaths[w] = {(head[path],) for path in paths if path in head} or paths
        # Mended: line 24 spares every prefix and suffix, and the prose only the whole of α.
        if len(IPaths[w]) != 1:
            return None
    # Mended: the whole of α is not replaced by a head. That would hide the reductions that its own
    # head still lacks, so `build_core` looks at the heads instead.
    return irreducible_joins(alpha) or None


def build_core(S: Collection[Word], k: int, l: int) -> Grammar:
    """ReGLiScore, Algorithm 1. Where it fails, it gives the grammar that lists the sample."""
    trivial = Grammar([Nonterminal("S")], [Rule(Nonterminal("S"), w) for w in sorted(S)])
    C_S = substitution_classes(S, local_joined(S, k, l))
    N = class_names(C_S)
    P_S = {
        C for C in C_S if not set.intersection(*({(N[u], N[v]) for u, v in splits(y)} for y in C))
    }
    primes = {N[y] for C in P_S for y in C}
    # Mended: line 4 keeps the class of a lone letter, on which line 16 then fails. The prose drops
    # every class that has one member.
    kept = {y for C in C_S if (C in P_S and len(C) > 1) or C & set(S) for y in C}
    starts = {N[w] for w in S if w}
    R: set[Rule] = set()
    for alpha in sorted(kept, key=shortlex):
        # Mended: a start symbol that is not prime labels no edge, as it would compete with the
        # primes that make it up.
        reductions = reduce_rhs(alpha, {rule for rule in R if rule.head in primes})
        heads = {A for A, body in R if body in (reductions or ())}
        if reductions is None or len(heads) > 1:
            return trivial
        if heads <= {N[alpha]}:
            R |= {Rule(N[alpha], beta) for beta in reductions}
        elif N[alpha] in starts:
            # Mended: line 14 drops a rule that reduces to another nonterminal, which can lose a
            # word of the sample. That nonterminal becomes a start symbol too.
            starts |= heads
    if any(sum(A == B for B, _ in R) == 1 for A, _ in R if A not in starts):
        return trivial
    return grammar(S, starts, R)


# Reconstructed: the papers give no loop. These two use that of SGL.
def hypotheses(text: Iterable[Word], k: int, l: int, *, padded: bool = True) -> Iterator[Grammar]:
    """The grammar of ReGLiS after each word."""
    return from_text(lambda K: build(K, k, l, padded=padded), text)


def hypotheses_core(text: Iterable[Word], k: int, l: int) -> Iterator[Grammar]:
    """The grammar of ReGLiScore after each word."""
    return from_text(lambda S: build_core(S, k, l), text)
