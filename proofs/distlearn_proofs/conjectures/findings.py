"""What an engine found, and the verdict that follows once it is replayed."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Generic, cast

from distlearn.progress import silent
from distlearn_proofs.conjectures.conjecture import Conjecture
from distlearn_proofs.conjectures.counterexample import Counterexample
from distlearn_proofs.conjectures.truth import Truth
from distlearn_proofs.conjectures.universes.universe import Case, Member, Universe
from distlearn_proofs.conjectures.verdict import SearchVerdict
from distlearn_proofs.verdicts.verdict import Outcome, require_replay

_DOUBTS = {
    Truth.SEEMS_FALSE: "a candidate, not a refutation: what seems true below was seen only "
    "in a window of length {window}",
    Truth.UNDECIDED: "the case below could not be decided",
}


@dataclass(frozen=True, kw_only=True)
class Findings(Generic[Member]):
    """An engine stops at its first refutation, or at an `obstacle`."""

    method: str
    first: dict[Truth, Case[Member]]
    """The smallest case that is false, that seems false, and that is undecided."""
    is_vacuous: bool
    """Whether no case so far has met the premises."""
    used_window: bool
    cases: int | None = None
    with_premises: int | None = None
    obstacle: str | None = None
    finished: int | None = None
    """The last level that was done before the obstacle."""

    def verdict(self, conjecture: Conjecture, universe: Universe[Member]) -> SearchVerdict:
        """The verdict. A certain refutation is preferred to a doubtful case, even a smaller one."""
        passed = SearchVerdict(
            Outcome.HOLDS,
            method=self.method,
            bound=universe.bound,
            measure=universe.measure,
            universe=cast(Universe[Hashable], universe),
            cases=self.cases,
            with_premises=self.with_premises if conjecture.premises else None,
            window=universe.window if self.used_window else None,
            has_word_variables=conjecture.counts[1] > 0,
        )
        if self.first:
            truth = min(self.first)
            found = Counterexample.replayed(conjecture, universe, self.first[truth], silent)
            require_replay(found.truth is truth, self.method, found)
            if truth is Truth.FALSE:
                reason = "a smaller case is left in doubt" if len(self.first) > 1 else None
                return replace(passed, outcome=Outcome.REFUTED, witness=found, reason=reason)
            doubts = [self.obstacle, _DOUBTS[truth].format(window=universe.window)]
            reason = "; ".join(filter(None, doubts))
            return replace(
                passed, outcome=Outcome.UNKNOWN, bound=None, reason=reason, candidate=found
            )
        if self.obstacle:
            bound = None if self.is_vacuous else self.finished
            return replace(passed, outcome=Outcome.UNKNOWN, bound=bound, reason=self.obstacle)
        return passed
