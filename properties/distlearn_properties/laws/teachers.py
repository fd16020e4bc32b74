"""What a learner with a teacher must do."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from distlearn import Language, QueryReport, Word
from distlearn_properties.laws.comparison import BrokenLawError, require_same


def keeps_within_bounds(report: QueryReport, **bounds: int) -> None:
    """No count of the report passes its bound, and each equivalence query but the last failed.

    >>> keeps_within_bounds(QueryReport(membership_queries=8), membership_queries=8)
    """
    failed = report.positive_counterexamples + report.negative_counterexamples
    counts = asdict(report)
    for name, bound in {"equivalence_queries": failed + 1, **bounds}.items():
        if counts[name] > bound:
            fault = f"{name} is {counts[name]}, above {bound}"
            raise BrokenLawError("keeps within bounds", (), None, fault)


def converges_and_stays_put(
    presentation: Sequence[Word],
    hypotheses: Iterable[Language],
    target: Language,
    up_to: int,
    by: int,
) -> None:
    """The hypothesis after `by` words is right up to a length, and every later one equals it."""
    guesses = list(hypotheses)
    require_same("converges", presentation[:by], guesses[by - 1].words(up_to), target.words(up_to))
    for seen, (word, guess) in enumerate(zip(presentation, guesses, strict=True), start=1):
        if seen > by and guess != guesses[by - 1]:
            raise BrokenLawError(
                "stays put", presentation[:seen], word, "changes a right hypothesis"
            )
