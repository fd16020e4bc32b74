"""What a learner with a teacher must do."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from distlearn import QueryReport
from distlearn.languages.kind import Example
from distlearn.languages.of_examples import any_language
from distlearn_properties.laws.comparison import BrokenLawError, require_same
from distlearn_properties.laws.text import LanguageFrom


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
    presentation: Sequence[Example],
    hypotheses: Iterable[LanguageFrom[Example]],
    target: LanguageFrom[Example],
    up_to: int,
    by: int,
) -> None:
    """The hypothesis after `by` examples is right up to a size, and every later one equals it."""
    guesses, language = list(hypotheses), any_language(target)
    found = any_language(guesses[by - 1]).examples(up_to)
    require_same("converges", presentation[:by], found, language.examples(up_to), language.kind)
    for seen, (word, guess) in enumerate(zip(presentation, guesses, strict=True), start=1):
        if seen > by and guess != guesses[by - 1]:
            fault = "changes a right hypothesis"
            raise BrokenLawError("stays put", presentation[:seen], word, fault, language.kind)
