"""What the black-box learner's result means, and which rule it blames for a rejected word.

The method is our own, and no theorem says what it identifies. Which rules it proposes is a matter
of heuristics. This states the two things that do not depend on them.

>>> rules = {("S", ("do", "_", "X")), ("X", ("x",)), ("X", (";",)), ("_", ()), ("_", (" ",))}
>>> G = Sketch("S", rules, gaps={"_"})
>>> sorted(language(G, 4))
['do ;', 'do x', 'do;']
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from dataclasses import dataclass, field
from itertools import product

PAPER_CONSULTED = True  # there is none, so nothing is restated from memory

EMPTY_GAP = "\0"


@dataclass(frozen=True)
class Sketch:
    """A context-free grammar with two additions. In a body, what is not a head is text."""

    start: Hashable
    rules: Set[tuple[Hashable, tuple[Hashable, ...]]]
    gaps: Set[Hashable] = frozenset()
    """These may not derive ε between two letters, digits or underscores."""
    reserved: Mapping[Hashable, Set[str]] = field(default_factory=dict)
    """The words that each kind of name does not derive."""


def language(G: Sketch, n: int) -> set[str]:
    """The words of at most n characters. Until the end, a mark stands for each empty gap."""
    L: dict[Hashable, set[str]] = {A: set() for A, _ in G.rules}

    def concatenation(body: Iterable[Hashable]) -> set[str]:
        words = {""}
        for X in body:
            joined = (u + v for u, v in product(words, L.get(X, {str(X)})))
            words = {w.replace(2 * EMPTY_GAP, EMPTY_GAP) for w in joined if len(plain(w)) <= n}
        return words

    size = -1
    while size < (size := sum(map(len, L.values()))):
        for A, body in G.rules:
            words = {w or EMPTY_GAP * (A in G.gaps) for w in concatenation(body)}
            L[A] |= words - set(G.reserved.get(A, ()))
    return {plain(w) for w in L[G.start] if not re.search(rf"\w{EMPTY_GAP}\w", w)}


def plain(w: str) -> str:
    """The word without its marks."""
    return w.replace(EMPTY_GAP, "")


def is_to_blame(rank: int, word_up_to: Callable[[int], str], member: Callable[[str], bool]) -> bool:
    """Whether the rule of this rank spoils a word that earlier rules derive.

    `word_up_to(r)` is the word of a derivation in which each rule after rank r has given way to
    the default of its head.
    """
    return member(word_up_to(rank - 1)) and not member(word_up_to(rank))
