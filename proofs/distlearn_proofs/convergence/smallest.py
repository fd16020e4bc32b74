"""A smallest characteristic sample within a window."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, cast

from distlearn import Kind, Language, LanguageOf, Progress, Word
from distlearn.languages.kind import Example
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import Described, Learned, Learner
from distlearn.learners.registry import find_learner
from distlearn.settings import Settings
from distlearn.work import UndecidedError
from distlearn_proofs.checks.substitutability.table.choosing import require_kind
from distlearn_proofs.convergence.check import check_task, require_room
from distlearn_proofs.convergence.enumerative import (
    enumerate_for_smallest,
    irredundant_sample,
    least_giving,
)
from distlearn_proofs.convergence.failure import Failure, Fault, indented
from distlearn_proofs.convergence.letter_rank import fewest_words
from distlearn_proofs.convergence.setting_up import task_for
from distlearn_proofs.convergence.smallest_by_cutting import smallest_by_cutting
from distlearn_proofs.convergence.symbolic import solve_for_smallest
from distlearn_proofs.convergence.task import Task
from distlearn_proofs.running.engine import Engine, listing_engine
from distlearn_proofs.running.giving_up import GIVING_UP, gave_up, watching
from distlearn_proofs.running.procedure import Run, start_run
from distlearn_proofs.running.window import kind_in_window, window_words
from distlearn_proofs.solver.solver import Queries
from distlearn_proofs.verdicts.forms import example_data
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict


@dataclass(frozen=True, kw_only=True)
class SmallestSample(Verdict[Failure[Example]], Generic[Example]):
    """A verdict that, if true, comes with the sample."""

    sample: tuple[Example, ...] | None = None
    kind: Kind[Example] = field(default=cast(Kind[Example], WORDS), repr=False)

    def to_data(self) -> dict[str, object]:
        sample = [example_data(self.kind, each) for each in self.sample or ()]
        return {**super().to_data(), "sample": None if self.sample is None else sample}

    def __str__(self) -> str:
        if self.sample is None:
            return super().__str__()
        heading = "a smallest characteristic sample is" + ("" if self.sample else " empty")
        return "\n".join([super().__str__(), heading, *indented(self.kind, self.sample)])


def smallest_characteristic_sample(
    language: Language | LanguageOf[Example],
    up_to: int,
    learner: str | Learner[Learned, Example, Described] = "substitutable",
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    queries: Queries | None = None,
    **options: object,
) -> SmallestSample[Example]:
    """The fewest examples of the window for which `check_converges` holds; refuted if none do.

    Among equally few, the greatest is as early in their kind's order as can be, then the next.

    >>> from distlearn import Grammar
    >>> smallest_characteristic_sample(Grammar.from_text("S -> a S b | c"), 9).sample
    (('c',), ('a', 'c', 'b'))
    """
    entry, kind = find_learner(learner), kind_in_window(language, up_to)
    if kind != WORDS or entry.cutting is not None:
        require_kind(entry, kind)
    verdict: Verdict[Evidence]
    sample: Sequence[Hashable] = ()
    progress = Settings(options).progress
    with start_run(
        up_to, engine=engine, timeout=timeout, progress=progress, queries=queries
    ) as run:
        step = "looking for a smallest sample"
        watch = watching(run.keep_time, lambda *_: run.progress(step, 0, None))
        try:
            if entry.cutting is None:
                task = task_for(language, entry, options, run.keep_time)
                verdict, sample = _of_strings(task, run, watch)
            else:
                settings = entry.settings(options)
                verdict, sample = smallest_by_cutting(language, entry, settings, run, watch)
        except GIVING_UP as error:
            verdict = replace(gave_up(error, listing_engine(engine).value), measure=kind.measure)
    found = SmallestSample(**vars(verdict), sample=tuple(sample) if verdict else None, kind=kind)
    return cast(SmallestSample[Example], found)


def _of_strings(task: Task, run: Run, watch: Progress) -> tuple[Verdict[Failure], Sequence[Word]]:
    """The verdict, and the sample if it holds."""
    listing = replace(run, engine=Engine.ENUMERATE)
    if not (verdict := _check_window(task, replace(listing, progress=watch))):
        return verdict, ()
    sample, engine = _smallest(task, run, watch)
    verdict = check_task(task, sample, listing)
    if verdict.outcome is Outcome.REFUTED:
        raise UndecidedError("the smallest sample found fails in a step not encoded")
    return replace(verdict, method=engine.value), sample


def _check_window(task: Task, run: Run) -> Verdict[Failure]:
    """Every sample lies within the window, so none is characteristic unless the window is."""
    usual = () if task.grammar is None else task.characteristic_sample()
    require_room(task, usual, run.up_to)
    # This deepens, so it finds a short excess word before a large window has to be listed.
    verdict = check_task(task, usual, run)
    if not (verdict or (task.is_wholly_encoded and _excess(verdict))):
        verdict = check_task(task, list(window_words(task.target, run.up_to, run.progress)), run)
    if (failure := _excess(verdict)) is None:
        return verdict
    goal = task.words_goal(max(map(len, (failure.word, *failure.sample))), run.progress)
    (word,) = task.pack([failure.word])
    sample = least_giving(replace(goal, window=task.pack(failure.sample)), (), word)
    return replace(verdict, witness=replace(failure, sample=task.unpack(sample)))


def _excess(verdict: Verdict[Failure]) -> Failure | None:
    failure = verdict.witness
    return failure if failure and failure.fault is Fault.EXCESS_WORD else None


def _smallest(task: Task, run: Run, progress: Progress) -> tuple[tuple[Word, ...], Engine]:
    """The sample, and the engine that found it."""
    goals, solver, engine = task.goals(run.up_to, progress), run.solver, run.engine
    window = task.unpack(goals[0].window)
    fewest = fewest_words(window, progress) if task.grouping.includes_context else 0
    least = irredundant_sample(goals)
    if len(least) == fewest and engine is not Engine.Z3:
        return task.unpack(least), Engine.ENUMERATE
    if engine is Engine.ENUMERATE:
        return task.unpack(enumerate_for_smallest(goals, fewest, progress)), engine
    return task.unpack(solve_for_smallest(solver, goals, fewest, len(least), progress)), Engine.Z3
