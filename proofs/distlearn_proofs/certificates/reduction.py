"""A saved proof of substitutability by a reduction system, whose checker the learners' side has."""

from distlearn.certificates.reduction import Reduction, flaw
from distlearn_proofs.certificates.obligation import Checker, Obligation


def _flaw(claim: Obligation, certificate: Reduction) -> str | None:
    k, l, empty = claim.number("k"), claim.number("l"), claim.flag("empty")
    return flaw(claim.grammar("language"), certificate, k, l, empty, claim.progress)


CHECKER = Checker(Reduction.from_data, _flaw, options=("k", "l", "empty"))
