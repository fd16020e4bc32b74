"""Verdicts about every length, for the languages whose description allows one."""

from distlearn import Language, Progress, WordList
from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import automaton_of
from distlearn.languages.letter_counts import LetterCounts
from distlearn_proofs.bounded.deadline import UndecidedError
from distlearn_proofs.bounded.deepening import ReplayError
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.substitutability.certificate import Representatives
from distlearn_proofs.substitutability.counting import count_for_violation
from distlearn_proofs.substitutability.regular import decide_regular
from distlearn_proofs.substitutability.variant import Variant
from distlearn_proofs.substitutability.violation import Violation
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

MAX_STATES = 20_000
MAX_SYMBOLS = 50_000
"""A word list or an automaton is minimised in one step, which a deadline cannot cut short."""


def exact_verdict(
    solver: Solver, language: Language, variant: Variant, up_to: int, progress: Progress
) -> Verdict[Violation] | None:
    """Proved or refuted, or None if no method suits the language."""
    found: Representatives | Violation | None
    if isinstance(language, LetterCounts):
        method, found = (
            "integer arithmetic",
            count_for_violation(solver, language, variant, progress),
        )
    elif (automaton := _automaton(language, progress)) is not None:
        method, found = "syntactic semigroup", decide_regular(automaton, variant, progress)
    else:
        return None
    if not isinstance(found, Violation):
        if found is not None and not found.is_valid(variant, progress):
            raise ReplayError(f"the {method} gave a certificate that does not check")
        return Verdict(Outcome.PROVED, method=method, certificate=found)
    bound, reason = max(up_to, found.length), None
    if not found.refutes(language, bound, variant):
        raise ReplayError(f"{method} gave a witness that does not replay: {found!r}")
    if bound > up_to:
        reason = f"the shortest counterexample needs length {bound}, past the bound of {up_to}"
    return Verdict(Outcome.REFUTED, method=method, bound=bound, witness=found, reason=reason)


def _automaton(language: Language, progress: Progress) -> Automaton | None:
    if isinstance(language, WordList) and sum(map(len, language.members)) > MAX_SYMBOLS:
        raise UndecidedError(f"the word list has more than {MAX_SYMBOLS:,} tokens")
    if isinstance(language, Automaton) and len(language.arcs) > MAX_SYMBOLS:
        raise UndecidedError(f"the automaton has more than {MAX_SYMBOLS:,} arcs")
    return automaton_of(language, max_states=MAX_STATES, progress=progress)
