"""The finite distributional learner, with random draws in place of membership queries.

This construction and its bound are this library's own. Shibata and Yoshinaka (2016) prove results
of this kind, but we could not consult their algorithm, and this is not a copy of it.

Suppose that each word of L that the construction asks about has a probability of at least η. There
are at most 1/η such words. After ln(1/ηδ)/η further draws all have been drawn, but for a risk of δ.
The result is then the one that membership queries would give.

>>> draws = [("a",) * n for n in (1, 2, 1, 3, 1, 4, 2)]
>>> ["".join(w) for w in build(draws, first=2).words(6)]
['a', 'aa', 'aaa', 'aaaa', 'aaaaa', 'aaaaaa']
>>> sample_size(first=1, eta=0.01, delta=0.05)
762
"""

from collections.abc import Sequence
from math import ceil, log

from distlearn.context_free.grammar import Grammar
from distlearn.spec import primal_dual
from distlearn.words.word import Word

PAPER_CONSULTED = False


def sample_size(first: int, eta: float, delta: float) -> int:
    """So many draws answer every query rightly, with a probability of at least 1 − δ."""
    return first + ceil(log(1 / (eta * delta)) / eta)


# Reconstructed: all of it, from the idea that counts can stand in for membership queries.
def build(draws: Sequence[Word], first: int, k: int = 1) -> Grammar:
    """The first draws give and filter the rules. A word is taken to be in L if it was drawn."""
    D, drawn = set(draws[:first]), set(draws)
    return primal_dual.build(D, D, drawn.__contains__, p=k, q=k, r=2)
