"""The search for a proof of inclusion, which tries each method in turn."""

from distlearn.certificates.inclusion import ByImages, ByLemmas, InclusionProof, flaw
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn.errors import ReplayError
from distlearn.inclusion.induction import find_lemmas
from distlearn.progress import Progress, silent
from distlearn.work import Budget

MAX_STEPS = 500_000
"""The default budget of the search for lemmas. That for images grows with the grammars."""
QUICK = 30_000
"""A budget for a caller that has many inclusions to try."""
_TICKS_IN_A_STEP = 5  # the search for lemmas counts its work in smaller units


def prove_inclusion(
    smaller: Grammar, larger: Grammar, *, max_steps: int | None = None, progress: Progress = silent
) -> InclusionProof | None:
    """A checked proof that `larger` generates every word of `smaller`. None proves nothing.

    >>> ambiguous = Grammar.from_text("S -> S S | a S b | ε")
    >>> print(prove_inclusion(ambiguous, Grammar.from_text("D -> a D b D | ε")).explain())
    1. S ⊆ D, by induction on S
         S S ⊆ D S [1] ⊆ D D [1] ⊆ D [2]
         'a' S 'b' ⊆ 'a' D 'b' [1] ⊆ D
         ε ⊆ D
    2. D D ⊆ D, by induction on the D at place 1
         'a' D 'b' D D ⊆ 'a' D 'b' D [2] ⊆ D
         D ⊆ D
    """
    return prove_by_images(smaller, larger, max_steps, progress) or prove_by_lemmas(
        smaller, larger, max_steps, progress
    )


def prove_by_images(
    smaller: Grammar, larger: Grammar, max_steps: int | None = None, progress: Progress = silent
) -> InclusionProof | None:
    """The first method. It is quick on large grammars, but `larger` has to derive each form."""
    if (found := find_inclusion(smaller, larger, max_steps=max_steps, progress=progress)) is None:
        return None
    return _checked(smaller, larger, ByImages(found.images, found.derivations), progress)


def prove_by_lemmas(
    smaller: Grammar, larger: Grammar, max_steps: int | None = None, progress: Progress = silent
) -> InclusionProof | None:
    """The second method, which reaches further on small grammars."""
    ticks, lemmas = _TICKS_IN_A_STEP * (MAX_STEPS if max_steps is None else max_steps), None
    with Budget(ticks, progress=progress, step="seeking lemmas") as budget:
        lemmas = find_lemmas(smaller, larger, budget)
    return None if lemmas is None else _checked(smaller, larger, ByLemmas(lemmas), progress)


def _checked(
    smaller: Grammar, larger: Grammar, proof: InclusionProof, progress: Progress
) -> InclusionProof:
    if (reason := flaw(smaller, larger, proof, progress)) is not None:
        raise ReplayError(f"the search gave a certificate that does not check: {reason}")
    return proof
