"""What a classification reports."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TypeAlias

from distlearn import LEARNERS, Family, LanguageClass, Needs
from distlearn_proofs.classification.inference import Verdicts, least
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

Pair: TypeAlias = tuple[int, int]

BEST_FIRST = (Outcome.PROVED, Outcome.HOLDS, Outcome.UNKNOWN, Outcome.REFUTED)


@dataclass(frozen=True)
class Series:
    """The classes of a family that differ only in their numbers."""

    family: Family
    padded: bool | None = None
    full: bool | None = None

    def __str__(self) -> str:
        if self.padded is not None:
            return f"{self.family}, {'padded' if self.padded else 'unpadded'}"
        if self.full is not None:
            return f"{self.family}, {'full' if self.full else 'strict'}"
        return str(self.family)


def in_series(verdicts: Verdicts) -> dict[Series, Verdicts]:
    """The same verdicts, in groups."""
    groups: defaultdict[Series, dict[LanguageClass, Verdict[Evidence]]] = defaultdict(dict)
    for each, verdict in verdicts.items():
        groups[Series(each.family, each.padded, each.full)][each] = verdict
    return dict(groups)


def best(verdicts: Verdicts) -> list[LanguageClass]:
    """The least of the classes that have the best outcome."""
    outcome = min((each.outcome for each in verdicts.values()), key=BEST_FIRST.index)
    return least([each for each, verdict in verdicts.items() if verdict.outcome is outcome])


@dataclass(frozen=True)
class Frontier:
    """The minimal pairs (k, l) that are not refuted at one bound."""

    series: Series
    bound: int
    pairs: tuple[Pair, ...]
    undecided: tuple[Pair, ...]
    """Those of the `pairs` whose check is unknown."""


def frontiers(verdicts: Verdicts, bound: int) -> list[Frontier]:
    """One for each series that has k and l."""
    found = []
    for series, own in in_series(verdicts).items():
        if "l" in series.family.parameters:
            unrefuted = least([c for c, v in own.items() if v.outcome is not Outcome.REFUTED])
            pairs = {(c.arguments["k"], c.arguments["l"]): own[c] for c in unrefuted}
            undecided = tuple(pair for pair, verdict in pairs.items() if not verdict)
            found.append(Frontier(series, bound, tuple(pairs), undecided))
    return found


@dataclass(frozen=True)
class Advice:
    """A learner, and the best that is known of the language in any of its classes."""

    learner: str
    outcome: Outcome
    """`refuted` speaks only of the parameters that were tried."""
    language_class: LanguageClass | None
    """A least class that passes. Its `arguments` are the learner's options."""

    @property
    def proviso(self) -> str | None:
        """What the learner also needs, which no verdict on a language can give."""
        entry = LEARNERS[self.learner]
        if entry.language_class is Family.REVERSIBLE_GRAMMAR:
            return "if the skeletons come from a reversible grammar"
        if entry.needs is Needs.DISTRIBUTION:
            return "if the words are drawn from a distribution that meets its conditions"
        return None
