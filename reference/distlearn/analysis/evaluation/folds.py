"""k-fold cross-validation."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from random import Random

from distlearn.analysis.evaluation.evaluating import oracle_notes, trained
from distlearn.analysis.evaluation.held_out import (
    Item,
    Judged,
    items_of,
    judge,
    measured,
    missed_draws,
    unlabelled,
)
from distlearn.analysis.evaluation.intervals import CONFIDENCE, check_confidence
from distlearn.analysis.evaluation.measures import Evaluation, Omitted
from distlearn.errors import InputError
from distlearn.languages.kind import Example, Kind
from distlearn.learners.learner import Described, Learned, Learner, Needs
from distlearn.learners.registry import find_learner
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.teachers.options import SEED

FOLDS = 5
_ALL_UNSEEN = Omitted("a fold holds out every copy of an example, which fresh draws would not")
_REPEATS = "this learner counts repeats, so draws were dealt: a word may be in several folds"


def cross_validate(
    sample: Iterable[object],
    learner: str | Learner[Learned, Example, Described] = "substitutable",
    *,
    folds: int = FOLDS,
    confidence: float = CONFIDENCE,
    **options: object,
) -> Evaluation:
    """Test each fold on what is learned from the others, and pool the counts.

    All copies of an example are in one fold, except for a learner of distributions.

    >>> print(cross_validate(["c", "acb", "aacbb", "ba"], folds=4).recall.value)
    1/2
    """
    entry, given = find_learner(learner), Settings(options)
    check_confidence(confidence)
    items, counts_repeats = items_of(sample, entry.kind), entry.needs is Needs.DISTRIBUTION
    dealt = _deal(items if counts_repeats else set(items), entry.kind, folds, given[SEED])
    progress, results = given.progress, []
    notes: tuple[str, ...] = ()
    for held in counting(dealt, "folds", progress, every=1):
        training = [item for fold in dealt if fold is not held for item in fold]
        hypothesis, unfinished = trained(entry, training, options)
        judged, notes = judge(hypothesis, held, entry.kind, progress), notes or unfinished
        results.append([judged[item] for item in held])

    def measures(judged: Sequence[Judged]) -> Evaluation:
        if counts_repeats:
            missed = missed_draws(judged, confidence)
            return measured(judged, "the held-out draws", missed, confidence)
        return measured(judged, "the distinct held-out examples", _ALL_UNSEEN, confidence)

    return replace(
        measures(list(chain.from_iterable(results))),
        folds=tuple(map(measures, results)),
        notes=notes + (_REPEATS,) * counts_repeats + oracle_notes(entry),
    )


def _deal(items: Iterable[Item], kind: Kind[Hashable], folds: int, seed: int) -> list[list[Item]]:
    """Shuffle from a fixed order, and deal the negatives and then the positives in turn."""
    counts, order = Counter(items), unlabelled(kind).order
    keys = {item: (order(item[0]), count) for item, count in counts.items()}
    distinct = sorted(keys, key=keys.__getitem__)
    pack = [item for item in distinct for _ in range(counts[item])]
    if type(folds) is not int or folds < 2:
        raise InputError(f"there must be 2 folds or more, not {folds!r:.60}")
    if len(pack) < folds:
        cause = f"the sample has only {len(pack):,} to hold out"
        raise InputError(f"{folds:,} folds need as many examples, and {cause}")
    # The seed includes the sample. Otherwise all samples of one size would get the same
    # permutation, and their rarest examples would always share a fold.
    Random(repr((seed, [keys[item] for item in distinct]))).shuffle(pack)
    pack.sort(key=lambda item: item[1])
    return [pack[start::folds] for start in range(folds)]
