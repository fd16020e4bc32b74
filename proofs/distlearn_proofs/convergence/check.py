"""The check that a sample is characteristic."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import cast

from distlearn import InputError, Language, LanguageOf, Needs, Progress, Word
from distlearn.languages.kind import Example
from distlearn.learners.learner import Described, Learned, Learner
from distlearn.learners.registry import find_learner
from distlearn.settings import Settings
from distlearn.words.alphabet import Packed
from distlearn.work import UndecidedError, deadline
from distlearn_proofs.checks.entry import ANY_LANGUAGE, CheckEntry
from distlearn_proofs.checks.substitutability.table.choosing import require_kind
from distlearn_proofs.convergence.enumerative import enumerate_for_mistake
from distlearn_proofs.convergence.failure import Failure
from distlearn_proofs.convergence.over_formalisms import check_cutting
from distlearn_proofs.convergence.setting_up import (
    base_sample,
    has_string_task,
    no_encoding,
    refuse_published,
    require_fit,
    task_for,
)
from distlearn_proofs.convergence.symbolic import solve_for_mistake
from distlearn_proofs.convergence.task import AssumptionError, Finder, Task
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.engine import Engine, listing_engine
from distlearn_proofs.running.giving_up import GIVING_UP, gave_up
from distlearn_proofs.running.procedure import CheckOptions, Run, in_window_only
from distlearn_proofs.running.vacuity import vacuity
from distlearn_proofs.running.window import Lengths, kind_in_window, word_lengths
from distlearn_proofs.solver.solver import Queries
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict


@claiming("converges")
def check_converges(
    language: Language | LanguageOf[Example],
    up_to: int | None = None,
    learner: str | Learner[Learned, Example, Described] = "substitutable",
    *,
    sample: Iterable[object] | None = None,
    published: bool = False,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    queries: Queries | None = None,
    **options: object,
) -> Verdict[Failure[Example]]:
    """Whether the learner is right on the window, from every sample between a base and the window.

    The window is the language's examples of size at most `up_to`. The base is `sample`, or the
    strong learner's `published` one, or else the learner's characteristic sample. The strong
    learner must also find the language's primes. `options` are those of `learn`. A learner whose
    entry has no `grouping` or `cutting` is run on each of those samples, if they are few enough.

    >>> from distlearn import Grammar
    >>> target = Grammar.from_text("S -> a S b | c")
    >>> print(check_converges(target, 9))
    holds up to length 9 (enumerate)
    >>> check_converges(target, 9, "kl-substitutable", sample=["c", "acb"]).witness.word
    ('a', 'a', 'c', 'b', 'b')
    """
    up_to = chosen_bound(up_to, language)
    entry, progress = find_learner(learner), Settings(options).progress
    if entry.needs is not Needs.TEXT:
        cause = f"the convergence check gives only positive examples, and the {entry.name} learner"
        raise InputError(f"{cause} needs {entry.needs}")
    require_kind(entry, kind_in_window(language, up_to))
    in_window: Callable[[Run], Verdict[Evidence]]
    if has_string_task(entry):
        task = task_for(language, entry, options, deadline(timeout))
        in_window = partial(_check_strings, task, sample, published)
    else:
        refuse_published(published)
        if entry.cutting is None and engine == Engine.Z3:
            raise no_encoding(entry, "the z3 engine")
        in_window = partial(check_cutting, language, entry, entry.settings(options), sample)
    shared = CheckOptions(engine=engine, timeout=timeout, progress=progress, queries=queries)
    verdict = in_window_only(in_window, up_to, shared)
    return cast(Verdict[Failure[Example]], verdict)


def _check_strings(
    task: Task, sample: Iterable[object] | None, published: bool, run: Run
) -> Verdict[Failure]:
    try:
        base = base_sample(task, sample, published)
        require_room(task, base, run.up_to)
    except GIVING_UP as error:
        return gave_up(error, listing_engine(run.engine).value)
    return check_task(task, base, run)


def require_room(task: Task, base: Sequence[Word], up_to: int) -> None:
    """Give up if the window says nothing, or if no sample lies between the base and it."""
    require_fit(max(map(len, base), default=0), up_to)
    target = task.target if task.grammar is None else task.grammar
    if reason := vacuity(target, up_to, task.settings.progress):
        raise UndecidedError(reason)


def check_task(task: Task, base: Sequence[Word], run: Run) -> Verdict[Failure]:
    """Deepen from the first window that holds the base."""
    engine, keep_time = listing_engine(run.engine), task.settings.progress
    find: Finder[Packed] = enumerate_for_mistake
    if engine is Engine.Z3:
        find = partial(solve_for_mistake, run.solver)

    def replay(failure: Failure, bound: int) -> bool:
        return (
            set(base) <= set(failure.sample)
            and all(len(word) <= bound for word in failure.sample)
            and all(task.target.accepts(failure.sample))
            and task.replays(failure, keep_time)
        )

    doubts: list[str] = []

    def least_failure(bound: int, watch: Progress) -> Failure | None:
        try:
            return task.least_failure(find, base, bound, watch)
        except AssumptionError as error:
            doubts.append(str(error))
            return None

    verdict = replace(run, keep_time=keep_time).search(
        lambda *_: (engine, least_failure), sizes=_bounds(task, base, run.up_to), replay=replay
    )
    if doubts and verdict.outcome is not Outcome.REFUTED:
        return Verdict(Outcome.UNKNOWN, method=engine.value, reason=doubts[0])
    if verdict and not task.is_wholly_encoded:
        return Verdict(Outcome.HOLDS, bound=run.up_to, method=engine.value)
    return verdict


def _bounds(task: Task, base: Sequence[Word], up_to: int) -> Lengths:
    """The bounds at which the window or a hypothesis can gain a word."""
    least, longest, step = word_lengths(task.target if task.grammar is None else task.grammar)
    least = max([min(least, up_to), *map(len, base)])
    most = inf
    if longest <= up_to:
        with suppress(*GIVING_UP):
            most = max(least, task.last_bound(int(longest)))
    # Parts that share a context differ in length as two words do; under a local key they need not.
    return Lengths(least, most, step if task.grouping.includes_context else 1)


CONVERGES = CheckEntry(
    summary="Is the learner right once it has the characteristic sample?",
    details="Covers every sample that holds the characteristic one and lies within the language's "
    "words of at most N tokens. Each hypothesis must have just those words, and the "
    "strong learner's must also have the language's primes. With a learner of trees or "
    "plane graphs, N bounds their size.",
    examples=("grammar.cfg --up-to 9 --learner kl-substitutable -k 1 -l 1",),
    operands=(ANY_LANGUAGE,),
    function=check_converges,
)
