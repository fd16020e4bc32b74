"""Substitutability of any context-free grammar, with no window. The search may find nothing."""

from distlearn import Grammar, Progress
from distlearn.cancellative import Counterexample, decide
from distlearn.certificates import reduction
from distlearn.certificates.reduction import Reduction
from distlearn_proofs.certificates.variant import Scope, Variant
from distlearn_proofs.checks.substitutability.sampled import sampled_violation
from distlearn_proofs.checks.substitutability.violation import Violation


def decide_context_free(
    grammar: Grammar, variant: Variant, progress: Progress
) -> tuple[str, Reduction | Violation] | None:
    """A checked proof or a violation, with the name of the method that found it.

    A proof for smaller k and l is simpler, and is a proof for these too. The local variants claim
    more than substitutability does, so there completion can only refute.
    """
    k, l = variant.inside
    for widths in dict.fromkeys([(0, 0), (min(k, 1), min(l, 1)), (k, l)]):
        found = decide(grammar, *widths, progress)
        if isinstance(found, Counterexample):
            if variant.joins((found.shared, found.u), (found.shared, found.v)):
                return "completion", Violation(*found)
        elif found is not None:
            if variant.scope is Scope.GLOBAL and not (
                variant.empty and reduction.flaw(grammar, found, k, l, True, progress)
            ):
                return "reduction system", found
            break
    violation = sampled_violation(grammar, variant, progress)
    return None if violation is None else ("characteristic sample", violation)
