"""Evaluating a hypothesis, or what a learner makes of a sample."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from distlearn.analysis.evaluation.by_oracle import with_precision
from distlearn.analysis.evaluation.held_out import Item, items_of, judge, measured, missed_draws
from distlearn.analysis.evaluation.intervals import CONFIDENCE
from distlearn.analysis.evaluation.measures import Evaluation, Measure, Omitted
from distlearn.analysis.evaluation.windows import DRAWS, MAX_LISTED, UP_TO, Effort, share_inside
from distlearn.errors import InputError, UnfinishedError
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.languages.kind import Example, Kind
from distlearn.languages.language import Language
from distlearn.languages.of_examples import LanguageOf, Written, any_language
from distlearn.learners.learner import AnyLearner, Described, Learned, Learner
from distlearn.learners.learning import learn
from distlearn.learners.registry import find_learner
from distlearn.progress import Progress, silent
from distlearn.settings import Options, Settings
from distlearn.teachers import options as query_options
from distlearn.teachers.oracle import OracleLike
from distlearn.words.tokens import is_exact
from distlearn.words.word import Word


def evaluate(
    hypothesis: Language | LanguageOf[Example],
    *,
    target: Language | LanguageOf[Example] | None = None,
    held_out: Iterable[object] | None = None,
    oracle: OracleLike[Word] | None = None,
    up_to: int | None = None,
    draws: int = DRAWS,
    max_listed: int = MAX_LISTED,
    seed: int = 0,
    confidence: float = CONFIDENCE,
    progress: Progress = silent,
) -> Evaluation:
    """Precision, recall and missed mass, against a target or else held-out examples.

    In place of a target, an `oracle` gives the precision of words from `draw_by_rules`.

    >>> from distlearn import Grammar
    >>> short, target = Grammar.from_text("S -> c | a c b"), Grammar.from_text("S -> a S b | c")
    >>> evaluate(short, target=target, up_to=9).recall.value
    Fraction(2, 5)
    """
    effort = Effort(
        UP_TO if up_to is None else up_to, draws, max_listed, seed, confidence, progress
    )
    kind = any_language(hypothesis).kind
    is_exactly_split = isinstance(hypothesis, Language) and is_exact(hypothesis.alphabet)
    if is_exactly_split and isinstance(held_out, Iterable) and not isinstance(held_out, str):
        held_out = [tuple(each) if isinstance(each, str) else each for each in held_out]
    if oracle is not None and target is not None:
        raise InputError("give either a target or an oracle")
    if oracle is not None and held_out is None:
        lacking = Omitted("an oracle cannot show it; it needs held-out examples, or a target")
        result = Evaluation(precision=lacking, recall=lacking, missed_mass=lacking)
    else:
        result = _evaluated(hypothesis, target, _held_out(target, held_out, kind), kind, effort)
    return result if oracle is None else with_precision(result, hypothesis, oracle, up_to, effort)


def evaluate_learner(
    sample: Iterable[object],
    learner: str | Learner[Learned, Example, Described] = "substitutable",
    *,
    target: Language | LanguageOf[Hashable] | Written | None = None,
    held_out: Iterable[object] | None = None,
    draws: int = DRAWS,
    max_listed: int = MAX_LISTED,
    confidence: float = CONFIDENCE,
    **options: object,
) -> Evaluation:
    """The same for what is learned. `up_to` and `seed` also go to a learner that takes them.

    >>> print(evaluate_learner(["c", "acb"], held_out=["aacbb", "ab"]).recall.value)
    1/2
    """
    entry, given = find_learner(learner), Settings(options)
    up_to, seed = given[query_options.UP_TO], given[query_options.SEED]
    up_to = UP_TO if up_to is None else up_to
    effort = Effort(up_to, draws, max_listed, seed, confidence, given.progress)
    training, tested = items_of(sample, entry.kind), _held_out(target, held_out, entry.kind)
    hypothesis, notes = trained(entry, training, options)
    result = _evaluated(hypothesis, target, tested, entry.kind, effort)
    notes += oracle_notes(entry) if tested else ()
    if seen := len(set(tested) & set(training)):
        notes += (
            f"the sample has {seen:,} of the {len(set(tested)):,} distinct held-out examples",
        )
    return replace(result, notes=notes)


def trained(
    entry: AnyLearner, items: Sequence[Item], options: Options
) -> tuple[Written, tuple[str, ...]]:
    """The learner's result, and a note if it did not finish.

    A learner that takes no labels is given only the positive examples.
    """
    unused = {"up_to", "seed"} - set(entry.parameters)
    own = {name: value for name, value in options.items() if name not in unused}
    positives = [example for example, is_positive in items if is_positive]
    try:
        return learn(items if entry.kind == LABELLED_WORDS else positives, entry, **own), ()
    except UnfinishedError as error:
        return error.hypothesis, (f"the learner did not finish: {error.cause}",)


def oracle_notes(entry: AnyLearner) -> tuple[str, ...]:
    """A warning for a learner with an oracle, which it can ask about held-out examples."""
    return ("the learner may have asked its oracle about held-out examples",) * (
        entry.needs.asks_queries
    )


def _held_out(
    target: object, held_out: Iterable[object] | None, kind: Kind[Hashable]
) -> list[Item]:
    """The held-out items. This also checks the target, so that bad input fails before learning."""
    if (target is None) == (held_out is None):
        raise InputError("give either a target or held-out examples")
    if held_out is None:
        if (theirs := any_language(target).kind) != (ours := kind.language_kind):
            raise InputError(f"the target has {theirs.noun}s, and the hypothesis {ours.noun}s")
        return []
    if not (items := items_of(held_out, kind)):
        raise InputError(f"there are no held-out {kind.noun}s")
    return items


def _evaluated(
    hypothesis: object, target: object, items: Sequence[Item], kind: Kind[Hashable], effort: Effort
) -> Evaluation:
    if target is not None:
        return Evaluation(
            precision=share_inside(hypothesis, "hypothesis", target, effort),
            recall=share_inside(target, "target", hypothesis, effort),
            missed_mass=_missed_mass(target, hypothesis, effort),
        )
    judged = judge(hypothesis, items, kind, effort.progress)
    missed = missed_draws(map(judged.__getitem__, items), effort.confidence)
    under = "the distinct held-out examples"
    return measured(list(judged.values()), under, missed, effort.confidence)


def _missed_mass(target: object, hypothesis: object, effort: Effort) -> Measure | Omitted:
    # These are imported late, since an evaluation on held-out examples needs neither.
    from distlearn.analysis.evaluation.mass import missed_mass
    from distlearn.probabilistic.automaton import Model

    if not isinstance(target, Model):
        return Omitted("the target has no probabilities")
    return missed_mass(target, hypothesis, effort)
