"""A proof of inclusion of any kind, or an automaton that has the larger language."""

from dataclasses import dataclass

from distlearn import Grammar, Progress
from distlearn.certificates import inclusion
from distlearn.certificates.inclusion import InclusionProof
from distlearn_proofs.certificates.regular import acceptor
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.regular.inside import inside_flaw


@dataclass(frozen=True)
class ByAcceptor(InclusionProof):
    """With an automaton for the larger language, inclusion is decided."""

    larger: Acceptor

    def to_data(self) -> dict[str, object]:
        return self.larger.to_data()

    def explain(self) -> str:
        size = self.larger.automaton.describe_size()
        return f"the larger language has an automaton of {size}, which accepts them all"


def read(data: object) -> InclusionProof:
    """The inverse of `to_data`, for either."""
    if isinstance(data, dict) and data.get("kind") == Acceptor.kind:
        return ByAcceptor(Acceptor.from_data(data))
    return InclusionProof.from_data(data)


def flaw(
    smaller: Grammar, larger: Grammar, proof: InclusionProof, progress: Progress
) -> str | None:
    """None only if `larger` has every word of `smaller`."""
    if not isinstance(proof, ByAcceptor):
        return inclusion.flaw(smaller, larger, proof, progress)
    unlike = acceptor.flaw(larger, proof.larger, progress)
    return unlike or inside_flaw(smaller, proof.larger.automaton, progress)
