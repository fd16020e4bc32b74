"""The canonical grammar (Clark 2013, Definition 16), built as in section 6 of that paper."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, chain

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.tidy import NumberedBody
from distlearn.errors import LimitError
from distlearn.languages.rules import productive
from distlearn.primes.congruence import Congruence
from distlearn.primes.factors import (
    Factors,
    classes_of_pieces,
    prime_classes,
    shortest_factorisation,
)
from distlearn.primes.spelling import spell
from distlearn.settings import Settings
from distlearn.words.word import Word


@dataclass(frozen=True)
class CanonicalGrammar:
    """A grammar over primes, and how far to trust it."""

    grammar: Grammar
    primes: tuple[Word, ...]
    """Their least words, in shortlex order."""
    exact: bool
    """False if it was computed from a sample."""
    lost: tuple[Word, ...]
    """Words of the sample that the published construction rejects. Each gets a start rule.

    If there are any, the learner has not converged.
    """


def valid_rules(congruence: Congruence, primes: Sequence[Word]) -> list[tuple[Word, Factors]]:
    """The correct rules N → M·α, for α a decomposition, in which no proper prefix is a prime.

    No run of factors within α is a prime, so only a prefix can make such a rule pleonastic.
    """
    prime_set = set(primes)
    factorise = cache(lambda name: shortest_factorisation(congruence, name, prime_set))
    correct = [(head, (m, *factorise(q))) for head, m, q in congruence.products(primes)]
    prefixes = [list(accumulate(body))[1:-1] for _, body in correct]
    asked = list(dict.fromkeys(chain.from_iterable(prefixes)))
    answers = congruence.classes_of(asked, prime_set)
    in_a_prime = {prefix for prefix, prime in zip(asked, answers, strict=True) if prime}
    return [rule for rule, own in zip(correct, prefixes, strict=True) if in_a_prime.isdisjoint(own)]


def check_rule_count(branching: int, settings: Settings) -> None:
    """Refuse a canonical grammar that has too many branching rules."""
    if branching > settings.max_rules:
        raise LimitError("the grammar has too many rules", settings.max_rules, "max_rules")


def build_canonical(congruence: Congruence, settings: Settings) -> CanonicalGrammar:
    """S → the decomposition of the language, [a] → a, and the valid rules.

    A start rule is then added for each word of the sample that these do not derive. The congruence
    must be substitutable, or observed in a sample.
    """
    primes = prime_classes(congruence)
    number = {prime: place for place, prime in enumerate(primes)}

    def numbered(factors: Factors) -> tuple[int, ...]:
        return tuple(map(number.__getitem__, factors))

    letters = [(letter,) for letter in congruence.alphabet]
    lexical = [
        (number[prime], letter)
        for letter, prime in zip(letters, congruence.classes_of(letters), strict=True)
        if prime
    ]
    branching = [(number[head], numbered(body)) for head, body in valid_rules(congruence, primes)]
    check_rule_count(len(branching), settings)
    start_bodies = [
        numbered(shortest_factorisation(congruence, language, number))
        for language in set(classes_of_pieces(congruence, *congruence.examples))
    ]
    start_bodies += [()] * (() in congruence.examples)

    productive = _productive({head for head, _ in lexical}, branching)
    start_bodies = list(filter(productive.issuperset, start_bodies))
    rules: list[tuple[int, NumberedBody]] = [*lexical]
    rules += [(head, body) for head, body in branching if productive.issuperset(body)]
    grammar = spell(primes, start_bodies, rules)

    accepted = grammar.accepts(congruence.examples, max_length=settings.max_length)
    lost = tuple(word for word, kept in zip(congruence.examples, accepted, strict=True) if not kept)
    if lost:
        flat = [numbered(classes_of_pieces(congruence, *zip(word))) for word in lost]
        grammar = spell(primes, start_bodies + flat, rules)
    return CanonicalGrammar(grammar, tuple(primes), congruence.exact, lost)


def _productive(
    lexical: set[int], branching: Collection[tuple[int, tuple[int, ...]]]
) -> frozenset[int]:
    """The primes that derive some word. Before convergence there may be others.

    A grammar whose rules used those could not be read back from its text.
    """
    rules = [(head, None, body) for head, body in branching]
    return frozenset({*lexical, *productive(rules, given=lexical)})
