"""The prefix tree acceptor PT(S) of a sample, and its quotients by partitions of the states.

The states of PT(S) are the prefixes of S. There is an arc from u to ua, and the words of S accept.

>>> S = {("a", "a")}
>>> quotient(S, deterministic(merged(finest(S), (), ("a",))))
Automaton(0, [(0, 'a', 0)], [0])
"""

from collections.abc import Collection, Mapping
from itertools import combinations
from typing import TypeAlias

from distlearn.automata.automaton import Automaton
from distlearn.words.word import Token, Word, shortlex

Partition: TypeAlias = Mapping[Word, Word]
"""Each prefix with its block, which is named by its least prefix."""


def prefixes(S: Collection[Word]) -> list[Word]:
    """Pr(S), least first. It always holds ε."""
    return sorted({(), *(w[:i] for w in S for i in range(len(w) + 1))}, key=shortlex)


def finest(S: Collection[Word]) -> Partition:
    """Each prefix is a block of its own."""
    return {u: u for u in prefixes(S)}


def merged(pi: Partition, u: Word, v: Word) -> Partition:
    """The blocks of u and v become one."""
    both = {pi[u], pi[v]}
    return {w: min(both, key=shortlex) if block in both else block for w, block in pi.items()}


def arcs(pi: Partition) -> set[tuple[Word, Token, Word]]:
    """The arcs of PT(S)/π: from the block of u to that of ua."""
    return {(pi[ua[:-1]], ua[-1], pi[ua]) for ua in pi if ua}


def deterministic(pi: Partition) -> Partition:
    """Merge two blocks that one block leads to under one letter, for as long as there are any."""
    while pairs := [
        (q, s) for (p, a, q), (r, b, s) in combinations(arcs(pi), 2) if (p, a) == (r, b)
    ]:
        pi = merged(pi, *pairs[0])
    return pi


def quotient(S: Collection[Word], pi: Partition) -> Automaton:
    """PT(S)/π, for a deterministic partition."""
    return Automaton((), arcs(pi), {pi[w] for w in S})
