"""Congruence classes, primes and valid rules (Clark 2013), on explicit finite sets of words."""

from collections.abc import Collection, Sequence
from itertools import combinations, product
from typing import TypeAlias

from distlearn import Grammar, Nonterminal, Rule, Word, shortlex
from distlearn.words.word import context_order
from distlearn_properties.definitions.substitutability import (
    contexts_of,
    literal_grammar,
    substitution_classes,
    substrings,
)

Class: TypeAlias = frozenset[Word]


def congruence_classes(language: Collection[Word]) -> set[Class]:
    """The non-zero classes of non-empty strings of a finite language."""
    contexts = {u: contexts_of(u, language) for u in substrings(language)}
    return {frozenset(v for v in contexts if contexts[v] == contexts[u]) for u in contexts}


def observed_classes(sample: Collection[Word]) -> set[Class]:
    """Sub⁺(D), with v joined to u when the weak grammar accepts v in u's least context."""
    weak = literal_grammar(sample)
    least = {u: min(contexts_of(u, sample), key=context_order) for u in substrings(sample)}
    return substitution_classes(sample, lambda u, v: least[u].wrap(v) in weak)


def set_product(factors: Sequence[Class]) -> Class:
    """X₁⋯Xₙ."""
    return frozenset(sum(words, ()) for words in product(*factors))


def prime_classes(classes: Collection[Class]) -> set[Class]:
    """The classes that no product of two classes covers.

    Among a language's own classes, a product that covers a class is equal to it.
    """
    products = {set_product(pair) for pair in product(classes, repeat=2)}
    return {each for each in classes if not any(each <= other for other in products)}


def prime_decompositions(whole: Class, primes: Collection[Class]) -> set[tuple[Class, ...]]:
    """The sequences of primes whose product is the class."""
    spellings = _spellings(min(whole, key=shortlex), primes)
    return {factors for factors in spellings if set_product(factors) == whole}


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
        for body in _spellings(word, primes)
        if len(body) >= 2 and set_product(body) <= head and not is_pleonastic(body)
    }


def strong_grammar(sample: Collection[Word]) -> Grammar:
    """A_SGOLD (section 6), with ties going to the least, and a start rule for each lost word."""
    weak, classes = literal_grammar(sample), observed_classes(sample)
    name = {each: min(each, key=shortlex) for each in classes}
    context = {each: min(contexts_of(name[each], sample), key=context_order) for each in classes}
    class_of = {word: each for each in classes for word in each}
    primes = prime_classes(classes)

    def fits(word: Word, each: Class) -> bool:
        return context[each].wrap(word) in weak

    def is_in_a_prime(body: Sequence[Class]) -> bool:
        word = sum(map(name.__getitem__, body), ())
        return class_of[word] in primes if word in class_of else any(fits(word, p) for p in primes)

    def factorisation(each: Class) -> tuple[Class, ...]:
        ways = _spellings(name[each], primes)
        return min(ways, key=lambda way: (len(way), [shortlex(name[prime]) for prime in way]))

    def symbols(body: Sequence[Class]) -> tuple[Nonterminal, ...]:
        return tuple(Nonterminal(repr(name[prime])) for prime in body)

    correct = {
        (head, (first, *factorisation(rest)))
        for head, first, rest in product(primes, primes, classes)
        if fits(name[first] + name[rest], head)
    }
    start = Nonterminal("S")
    rules = [Rule(start, symbols(factorisation(class_of[w])) if w else ()) for w in sample]
    rules += [Rule(symbols([class_of[w]])[0], w) for w in class_of if len(w) == 1]
    rules += [
        Rule(symbols([head])[0], symbols(body))
        for head, body in correct
        if not any(is_in_a_prime(body[:end]) for end in range(2, len(body)))
    ]
    published = Grammar([start], rules)
    lost = [[class_of[(letter,)] for letter in word] for word in sample if word not in published]
    return Grammar([start], [*rules, *(Rule(start, symbols(body)) for body in lost)])


def _spellings(word: Word, classes: Collection[Class]) -> set[tuple[Class, ...]]:
    """The sequences of classes whose product holds the word."""
    spellings: list[set[tuple[Class, ...]]] = [{()}]
    for end in range(1, len(word) + 1):
        lasts = [(i, each) for i in range(end) for each in classes if word[i:end] in each]
        spellings.append({(*before, each) for i, each in lasts for before in spellings[i]})
    return spellings[-1]
