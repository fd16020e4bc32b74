"""Checks of languages and learners, each of which returns a verdict."""

from distlearn_proofs.ambiguity.check import check_unambiguous
from distlearn_proofs.ambiguity.witness import Ambiguity
from distlearn_proofs.bounded.deepening import ReplayError
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.comparison.certificate import Certificate
from distlearn_proofs.comparison.check import check_certificate, check_equivalent, check_included
from distlearn_proofs.comparison.difference import Difference
from distlearn_proofs.congruence.check import check_congruent, check_congruential
from distlearn_proofs.congruence.witness import Separation
from distlearn_proofs.convergence.check import check_converges
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.smallest import SmallestSample, smallest_characteristic_sample
from distlearn_proofs.counting.counts import derivation_counts, word_counts
from distlearn_proofs.counting.generating_function import GeneratingFunction, generating_function
from distlearn_proofs.finite_properties.check import (
    DescriptionVerdict,
    check_finite_context,
    check_finite_kernel,
)
from distlearn_proofs.finite_properties.determinism import check_context_deterministic
from distlearn_proofs.finite_properties.intrusion import Intrusion
from distlearn_proofs.finite_properties.stray import Stray
from distlearn_proofs.finite_properties.witness import Description, NoDescription
from distlearn_proofs.lemmas.check import check_lemma
from distlearn_proofs.nts.certificate import NtsCertificate
from distlearn_proofs.nts.check import check_nts
from distlearn_proofs.nts.witness import FailedReduction
from distlearn_proofs.substitutability.check import check_substitutable
from distlearn_proofs.substitutability.variant import Scope, Variant
from distlearn_proofs.substitutability.violation import Violation
from distlearn_proofs.unique_primes.check import check_unique_primes
from distlearn_proofs.unique_primes.universe import check_unique_primes_in_universe
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

__all__ = [
    "Ambiguity",
    "Certificate",
    "Description",
    "DescriptionVerdict",
    "Difference",
    "Engine",
    "Evidence",
    "FailedReduction",
    "Failure",
    "Fault",
    "GeneratingFunction",
    "Intrusion",
    "NoDescription",
    "NtsCertificate",
    "Outcome",
    "ReplayError",
    "Scope",
    "Separation",
    "SmallestSample",
    "Stray",
    "Variant",
    "Verdict",
    "Violation",
    "check_certificate",
    "check_congruent",
    "check_congruential",
    "check_context_deterministic",
    "check_converges",
    "check_equivalent",
    "check_finite_context",
    "check_finite_kernel",
    "check_included",
    "check_lemma",
    "check_nts",
    "check_substitutable",
    "check_unambiguous",
    "check_unique_primes",
    "check_unique_primes_in_universe",
    "derivation_counts",
    "generating_function",
    "smallest_characteristic_sample",
    "word_counts",
]
