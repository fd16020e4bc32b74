"""A smallest characteristic sample for a learner with a `cutting`."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from distlearn import AnyLearner, InputError, Progress, Settings, any_language
from distlearn_proofs.convergence.enumerative import (
    enumerate_for_smallest,
    irredundant_sample,
    least_giving,
)
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.over_formalisms import CuttingTask, check_cutting
from distlearn_proofs.convergence.symbolic import solve_for_smallest
from distlearn_proofs.running.engine import Engine, listing_engine
from distlearn_proofs.running.example_window import window_examples
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Verdict


def smallest_by_cutting(
    language: object, learner: AnyLearner, settings: Settings, run: Run, watch: Progress
) -> tuple[Verdict[Failure[Hashable]], Sequence[Hashable]]:
    """The verdict, and the sample if it holds."""
    task = CuttingTask(any_language(language), learner, replace(settings, progress=watch))
    listing = replace(run, engine=Engine.ENUMERATE)
    check = partial(check_cutting, language, learner, settings, run=listing)
    try:
        usual = learner.sample_for(language, task.settings)
    except InputError:
        usual = ()  # the learner has none for this target
    # This deepens, so it finds a small excess before a large window has to be listed.
    verdict = check(usual)
    if verdict.witness and verdict.witness.fault is Fault.MISSING_WORD:
        verdict = check(window_examples(task.target, run.up_to, watch))
    if (failure := verdict.witness) and failure.fault is Fault.EXCESS_WORD:
        least = least_giving(task.goal(failure.sample, failure.size, watch), (), failure.word)
        verdict = replace(verdict, witness=replace(failure, sample=tuple(least)))
    if not verdict:
        return verdict, ()
    goals = [task.goal(list(window_examples(task.target, run.up_to, watch)), run.up_to, watch)]
    if (engine := listing_engine(run.engine)) is Engine.Z3:
        sample = solve_for_smallest(run.solver, goals, 1, len(irredundant_sample(goals)), watch)
    else:
        sample = enumerate_for_smallest(goals, 1, watch)
    return replace(check(sample), method=engine.value), sample
