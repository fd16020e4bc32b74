"""Congruence classes, primes and the canonical grammar (Clark 2013)."""

from distlearn.primes.canonical import CanonicalGrammar
from distlearn.primes.congruence import Congruence
from distlearn.primes.definitions import (
    CongruenceClass,
    canonical_grammar,
    congruence_classes,
    is_correct,
    is_pleonastic,
    is_prime,
    is_valid,
    prime_decomposition,
    prime_decompositions,
    primes,
)
from distlearn.primes.samples import published_sample, repaired_sample
from distlearn.primes.sources import congruence_of, observed_congruence

__all__ = [
    "CanonicalGrammar",
    "Congruence",
    "CongruenceClass",
    "canonical_grammar",
    "congruence_classes",
    "congruence_of",
    "is_correct",
    "is_pleonastic",
    "is_prime",
    "is_valid",
    "observed_congruence",
    "prime_decomposition",
    "prime_decompositions",
    "primes",
    "published_sample",
    "repaired_sample",
]
