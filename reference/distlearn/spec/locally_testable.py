"""The k-testable languages from text, in the strict sense (García and Vidal 1990) and in full.

A word is judged by its factors of length k. The result is the least language of the class that
holds the sample.

(ab)⁺ is strictly 2-testable:

>>> build({tuple("abab")}, k=2)
Automaton(0, [(0, 'a', 1), (1, 'b', 2), (2, 'a', 1)], [2])
"""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

from distlearn.automata.automaton import Automaton
from distlearn.spec.loops import from_text
from distlearn.words.word import Token, Word

PAPER_CONSULTED = False

Padded: TypeAlias = tuple[Token | int, ...]
LEFT, RIGHT = 0, 1
"""The markers of a word's two ends. No token is a number."""


def factors(w: Padded, k: int) -> frozenset[Padded]:
    """The factors of length k."""
    return frozenset(w[i : i + k] for i in range(len(w) - k + 1))


# Reconstructed: the ends of a word are tested by padding it, and not by sets of their own.
def padded_factors(w: Word, k: int) -> frozenset[Padded]:
    """The factors of length k, after k − 1 markers are put on each side."""
    return factors((LEFT,) * (k - 1) + w + (RIGHT,) * (k - 1), k)


def accepts(S: Collection[Word], w: Word, k: int, *, full: bool = False) -> bool:
    """The strict test: S has each factor of w. The full test: a word of S has just the same set."""
    sets = {padded_factors(s, k) for s in S}
    if full:
        return padded_factors(w, k) in sets
    return padded_factors(w, k) <= frozenset().union(*sets)


def build(S: Collection[Word], k: int, *, full: bool = False) -> Automaton:
    """The same language as a minimal automaton. A state is what the test remembers of a prefix."""
    allowed = {factor for s in S for factor in padded_factors(s, k)}

    def seen(u: Word) -> frozenset[Padded]:
        return factors((LEFT,) * (k - 1) + u, k)

    def state(u: Word) -> tuple[Word, frozenset[Padded] | None]:
        """The last k − 1 letters and, for the full test, the factors so far."""
        return u[max(0, len(u) - k + 1) :], seen(u) if full else None

    prefixes: list[Word] = [()]  # one for each state
    arcs = []
    for u in prefixes:
        for a in {a for s in S for a in s}:
            if seen(ua := (*u, a)) <= allowed:
                arcs.append((state(u), a, state(ua)))
                if state(ua) not in map(state, prefixes):
                    prefixes.append(ua)
    accepting = [state(u) for u in prefixes if accepts(S, u, k, full=full)]
    return Automaton(state(()), arcs, accepting).minimal()


def hypotheses(text: Iterable[Word], k: int, *, full: bool = False) -> Iterator[Automaton]:
    """The hypothesis after each word."""
    return from_text(lambda S: build(S, k, full=full), text)
