"""The definitions of Clark (2013, section 5), one function each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations
from typing import TypeAlias

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.errors import InputError, check_natural
from distlearn.primes.canonical import CanonicalGrammar, build_canonical
from distlearn.primes.congruence import Congruence
from distlearn.primes.exact import ExactCongruence
from distlearn.primes.factors import (
    classes_of_pieces,
    decompositions,
    is_prime_class,
    prime_classes,
)
from distlearn.primes.observed import least_contexts_in
from distlearn.primes.sources import Source, congruence_of
from distlearn.settings import Settings
from distlearn.words.tokens import splitter
from distlearn.words.word import Word, WordLike, shortlex, show
from distlearn.work import Budget


@dataclass(frozen=True)
class CongruenceClass:
    """[u]: the non-empty strings that have the same contexts as u, which has at least one."""

    least: Word
    exact: bool
    """False if it was computed from a sample."""
    congruence: Congruence = field(compare=False, repr=False)

    def __contains__(self, word: WordLike) -> bool:
        return _names(self.congruence, [word]) == [self.least]

    def __str__(self) -> str:
        return f"[{show(self.least)}]"


ClassLike: TypeAlias = CongruenceClass | WordLike
"""A class, or any of its words."""


def congruence_classes(
    source: Source, *, up_to: int | None = None, max_size: int = Settings.max_size
) -> tuple[CongruenceClass, ...]:
    """The non-zero classes of non-empty strings, in shortlex order of their least words.

    With `up_to`, it gives just those whose least word has at most that many tokens. Without, a
    self-embedding grammar, which can have infinitely many, gets those of its published sample.

    >>> from distlearn import WordList
    >>> print(*congruence_classes(WordList(["ab", "ac"])))
    [a] [b] [a b]
    """
    congruence = congruence_of(source, max_size=max_size)
    if up_to is not None:
        return _classes(congruence, _names_up_to(congruence, up_to, max_size))
    if congruence.exact and not isinstance(congruence, ExactCongruence):
        sample = rule_witnesses(build_canonical(congruence, Settings()).grammar)
        seen = classes_of_pieces(congruence, *least_contexts_in(sample))
        return _classes(congruence, sorted(set(seen), key=shortlex))
    return _classes(congruence, congruence.names)


def is_prime(source: Source, of: ClassLike) -> bool:
    """Definition 7: the class is not zero, and is not Y·Z as sets for any classes Y and Z."""
    congruence = congruence_of(source)
    return _are_primes(congruence, _names(congruence, [of]))


def primes(source: Source) -> tuple[CongruenceClass, ...]:
    """The prime classes, in shortlex order of their least words."""
    congruence = congruence_of(source)
    return _classes(congruence, prime_classes(congruence))


def prime_decompositions(source: Source, of: ClassLike) -> tuple[tuple[CongruenceClass, ...], ...]:
    """Definition 10: each sequence of primes whose product is the class, fewest factors first.

    The zero class has none; in a substitutable language every other class has exactly one.
    """
    congruence = congruence_of(source)
    (name,) = _names(congruence, [of])
    found = [] if name is None else decompositions(congruence, name)
    return tuple(_classes(congruence, factors) for factors in found)


def prime_decomposition(source: Source, of: ClassLike) -> tuple[CongruenceClass, ...]:
    """The one prime decomposition of a class (Lemma 11). It is an error if there is not one."""
    found = prime_decompositions(source, of)
    if not found:
        raise InputError("a string that is empty or has no context has no prime decomposition")
    if len(found) > 1:
        first, second = (" ".join(map(str, factors)) for factors in found[:2])
        raise InputError(
            f"the class is both {first} and {second}; prime_decompositions gives them all"
        )
    return found[0]


def is_correct(source: Source, head: ClassLike, body: Sequence[ClassLike]) -> bool:
    """Definition 12: N → X₁…Xₙ is over primes, n ≥ 2, and X₁⋯Xₙ ⊆ N."""
    congruence = congruence_of(source)
    name, *factors = _names(congruence, [head, *body])
    if len(factors) < 2 or not name or not _are_primes(congruence, [name, *factors]):
        return False
    return congruence.classes_of([_joined(factors)], {name}) == [name]


def is_pleonastic(source: Source, body: Sequence[ClassLike]) -> bool:
    """Definition 13: some proper stretch of two or more of the classes lands in a prime."""
    congruence = congruence_of(source)
    factors = _names(congruence, body)
    stretches = (factors[start:end] for start, end in combinations(range(len(factors) + 1), 2))
    words = [_joined(each) for each in stretches if 2 <= len(each) < len(factors) and all(each)]
    return any(congruence.classes_of(words, set(prime_classes(congruence))))


def is_valid(source: Source, head: ClassLike, body: Sequence[ClassLike]) -> bool:
    """Definition 14: the rule is correct and not pleonastic."""
    congruence = congruence_of(source)
    return is_correct(congruence, head, body) and not is_pleonastic(congruence, body)


def canonical_grammar(source: Source) -> CanonicalGrammar:
    """Definition 16: S → the decomposition of the language, [a] → a, and the valid rules.

    >>> from distlearn import WordList
    >>> print(canonical_grammar(WordList(["ab"])).grammar)
    S -> N<a> N<b>
    N<a> -> 'a'
    N<b> -> 'b'
    """
    congruence = congruence_of(source)
    if isinstance(congruence, ExactCongruence) and not congruence.is_substitutable():
        raise InputError("the language is not substitutable, so it has no canonical grammar")
    return build_canonical(congruence, Settings())


def _classes(congruence: Congruence, names: Iterable[Word]) -> tuple[CongruenceClass, ...]:
    return tuple(CongruenceClass(name, congruence.exact, congruence) for name in names)


def _names_up_to(congruence: Congruence, up_to: int, max_size: int) -> list[Word]:
    """Each prefix of a least word is the least of its own class."""
    check_natural("a length", up_to)
    budget = Budget(max_size, "there are too many classes to list")
    names: list[Word] = []
    level: list[Word] = [()]
    while level and len(level[0]) < up_to:
        longer = [(*name, token) for name in level for token in congruence.alphabet]
        budget.spend(sum(len(word) ** 2 for word in longer))
        found = zip(longer, congruence.classes_of(longer), strict=True)
        names += (level := [word for word, name in found if word == name])
    return names


def _names(congruence: Congruence, classes: Iterable[ClassLike]) -> list[Word | None]:
    split = splitter(congruence.alphabet)
    words = [each.least if isinstance(each, CongruenceClass) else split(each) for each in classes]
    return congruence.classes_of(words)


def _are_primes(congruence: Congruence, names: Iterable[Word | None]) -> bool:
    return all(name and is_prime_class(congruence, name) for name in names)


def _joined(names: Iterable[Word | None]) -> Word:
    return tuple(chain.from_iterable(filter(None, names)))
