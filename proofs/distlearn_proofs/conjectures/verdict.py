"""The verdict of a search."""

from collections.abc import Hashable
from dataclasses import asdict, dataclass
from decimal import Decimal

from distlearn_proofs.conjectures.counterexample import Counterexample
from distlearn_proofs.conjectures.universes.universe import Universe
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

_LONG = 10**24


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
