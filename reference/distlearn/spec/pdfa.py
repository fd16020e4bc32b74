"""Probabilistic deterministic automata from random draws (Clark and Thollard 2004, section 3).

The paper is "PAC-learnability of Probabilistic Deterministic Finite State Automata". The learner
grows a graph whose nodes are multisets of suffixes, with a fresh sample in each round.

Here one state stops with probability 1/2, and otherwise emits a:

>>> S = Counter({("a",) * n: 2 ** (9 - n) for n in range(10)})
>>> A = build("a", iter([S, S, S]), m0=100, mu=0.2, gamma_min=Fraction(0))
>>> A.arcs, round(float(A.probability("a")), 2)
(((0, 'a', 0),), 0.25)

The theorem needs far larger samples:

>>> gamma_min, m0, N = bounds(n=2, letters=2, mu=0.1, B=3, epsilon=0.1, delta=0.1)
>>> f"{N:.0e}"
'3e+20'
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import log
from typing import TypeAlias

from distlearn.probabilistic.automaton import ProbabilisticAutomaton
from distlearn.words.word import Token, Word

PAPER_CONSULTED = True

Arc: TypeAlias = tuple[int, Token]
"""A node and a letter. The nodes are numbered from 0, which is the initial one."""


def bounds(
    *, n: int, letters: int, mu: float, B: float, epsilon: float, delta: float
) -> tuple[float, float, float]:
    """γmin, the threshold m₀ and a round's size N (equations 3 to 8). B is the paper's L."""
    gamma_min = epsilon / (4 * (B + 1) * (letters + 1))
    delta1 = delta / (2 * (n * letters + 2))
    epsilon1 = epsilon**2 / (16 * (letters + 1) * (B + 1) ** 2)
    # Mended: equation 6 prints |Σ + 1| for |Σ| + 1.
    m0 = max(
        8 / mu**2 * log(96 * n * letters / (delta1 * mu)),
        log(12 * n * letters * (letters + 1) / delta1) / (2 * epsilon1**2),
    )
    epsilon3 = epsilon / (2 * (n + 1) * log(4 * (B + 1) * (letters + 1) / epsilon))
    factor = 4 * n * letters * B**2 * (B + 1) ** 3 / epsilon3**2
    return gamma_min, m0, factor * max(2 * n * letters * m0, 4 * log(1 / delta1))


def candidates(tau: Mapping[Arc, int], sample: Counter[Word]) -> dict[Arc, Counter[Word]]:
    """S_{u,σ}: what is left of the words that leave the graph at the node u by the letter σ."""
    found: defaultdict[Arc, Counter[Word]] = defaultdict(Counter)
    for s, count in sample.items():
        u = 0
        for i, sigma in enumerate(s):
            if (u, sigma) not in tau:
                found[u, sigma][s[i + 1 :]] += count
                break
            u = tau[u, sigma]
    return found


def distance(S: Counter[Word], T: Counter[Word]) -> float:
    """L∞(Ŝ, T̂). The two are similar if it is at most μ/2 (Definition 4)."""
    m, n = S.total(), T.total()
    return max(abs(S[s] / m - T[s] / n) for s in {*S, *T})


def gamma(S: Counter[Word], first: Word, letters: int, gamma_min: Fraction) -> Fraction:
    """The smoothed probability of a letter, or of stopping if `first` is ε (equation 9)."""
    # Mended: the ground node's multiset is empty, so its share would be 0/0. We make it uniform.
    if not S:
        return Fraction(1, letters + 1)
    share = Fraction(sum(S[s] for s in S if s[:1] == first), S.total())
    return share * (1 - (letters + 1) * gamma_min) + gamma_min


def build(
    alphabet: Sequence[Token],
    samples: Iterator[Counter[Word]],
    m0: float,
    mu: float,
    gamma_min: Fraction,
) -> ProbabilisticAutomaton:
    """Add arcs until a sample has no candidate with m₀ suffixes, or the samples run out."""
    S, tau = [next(samples)], dict[Arc, int]()
    for sample in samples:
        large = {arc: T for arc, T in candidates(tau, sample).items() if T.total() >= m0}
        if not large:
            break
        # Reconstructed: the paper gives no order. A candidate joins the nearest similar node,
        # which may be one that this same round has made.
        for arc, T in sorted(large.items()):
            gap, v = min((distance(S[v], T), v) for v in range(len(S)))
            if gap > mu / 2:
                v, S = len(S), [*S, T]
            tau[arc] = v
    ground, S = len(S), [*S, Counter()]
    return ProbabilisticAutomaton(
        0,
        {
            (u, sigma, tau.get((u, sigma), ground)): gamma(S[u], (sigma,), len(alphabet), gamma_min)
            for u in range(len(S))
            for sigma in alphabet
        },
        {u: gamma(S[u], (), len(alphabet), gamma_min) for u in range(len(S))},
    )
