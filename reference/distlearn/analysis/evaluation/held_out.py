"""The measures that held-out examples give."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from distlearn.analysis.evaluation.measures import Evaluation, Measure, Omitted, share
from distlearn.errors import InputError
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.languages.kind import Kind
from distlearn.languages.of_examples import any_language
from distlearn.languages.word_kind import WORDS
from distlearn.progress import Progress, counting
from distlearn.words.labelled import contradiction

Item: TypeAlias = tuple[Hashable, bool]
"""An example, and whether it is positive."""

_BATCH = 1024


class Judged(NamedTuple):
    """An example's label, and the answer of a hypothesis."""

    is_positive: bool
    is_accepted: bool


def unlabelled(kind: Kind[Hashable]) -> Kind[Hashable]:
    """The kind of an item's example."""
    return kind.language_kind if kind == LABELLED_WORDS else kind


def items_of(values: Iterable[object], kind: Kind[Hashable]) -> list[Item]:
    """The examples with their labels. All are positive, unless words come paired with labels."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise InputError(f"expected a list of {kind.noun}s, not {values!r:.60}")
    given = list(values)
    if not (kind == LABELLED_WORDS or (kind == WORDS and any(map(_is_labelled, given)))):
        return [(example, True) for example in kind.all_of(given)]
    labelled = LABELLED_WORDS.all_of(given)
    if places := contradiction(labelled):
        word = labelled[places[0]].word
        raise InputError(f"the word {WORDS.show(word):.60} is labelled both ways")
    return list(labelled)


def _is_labelled(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2 and isinstance(value[1], int)


def judge(
    hypothesis: object, items: Sequence[Item], kind: Kind[Hashable], progress: Progress
) -> dict[Item, Judged]:
    """The hypothesis's answer for each distinct item."""
    language, distinct = any_language(hypothesis), list(dict.fromkeys(items))
    answers: list[bool] = []
    for start in counting(range(0, len(distinct), _BATCH), "testing", progress, every=1):
        batch = [example for example, _ in distinct[start : start + _BATCH]]
        answers += unlabelled(kind).fit(language, batch)
    return {item: Judged(item[1], yes) for item, yes in zip(distinct, answers, strict=True)}


def measured(
    judged: Sequence[Judged], under: str, missed_mass: Measure | Omitted, confidence: float
) -> Evaluation:
    """Precision and recall, where each judged example counts as one trial."""
    positives = [each.is_accepted for each in judged if each.is_positive]
    accepted = [each.is_positive for each in judged if each.is_accepted]
    precision: Measure | Omitted
    if len(positives) == len(judged):
        precision = Omitted("positive examples cannot show it; it needs negative ones, or a target")
    elif not accepted:
        precision = Omitted("the hypothesis accepts none of the held-out examples")
    else:
        precision = share(accepted, f"{under} that are accepted", confidence)
    recall = share(positives, f"{under} that are positive", confidence) if positives else _NONE
    return Evaluation(precision=precision, recall=recall, missed_mass=missed_mass)


def missed_draws(judged: Iterable[Judged], confidence: float) -> Measure | Omitted:
    """The missed mass, if the positives are independent draws from the target."""
    missed = [not each.is_accepted for each in judged if each.is_positive]
    under = "the source of the held-out positives, if they are independent draws"
    return share(missed, under, confidence) if missed else _NONE


_NONE = Omitted("no held-out example is positive")
