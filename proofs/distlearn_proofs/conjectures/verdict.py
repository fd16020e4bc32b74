"""The verdict of a search, and how it follows from what an engine found, once that is replayed."""

from collections.abc import Hashable
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from typing import Generic, cast

from distlearn.progress import silent
from distlearn_proofs.conjectures.conjecture import Conjecture
from distlearn_proofs.conjectures.counterexample import Counterexample
from distlearn_proofs.conjectures.truth import Truth
from distlearn_proofs.conjectures.universes.universe import Case, Member, Universe
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, require_replay

_LONG = 10**24
_DOUBTS = {
    Truth.SEEMS_FALSE: "a candidate, not a refutation: what seems true below was seen only "
    "in a window of length {window}",
    Truth.UNDECIDED: "the case below could not be decided",
}


@dataclass(frozen=True, kw_only=True)
class SearchVerdict(Verdict[Counterexample]):
    """Never `proved`: a universe is bounded."""

    universe: Universe[Hashable]
    cases: int | None = None
    """How many ways to fill in the variables were covered. The solver counts only a universe."""
    with_premises: int | None = None
    """How many of them satisfy the premises, if there are premises and a sweep counted."""
    window: int | None = None
    """The length up to which languages were seen, if some case passed on a window alone."""
    candidate: Counterexample | None = None
    """The smallest case that a window makes look like a counterexample, or leaves undecided."""
    has_word_variables: bool = False

    def to_data(self) -> dict[str, object]:
        """A verdict's keys, and one for each field here."""
        universe = asdict(self.universe)
        tokens = list(self.universe.tokens)
        return {
            **super().to_data(),
            "universe": {"name": self.universe.name, **universe, "alphabet": tokens},
            "cases": self.cases,
            "with_premises": self.with_premises,
            "window": self.window,
            "candidate": self.candidate and self.candidate.to_data(),
        }

    def __str__(self) -> str:
        headline, *witness = super().__str__().split("\n")
        universe, cases = self.universe, self.cases
        empty = "ε allowed" if universe.empty_word else "without ε"
        lines = [
            f"{self.outcome}{self._extent()} ({headline.partition(' (')[2]}",
            f"universe: {universe}, over {' '.join(universe.tokens)}, {empty}",
        ]
        if self.has_word_variables:
            lines.append(f"word variables: up to length {universe.up_to}")
        if self.outcome is Outcome.REFUTED:
            if self.window is not None:
                lines.append(f"smaller cases were seen only in a window of length {self.window}")
            return "\n".join([*lines, f"a smallest counterexample, {universe.order}:", *witness])
        if cases is not None:
            count = f"{cases:,}" if cases < _LONG else f"{Decimal(cases):.2e}"
            lines.append(f"cases {'exhausted' if self else 'covered'}: {count}")
        if self.with_premises is not None:
            lines[-1] += f", of which {self.with_premises:,} satisfy the premise"
        if self.window is not None and self.bound is None:
            lines.append(f"some languages were seen only in a window of length {self.window}")
        return "\n".join([*lines, *([str(self.candidate)] if self.candidate else [])])

    def _extent(self) -> str:
        """The bound is on the universe, so a bare length would be read as a window's."""
        if self.bound is None or self.outcome is Outcome.REFUTED:
            return ""
        seen = "" if self.window is None else f", in a window of length {self.window}"
        return f" {'for' if self else 'beyond'} {self.universe.described(self.bound)}{seen}"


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
