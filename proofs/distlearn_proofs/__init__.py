"""Checks of languages and learners, each of which returns a verdict."""

from distlearn_proofs.bounded.deepening import ReplayError
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.comparison.certificate import Certificate
from distlearn_proofs.comparison.check import check_certificate, check_equivalent, check_included
from distlearn_proofs.comparison.difference import Difference
from distlearn_proofs.convergence.check import check_converges
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.smallest import SmallestSample, smallest_characteristic_sample
from distlearn_proofs.lemmas.check import check_lemma
from distlearn_proofs.substitutability.check import check_substitutable
from distlearn_proofs.substitutability.variant import Scope, Variant
from distlearn_proofs.substitutability.violation import Violation
from distlearn_proofs.unique_primes.check import check_unique_primes
from distlearn_proofs.unique_primes.universe import check_unique_primes_in_universe
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

__all__ = [
    "Certificate",
    "Difference",
    "Engine",
    "Evidence",
    "Failure",
    "Fault",
    "Outcome",
    "ReplayError",
    "Scope",
    "SmallestSample",
    "Variant",
    "Verdict",
    "Violation",
    "check_certificate",
    "check_converges",
    "check_equivalent",
    "check_included",
    "check_lemma",
    "check_substitutable",
    "check_unique_primes",
    "check_unique_primes_in_universe",
    "smallest_characteristic_sample",
]
