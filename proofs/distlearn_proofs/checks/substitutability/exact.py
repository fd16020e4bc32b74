"""Verdicts about every length, for the languages whose description allows one."""

from distlearn import Language, Progress
from distlearn.languages.letter_counts import LetterCounts
from distlearn_proofs.certificates.representatives import Representatives
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.substitutability.counting import count_for_violation
from distlearn_proofs.checks.substitutability.regular import decide_regular
from distlearn_proofs.checks.substitutability.violation import Violation
from distlearn_proofs.running.descriptions import small_automaton
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Outcome, ReplayError, Verdict


def exact_verdict(
    language: Language, variant: Variant, run: Run, progress: Progress
) -> Verdict[Violation] | None:
    """Proved or refuted, or None if no method suits the language."""
    found: Representatives | Violation | None
    if isinstance(language, LetterCounts):
        method = "integer arithmetic"
        found = count_for_violation(run.solver, language, variant, progress)
    elif (automaton := small_automaton(language, progress)) is not None:
        method, found = "syntactic semigroup", decide_regular(automaton, variant, progress)
    else:
        return None
    if not isinstance(found, Violation):
        if found is not None and not found.is_valid(variant, progress):
            raise ReplayError(f"the {method} gave a certificate that does not check")
        return Verdict(Outcome.PROVED, method=method, certificate=found)
    replays = found.refutes(language, found.length, variant)
    return run.refuted(found, found.length, method, replays=replays)
