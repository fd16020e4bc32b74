"""The strong learner, A_SGOLD, whose nonterminals are the prime congruence classes.

Clark 2013, "Learning trees from strings: a strong learning algorithm for some context-free
grammars", JMLR 14: section 6, and Algorithms 2 and 3.

The paper's grammar for equally many a's and b's has three primes, ten rules, and these parses:

>>> G = build(set(map(tuple, ["ab", "ba", "abab", "abba", "baba", "bbaa"])))
>>> len(G.nonterminals) - 1, len(G.rules), [G.count_trees(w) for w in ("abab", "abba", "aabb")]
(3, 10, [5, 3, 2])
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.languages.nonterminal import Nonterminal
from distlearn.spec import substitutable
from distlearn.spec.notation import contexts_of, nonterminal, splits, substrings
from distlearn.words.word import Context, Word, context_order, shortlex

PAPER_CONSULTED = True

Class: TypeAlias = frozenset[Word]
S = Nonterminal("S")


def least(X: Class) -> Word:
    """The member that names a class."""
    return min(X, key=shortlex)


def set_product(factors: Sequence[Class]) -> Class:
    """X₁⋯Xₙ."""
    return frozenset(sum(words, ()) for words in product(*factors))


def context_of(u: Word, D: Collection[Word]) -> Context:
    """The context in which other strings are tested for congruence with u."""
    # Reconstructed: the paper takes any context of u in D. We take the least.
    return min(contexts_of(u, D), key=context_order)


def observed_classes(D: Collection[Word]) -> set[Class]:
    """The partition of Sub⁺(D): v goes with u if the weak grammar accepts it in u's context."""
    weak = substitutable.build(D)
    c = {u: context_of(u, D) for u in substrings(D)}
    # Reconstructed: before convergence this test need not be an equivalence, so we close it.
    return substitutable.substitution_classes(D, lambda u, v: c[u].wrap(v) in weak)


def is_prime(X: Class, class_of: dict[Word, Class]) -> bool:
    """Algorithm 2: no split uv of the least member has X ⊆ [u][v]."""
    return not any(set_product([class_of[u], class_of[v]]) >= X for u, v in splits(least(X)))


def spellings(w: Word, classes: Collection[Class]) -> set[tuple[Class, ...]]:
    """The sequences of these classes whose product holds w: the paths from position 0 to |w|."""
    paths: list[set[tuple[Class, ...]]] = [{()}]
    for j in range(1, len(w) + 1):
        arcs = [(i, X) for i in range(j) for X in classes if w[i:j] in X]
        paths.append({(*path, X) for i, X in arcs for path in paths[i]})
    return paths[-1]


def decomposition(X: Class, Pr: Collection[Class]) -> tuple[Class, ...]:
    """α(X): the shortest sequence of primes that spells the least member."""
    # Reconstructed: before convergence there can be several. We take the least, from the left.
    return min(spellings(least(X), Pr), key=lambda a: (len(a), [shortlex(least(N)) for N in a]))


def build(D: Collection[Word]) -> Grammar:
    """The body of the loop of Algorithm 3."""
    weak, C = substitutable.build(D), observed_classes(D)
    class_of = {u: X for X in C for u in X}
    Pr = {X for X in C if is_prime(X, class_of)}
    alpha = {X: decomposition(X, Pr) for X in C}
    c = {N: context_of(least(N), D) for N in Pr}

    def fits(w: Word, N: Class) -> bool:
        return c[N].wrap(w) in weak

    def is_in_a_prime(body: Sequence[Class]) -> bool:
        # Reconstructed: a string that D lacks is in no observed class, so the weak grammar decides.
        w = sum(map(least, body), ())
        return class_of[w] in Pr if w in class_of else any(fits(w, N) for N in Pr)

    def V(*primes: Class) -> tuple[Nonterminal, ...]:
        return tuple(nonterminal(least(N)) for N in primes)

    P_L = {Rule(nonterminal(least(class_of[a])), a) for a in class_of if len(a) == 1}
    # Mended: Algorithm 3 has S → N for a prime N only. Its prose, which we follow, has S → α(N).
    # The paper's languages lack ε, which here adds S → ε.
    P_I = {Rule(S, V(*alpha[class_of[w]]) if w else ()) for w in D}
    P_B = {
        Rule(nonterminal(least(N)), V(*body))
        for N, M, Q in product(Pr, Pr, C)
        for body in [(M, *alpha[Q])]
        if fits(least(M) + least(Q), N)  # the rule is correct
        if not any(is_in_a_prime(body[:n]) for n in range(2, len(body)))  # and not pleonastic
    }
    G = Grammar([S], sorted(P_L | P_I | P_B, key=repr))
    # Mended: before convergence G can reject a word of D, as on {aaa, bba}. It gets its own rule.
    lost = [Rule(S, V(*(class_of[a,] for a in w))) for w in sorted(D) if w not in G]
    return Grammar([S], [*G.rules, *lost])


def hypotheses(text: Iterable[Word]) -> Iterator[Grammar]:
    """Algorithm 3. It rebuilds on every word, as the language can be right before the trees are."""
    D: set[Word] = set()
    for w in text:
        D.add(w)
        yield build(D)
