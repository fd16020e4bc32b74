"""The search for a proof of inclusion, which tries each method in turn."""

from distlearn.certificates.inclusion import InclusionProof, flaw
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn.errors import DistlearnError
from distlearn.progress import Progress, silent

QUICK = 30_000
"""A budget for a caller that has many inclusions to try."""


def prove_inclusion(
    smaller: Grammar, larger: Grammar, *, max_steps: int | None = None, progress: Progress = silent
) -> InclusionProof | None:
    """A checked proof that `larger` generates every word of `smaller`. None proves nothing."""
    found = find_inclusion(smaller, larger, max_steps=max_steps, progress=progress)
    if found is None:
        return None
    proof = InclusionProof(found.images, found.derivations)
    if (reason := flaw(smaller, larger, proof, progress)) is not None:
        raise DistlearnError(f"the search gave a certificate that does not check: {reason}")
    return proof
