"""The decompositions of a regular language's own classes, at every length."""

from collections.abc import Sequence

from distlearn import Automaton, Language, Progress, Word
from distlearn.primes.exact import ExactCongruence
from distlearn.primes.factors import decompositions
from distlearn.settings import Settings
from distlearn_proofs.checks.primes.verdicts import Factorisation, PrimesVerdict
from distlearn_proofs.running.descriptions import small_automaton
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Outcome, require_replay

_METHOD = "syntactic semigroup"


class _WatchedCongruence(ExactCongruence):
    """Reports each comparison of a class with a product, so that a deadline can stop it."""

    def __init__(self, minimal: Automaton, progress: Progress) -> None:
        super().__init__(minimal, Settings(progress=progress))
        self._progress = progress

    def outside(self, whole: Word, factors: Sequence[Word]) -> Word | None:
        self._progress("multiplying classes", 0, None)
        return super().outside(whole, factors)


def decide_regular(language: Language, run: Run, progress: Progress) -> PrimesVerdict | None:
    """Proved with every class's decomposition, or refuted by the least class that has two."""
    if (minimal := small_automaton(language, progress)) is None:
        return None
    congruence = _WatchedCongruence(minimal, progress)
    classes = []
    for name in congruence.names:
        classes.append((name, tuple(decompositions(congruence, name))))
        if witness := Factorisation(tuple(classes[-1:]), exact=True).ambiguity:
            require_replay(witness.refutes(minimal, progress), _METHOD, witness)
            return PrimesVerdict(Outcome.REFUTED, method=_METHOD, bound=run.up_to, witness=witness)
    found = Factorisation(tuple(classes), exact=True)
    return PrimesVerdict(Outcome.PROVED, method=_METHOD, factorisation=found)
