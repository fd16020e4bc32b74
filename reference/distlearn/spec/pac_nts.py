"""PACCFG (Clark 2006, "PAC-Learning Unambiguous NTS Languages", Algorithm 1).

The sample W is a multiset of independent draws. Frequent substrings become one nonterminal when
their contexts have nearly the same frequencies.

>>> W = Counter({tuple("c"): 80, tuple("acb"): 8, tuple("aacbb"): 1})
>>> ["".join(w) for w in build(W, m0=5, mu2=0.9, nu=1).words(7)]
['c', 'acb', 'aacbb', 'aaacbbb']

The theorem needs far larger samples:

>>> m0, N = bounds(n=1, p=2, l=3, mu1=0.49, mu2=0.49, nu=1, B=10, epsilon=0.1, delta=0.1)
>>> f"{N:.1e}"
'5.8e+06'
"""

from collections import Counter
from collections.abc import Mapping
from math import log

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.spec.notation import (
    class_names,
    components,
    contexts_of,
    nonterminal,
    splits,
    substrings,
)
from distlearn.words.word import Context, Word

PAPER_CONSULTED = True


def bounds(
    *,
    n: int,
    p: int,
    l: int,
    mu1: float,
    mu2: float,
    nu: float,
    B: float,
    epsilon: float,
    delta: float,
) -> tuple[float, float]:
    """The threshold m₀ and the sample size N (equations 4 to 12). B is the paper's L."""
    epsilon2, mu3, delta1 = epsilon / (p + n), nu * mu2 / 16, delta / 4
    M = 2 / (mu1**l * epsilon2)
    delta2 = delta1**2 / (B * M)
    m0 = max(
        log(8 / (mu3 * delta2)) / (2 * mu3**2),
        log(128 / (delta2 * mu3)) / mu3,
        4 * log(p / delta1),
    )
    return m0, m0 * M


def context_distribution(u: Word, W: Counter[Word]) -> dict[Context, float]:
    """Ĉ_u: each context's share of all the occurrences of u."""
    C = {context: W[context.wrap(u)] for context in contexts_of(u, W)}
    total = sum(C.values())
    return {context: count / total for context, count in C.items()}


def distance(P: Mapping[Context, float], Q: Mapping[Context, float]) -> float:
    """L∞(P − Q)."""
    return max(abs(P.get(c, 0) - Q.get(c, 0)) for c in {*P, *Q})


def build(W: Counter[Word], m0: float, mu2: float, nu: float) -> Grammar:
    """The grammar of the substitution graph on U, the substrings of at least m₀ words."""
    mu3 = nu * mu2 / 16
    holding = Counter[Word]()  # for each substring, how many draws hold it
    for w in W:
        holding.update(dict.fromkeys(substrings([w]), W[w]))
    U = {u for u in holding if holding[u] >= m0}
    C = {u: context_distribution(u, W) for u in U}
    Uc = {u for u in U if max(C[u].values()) > mu2 / 2}
    # The paper's prose has ≤ 2μ₃ here. We follow its pseudocode.
    E = {(u, v) for u in Uc for v in Uc if distance(C[u], C[v]) < 2 * mu3}
    name = class_names(components(U, lambda u, v: (u, v) in E))
    # Mended: the pseudocode has [a] → a for every letter, but only those of U have a component.
    P = {Rule(name[a], a) for a in U if len(a) == 1}
    P |= {Rule(name[w], (name[u], name[v])) for w in U for u, v in splits(w)}
    I = {name[w] for w in W if w in U}
    # Mended: no target of the class has ε. If the sample has it, it gets a start symbol of its own.
    if () in W:
        I, P = I | {nonterminal(())}, P | {Rule(nonterminal(()), ())}
    return Grammar(sorted(I), sorted(P, key=str))
