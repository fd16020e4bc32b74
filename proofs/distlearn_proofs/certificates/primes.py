"""A proof that each non-zero class of a language has one prime decomposition.

Theorem (Clark 2013, Lemma 11). Every substitutable language has that property.

Proof. A product has a longer least word than its factors, so a decomposition exists. Let a class be
both A·Y and B·Z, where A and B are prime. If their least words are equally long, then A = B, and
Y = Z by cancellation. Otherwise let that of B be that of A, and then t. A word of B, followed by
the least word of Z, is in A·Y. So it is a word of A and then some t′, and t′ ≡ t by cancellation.
Hence B = A·[t] is not prime.

Where the primes are listed, the theorem of `distlearn.certificates.canonical` shows it directly.
"""

from dataclasses import dataclass
from typing import Self, cast

from distlearn import InputError
from distlearn.certificates import canonical
from distlearn.certificates.canonical import Canonical
from distlearn_proofs.certificates.dispatch import PROOFS, checker_for, proof_flaw
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.verdicts.verdict import Evidence, Explained


@dataclass(frozen=True)
class UniquePrimes:
    """A proof of substitutability, and the primes if they are known to be finitely many."""

    substitutable: Evidence
    canonical: Canonical | None

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn_proofs.certificates.learning_shapes import SavedPrimes

        saved = SavedPrimes.decode(data, "certificate")
        if (checker := checker_for(PROOFS, "substitutable", saved.substitutable)) is None:
            raise InputError("the certificate holds no proof of substitutability")
        primes = None if saved.canonical is None else Canonical.from_data(saved.canonical)
        return cls(cast(Evidence, checker.read(saved.substitutable)), primes)

    def to_data(self) -> dict[str, object]:
        """The proof of substitutability is as that check gives it."""
        return {
            "kind": "primes",
            "substitutable": self.substitutable.to_data(),
            "canonical": None if self.canonical is None else self.canonical.to_data(),
        }

    def explain(self) -> str:
        """The proof for a person."""
        rest = (
            "In any substitutable language, each non-zero class is one product of primes\n"
            "(Clark 2013, Lemma 11). That general theorem is not re-checked."
            if self.canonical is None
            else self.canonical.explain()
        )
        return f"{explained(self.substitutable)}\n\n{rest}"

    def __str__(self) -> str:
        listed = "" if self.canonical is None else f", primes {len(self.canonical.primes):,}"
        return f"re-checked: substitutability{listed}"


def explained(evidence: Evidence) -> str:
    """The fullest text that a certificate has."""
    return evidence.explain() if isinstance(evidence, Explained) else str(evidence)


def flaw(claim: Obligation, certificate: UniquePrimes, k: int = 0, l: int = 0) -> str | None:
    """Why the language is not shown to be k,l-substitutable, with the primes that are listed."""
    premise = claim.about("substitutable", {"language": claim.operand("language")}, k=k, l=l)
    if (found := proof_flaw(premise, certificate.substitutable.to_data())) is not None:
        return found
    if certificate.canonical is None:
        return None
    return canonical.flaw(claim.grammar("language"), certificate.canonical, claim.progress)


CHECKER = Checker(UniquePrimes.from_data, flaw)
