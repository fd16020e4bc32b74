"""Primes and prime decompositions (Clark 2013, Definitions 7 and 10), with classes by name."""

from collections.abc import Collection, Iterator
from typing import TypeAlias

from distlearn.primes.congruence import Congruence
from distlearn.words.word import Word, shortlex

Factors: TypeAlias = tuple[Word, ...]
"""A sequence of classes."""


def factors_order(factors: Factors) -> tuple[int, list[tuple[int, Word]]]:
    """The sort key that puts fewer factors first, and then goes by their least words."""
    return len(factors), list(map(shortlex, factors))


def classes_of_pieces(congruence: Congruence, *pieces: Word) -> Factors:
    """The class of each piece. The pieces are substrings of a class's word, so none is zero."""
    return tuple(filter(None, congruence.classes_of(pieces)))


def cuts(congruence: Congruence, name: Word) -> Iterator[Factors]:
    """[u], [v] for each way to write the least word of a class as uv."""
    return (classes_of_pieces(congruence, name[:cut], name[cut:]) for cut in range(1, len(name)))


def is_prime_class(congruence: Congruence, name: Word) -> bool:
    """Algorithm 2. If X = Y·Z, then its least word has a cut into Y and Z."""
    return all(congruence.outside(name, pair) for pair in cuts(congruence, name))


def outsiders(congruence: Congruence, prime: Word) -> tuple[Word, ...]:
    """Words that show a class to be prime: for each cut uv, the least one outside [u]·[v]."""
    found = (congruence.outside(prime, pair) for pair in cuts(congruence, prime))
    return tuple(dict.fromkeys(filter(None, found)))


def prime_classes(congruence: Congruence) -> list[Word]:
    """The primes, in shortlex order."""
    return [name for name in congruence.names if is_prime_class(congruence, name)]


def shortest_factorisation(congruence: Congruence, word: Word, primes: Collection[Word]) -> Factors:
    """The fewest primes that a word cuts into: in a substitutable language, the decomposition."""
    best: list[Factors] = [()]
    for end in range(1, len(word) + 1):
        lasts = congruence.classes_of([word[start:end] for start in range(end)], primes)
        paths = [(*path, last) for path, last in zip(best, lasts, strict=True) if last]
        best.append(paths[0] if len(paths) == 1 else min(paths, key=factors_order))
    return best[-1]


def decompositions(congruence: Congruence, name: Word) -> list[Factors]:
    """Every sequence of primes whose product is the class, fewest factors first.

    X = X₁⋯Xₙ implies X = X₁⋯Xᵢ·[Xᵢ₊₁⋯Xₙ], so a sequence is grown only while that is true.
    """
    reaching: list[set[Factors]] = [{()}]
    for end in range(1, len(name) + 1):
        lasts = classes_of_pieces(congruence, *(name[start:end] for start in range(end)))
        rest = classes_of_pieces(congruence, name[end:])
        reaching.append(
            {
                (*path, last)
                for paths, last in zip(reaching, lasts, strict=True)
                if paths and is_prime_class(congruence, last)
                for path in paths
                if not congruence.outside(name, (*path, last, *rest))
            }
        )
    return sorted(reaching[-1], key=factors_order)
