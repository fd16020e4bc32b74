"""Congruence classes, primes and valid rules (Clark 2013), on explicit finite sets of words."""

from collections.abc import Collection
from itertools import combinations, product

from distlearn import Word
from distlearn.spec.notation import contexts_of, substrings
from distlearn.spec.strong import Class, least, set_product, spellings


def congruence_classes(language: Collection[Word]) -> set[Class]:
    """The non-zero classes of non-empty strings of a finite language."""
    contexts = {u: contexts_of(u, language) for u in substrings(language)}
    return {frozenset(v for v in contexts if contexts[v] == contexts[u]) for u in contexts}


def prime_classes(classes: Collection[Class]) -> set[Class]:
    """The classes that no product of two classes covers.

    Among a language's own classes, a product that covers a class is equal to it.
    """
    products = {set_product(pair) for pair in product(classes, repeat=2)}
    return {each for each in classes if not any(each <= other for other in products)}


def prime_decompositions(whole: Class, primes: Collection[Class]) -> set[tuple[Class, ...]]:
    """The sequences of primes whose product is the class."""
    return {factors for factors in spellings(least(whole), primes) if set_product(factors) == whole}


def valid_rules(primes: Collection[Class]) -> set[tuple[Class, tuple[Class, ...]]]:
    """The correct branching rules of a finite language that are not pleonastic."""

    def is_pleonastic(body: tuple[Class, ...]) -> bool:
        stretches = (body[i:j] for i, j in combinations(range(len(body) + 1), 2))
        proper = (each for each in stretches if 2 <= len(each) < len(body))
        return any(set_product(each) <= prime for each in proper for prime in primes)

    return {
        (head, body)
        for head in primes
        for word in head
        for body in spellings(word, primes)
        if len(body) >= 2 and set_product(body) <= head and not is_pleonastic(body)
    }
