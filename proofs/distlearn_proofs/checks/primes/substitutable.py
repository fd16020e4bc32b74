"""Unique decomposition, from a proof that the language is substitutable."""

from dataclasses import replace

from distlearn import Grammar, Language, Progress, Settings, shortlex
from distlearn.certificates.reduction import Reduction
from distlearn.primes.proving import exact_primes
from distlearn_proofs.certificates.primes import UniquePrimes
from distlearn_proofs.certificates.variant import PLAIN
from distlearn_proofs.checks.primes.verdicts import Factorisation, PrimesVerdict
from distlearn_proofs.checks.substitutability.check import exact_verdict
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Outcome

_BY_THEOREM = (
    "the language is substitutable, and that is enough (Clark 2013, Lemma 11); "
    "its primes are not listed, and may be infinitely many"
)


def prove_by_substitutability(
    language: Language, run: Run, progress: Progress
) -> PrimesVerdict | None:
    """Proved, with the exact primes if they are found to be finitely many; or None."""
    if not (premise := exact_verdict(language, PLAIN, replace(run, up_to=0), progress)):
        return None
    proof, canonical = premise.certificate, None
    if isinstance(language, Grammar) and isinstance(proof, Reduction):
        canonical = exact_primes(language, proof.system, Settings(progress=progress))
    verdict = PrimesVerdict(
        Outcome.PROVED,
        method=premise.method,
        certificate=None if proof is None else UniquePrimes(proof, canonical),
        trusts=premise.trusts,
    )
    if canonical is None:
        return replace(verdict, reason=_BY_THEOREM)
    primes = sorted((prime.least for prime in canonical.primes.values()), key=shortlex)
    listed = Factorisation(tuple((prime, ((prime,),)) for prime in primes), exact=True)
    return replace(verdict, factorisation=listed)
