"""The k-reversible languages from text (Angluin 1982).

L is k-reversible if, whenever u₁vw and u₂vw are in L and v has k letters, u₁v and u₂v have the
same continuations. The result is the least such language that holds the sample.

{a, aa} is 2-reversible, and the least 1-reversible language around it is a⁺:

>>> S = {("a",), ("a", "a")}
>>> build(S, k=2)
Automaton(0, [(0, 'a', 1), (1, 'a', 2)], [1, 2])
>>> build(S, k=1)
Automaton(0, [(0, 'a', 1), (1, 'a', 1)], [1])
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from distlearn.automata.automaton import Automaton
from distlearn.spec.loops import from_text
from distlearn.spec.prefix_trees import Partition, arcs, deterministic, finest, merged, quotient
from distlearn.words.word import Word

PAPER_CONSULTED = False


def leaders(pi: Partition, k: int) -> set[tuple[Word, Word]]:
    """Each state with each of its k-leaders: the words of k letters on the paths into it."""
    found: set[tuple[Word, Word]] = {(q, ()) for q in pi.values()}
    for _ in range(k):
        found = {(q, (*v, a)) for p, a, q in arcs(pi) for end, v in found if end == p}
    return found


def violations(S: Collection[Word], pi: Partition, k: int) -> set[tuple[Word, Word]]:
    """Two states with a common k-leader that both accept, or go to one state under one letter."""
    both_accept = set(combinations({pi[w] for w in S}, 2))
    same_successor = {
        (p, r) for (p, a, q), (r, b, s) in combinations(arcs(pi), 2) if (a, q) == (b, s)
    }
    led = leaders(pi, k)
    return {
        (p, r)
        for p, r in both_accept | same_successor
        if any(q == p and (r, v) in led for q, v in led)
    }


# Reconstructed: this is the algorithm as it is usually stated. The result is minimised, so that
# one language always gives one hypothesis.
def build(S: Collection[Word], k: int) -> Automaton:
    """Merge states of the prefix tree until it is deterministic and has no violation."""
    pi = finest(S)
    while pairs := violations(S, pi, k):
        pi = deterministic(merged(pi, *min(pairs)))
    return quotient(S, pi).minimal()


def hypotheses(text: Iterable[Word], k: int) -> Iterator[Automaton]:
    """The hypothesis after each word."""
    return from_text(lambda S: build(S, k), text)
