"""A whole run: golden cases, every small sample, and then generated ones."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from statistics import median_low
from typing import TypeAlias, cast

from distlearn import InputError, Progress
from distlearn.languages.kind import Example
from distlearn.languages.of_examples import any_language
from distlearn.progress import both, silent
from distlearn.work import UndecidedError, deadline
from distlearn_proofs import Outcome, Verdict
from distlearn_properties.conformance.cases import (
    SAMPLE_SIZE,
    drawn_cases,
    golden_cases,
    small_cases,
)
from distlearn_properties.conformance.failures import attempt, confirmed, shrink
from distlearn_properties.conformance.judge import DoubtError, Judge
from distlearn_properties.conformance.plan import AnyCase, Case, Plan
from distlearn_properties.conformance.report import (
    AnyFailure,
    Failure,
    Report,
    Stage,
    replay_command,
)
from distlearn_properties.conformance.results import as_language_of
from distlearn_properties.conformance.subjects import Function, Program
from distlearn_properties.presentations import Entry

Implementation: TypeAlias = Callable[..., object] | Sequence[str]
"""A function of a list of examples (and a `Teacher`, if it asks queries), or a command."""

_DEFAULT = Plan()


def assert_conforms(
    implementation: Implementation,
    learner: str | Entry = "substitutable",
    **options: object,
) -> None:
    """Raise `AssertionError`, with the report, unless a default run in batch mode passes."""
    __tracebackhide__ = True  # for pytest
    if not (report := check_conformance(implementation, Plan(learner, options=options))):
        raise AssertionError(str(report))


def check_conformance(
    implementation: Implementation,
    plan: Plan = _DEFAULT,
    *,
    only: Case[Example] | None = None,
    progress: Progress = silent,
) -> Report[Example]:
    """Try the plan's cases, or `only` one, and stop at the first failure."""
    return cast(Report[Example], _check(implementation, plan, cast(AnyCase | None, only), progress))


def _check(
    implementation: Implementation, plan: Plan, only: AnyCase | None, progress: Progress
) -> Report[Hashable]:
    if only is not None:
        _require_usable(plan, only)
    keep = deadline(plan.timeout)
    watch = both(keep, progress)
    subject = (
        Function(implementation, plan)
        if callable(implementation)
        else Program(implementation, plan)
    )
    with closing(subject):
        judge = Judge(plan, subject, keep)
        if only is not None and (refusal := judge.refusal(only)) is not None:
            raise refusal
        cases = _stages(judge, only)
        stages, lengths, result = _run(judge, cases, watch)
        if isinstance(result, Failure):
            if only is None and not plan.draws:
                is_early = stages[1].outcome is None
                untried = small_cases(plan) if is_early else ()
                result = shrink(judge, result, untried, watch)
            result = confirmed(judge, result)
            if not callable(implementation):
                case = None if result.needs_history or plan.draws else result.case
                result = replace(result, replay=replay_command(plan, implementation, case))
            result = replace(result, is_shrunk=result.is_shrunk or only is not None)
    dense = sum(length < plan.up_to for length in lengths)
    verdict = _verdict(plan, result, lengths)
    return Report(plan, verdict, tuple(stages), dense, min(lengths, default=None))


def _require_usable(plan: Plan, case: AnyCase) -> None:
    if not case.sample:
        raise InputError(f"the sample to replay has no {plan.kind.noun}s")
    if case.target is None and not plan.demands_sample:
        raise InputError(f"no law of the {plan.entry.name} learner applies without a target")
    if case.target is not None:
        target = any_language(as_language_of(plan.kind.language_kind, case.target))
        if not all(plan.kind.fit(target, case.sample)):
            raise InputError("the sample to replay is not inside its target")


def _stages(judge: Judge, only: AnyCase | None) -> dict[str, Iterable[AnyCase]]:
    if only is not None:
        return {"replayed": [only]}
    if judge.plan.draws:
        return {
            "golden": drawn_cases(judge.plan, are_golden=True),
            "generated": drawn_cases(judge.plan, are_golden=False),
        }

    def generated() -> Iterator[AnyCase]:
        from distlearn_properties.conformance.generated import generated_cases  # slow to load

        yield from generated_cases(judge.plan)

    return {
        "golden": golden_cases(judge.plan),
        "small": small_cases(judge.plan),
        "generated": generated(),
    }


def _run(
    judge: Judge, cases: dict[str, Iterable[AnyCase]], progress: Progress
) -> tuple[list[Stage], list[int], AnyFailure | str | None]:
    """The stages, the length reached on each case, and a failure or a reason for giving up."""
    stages, lengths = [], []
    seen: set[AnyCase] = set()
    result: AnyFailure | str | None = None
    doubt = None
    for name, planned in cases.items():
        if result is not None:
            stages.append(Stage(name))
            continue
        tried, outcome = 0, Outcome.HOLDS
        try:
            for case in (each for each in planned if each not in seen and not judge.refusal(each)):
                seen.add(case)
                progress(f"trying {name} samples", tried, None)
                try:
                    answer = attempt(judge, case)
                except DoubtError as error:
                    tried, outcome, doubt = tried + 1, Outcome.UNKNOWN, doubt or str(error)
                    continue
                tried += 1
                if isinstance(answer, Failure):
                    result, outcome = answer, Outcome.REFUTED
                    break
                lengths.append(answer)
        except UndecidedError as error:
            result, outcome = f"{error}, in the {name} samples", Outcome.UNKNOWN
        stages.append(Stage(name, tried, outcome))
    result = doubt if result is None else result
    if result is None and not lengths:
        result = "no language of this learner's class is known, so nothing was tried"
        stages[-1] = stages[-1]._replace(outcome=Outcome.UNKNOWN)
    return stages, lengths, result


def _verdict(
    plan: Plan, result: AnyFailure | str | None, lengths: list[int]
) -> Verdict[AnyFailure]:
    method = "reference" if plan.demands_reference else "laws"
    verdict = partial(Verdict[AnyFailure], method=method, measure=plan.kind.language_kind.measure)
    if isinstance(result, Failure):
        reason = "the learner is nondeterministic" if result.is_nondeterministic else None
        return verdict(Outcome.REFUTED, bound=plan.up_to, witness=result, reason=reason)
    if result is not None:
        return verdict(Outcome.UNKNOWN, reason=result)
    if plan.draws:
        reason = "the estimated error is under 0.05 on each sample"
        return verdict(Outcome.HOLDS, bound=SAMPLE_SIZE, measure="sample size", reason=reason)
    bound = median_low(lengths)  # the greatest length that more than half of the samples reached
    reached = sum(length >= bound for length in lengths)
    reason = None
    if reached < len(lengths):
        reason = f"on {reached:,} of {len(lengths):,} samples, and up to {min(lengths)} on all"
    return verdict(Outcome.HOLDS, bound=bound, reason=reason)
