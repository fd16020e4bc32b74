"""Very simple grammars from text (Yokomori 2003).

Such a grammar has just one rule for each letter a, of the form A → a B₁ … Bₙ. Its shape gives each
letter that number n.

>>> G = build({tuple("bn"), tuple("anp"), tuple("anrp")})
>>> ["".join(w) for w in G.words(5)]
['bn', 'anp', 'anrp', 'anrrp']
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import accumulate, product
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.spec.loops import from_text
from distlearn.spec.notation import class_names, components
from distlearn.words.word import Token, Word, shortlex

PAPER_CONSULTED = False

Effect: TypeAlias = tuple[tuple[Symbol, ...], tuple[Symbol, ...]]
"""What reading a string does to a leftmost derivation: it replaces the prefix α by β."""


def shapes(D: Collection[Word]) -> Iterator[dict[Token, int]]:
    """Those whose sum of n − 1 is at least 0 on each proper prefix of a word, and −1 on a word."""
    letters = dict.fromkeys(a for w in sorted(D, key=shortlex) for a in w)
    for arities in product(range(max(map(len, D), default=0)), repeat=len(letters)):
        n = dict(zip(letters, arities, strict=True))
        sums = (list(accumulate((n[a] - 1 for a in w), initial=0)) for w in D)
        if all(each[-1] == -1 and min(each[:-1]) >= 0 for each in sums):
            yield n


def candidate(D: Collection[Word], n: Mapping[Token, int]) -> Grammar:
    """The least grammar of shape n that derives D. It merges only what the derivations force."""
    # The variable (a, 0) is the head of a's rule, and (a, i) is its Bᵢ.
    start, equal = ("", 0), set()
    for w in D:
        stack = [start]
        for a in w:
            equal.add((stack[0], (a, 0)))
            stack[:1] = [(a, i + 1) for i in range(n[a])]
    variables = [start, *((a, i) for a in n for i in range(n[a] + 1))]
    name = class_names(components(variables, lambda x, y: (x, y) in equal))
    rules = [Rule(name[a, 0], (a, *(name[a, i + 1] for i in range(n[a])))) for a in n]
    return Grammar([name[start]], rules)


# Reconstructed: this test is our own. If L(G) ⊆ L(H), the strings of each nonterminal of G have
# finitely many effects in H. If not, some round meets a word that H lacks. So it always ends.
def is_included(G: Grammar, H: Grammar) -> bool:
    """Whether L(G) ⊆ L(H), for two candidates."""
    effects: dict[Symbol, set[Effect]] = {A: set() for A in G.nonterminals}
    effects |= {body[0]: {((A,), body[1:])} for A, body in H.rules}
    size = 0
    while size < (size := sum(map(len, effects.values()))):
        for A, body in G.rules:
            for chosen in product(*(effects[symbol] for symbol in body)):
                alpha, beta = chosen[0]
                for popped, pushed in chosen[1:]:
                    if beta[: len(popped)] != popped[: len(beta)]:
                        return False
                    alpha, beta = alpha + popped[len(beta) :], pushed + beta[len(popped) :]
                if A in G.starts and (alpha, beta) != (tuple(H.starts), ()):
                    return False
                effects[A].add((alpha, beta))
    return True


# Reconstructed: any candidate whose language is minimal will do, and this one is our choice.
def build(D: Collection[Word]) -> Grammar:
    """Start from the first candidate, and move to each later one that has a smaller language."""
    candidates = [candidate(D, n) for n in shapes(D)]
    if not candidates:
        raise ValueError("no very simple grammar generates the sample")
    G = candidates[0]
    for H in candidates[1:]:
        if is_included(H, G) and not is_included(G, H):
            G = H
    return G


def hypotheses(text: Iterable[Word]) -> Iterator[Grammar]:
    """The hypothesis after each word."""
    return from_text(build, text)
