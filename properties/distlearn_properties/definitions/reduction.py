"""Rewriting (Clark and Eyraud 2007), and irreducible paths (Coste, Garet and Nicolas 2014)."""

from collections.abc import Collection
from itertools import combinations, pairwise

from distlearn import Word


def rewritings(word: Word, rules: Collection[tuple[Word, Word]]) -> set[Word]:
    """Every word that none or more steps lead to."""
    found: set[Word] = set()
    new = {word}
    while new:
        found |= new
        new = {
            w[:i] + right + w[i + len(left) :]
            for w in new
            for left, right in rules
            for i in range(len(w))
            if w[i : i + len(left)] == left
        } - found
    return found


def irreducible_paths(size: int, edges: Collection[tuple[int, int]]) -> list[tuple[int, ...]]:
    """The paths from 0 to `size` of which no other path uses a strict subset of the positions."""
    inner = (each for count in range(size) for each in combinations(range(1, size), count))
    walks = ((0, *each, size) for each in inner)
    paths = [walk for walk in walks if all(step in edges for step in pairwise(walk))]
    return [path for path in paths if not any(set(other) < set(path) for other in paths)]
