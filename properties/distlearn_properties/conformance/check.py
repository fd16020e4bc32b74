"""A whole run: golden cases, every small sample, and then generated ones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TypeAlias, Unpack

from distlearn import Hypothesis, InputError, Learner, Options, Progress
from distlearn.progress import silent
from distlearn_proofs import Outcome, Verdict
from distlearn_proofs.bounded.deadline import UndecidedError, deadline
from distlearn_properties.conformance.cases import golden_cases, small_cases
from distlearn_properties.conformance.failures import attempt, confirmed, shrink
from distlearn_properties.conformance.judge import Judge
from distlearn_properties.conformance.plan import Case, Plan
from distlearn_properties.conformance.report import Failure, Report, Stage, replay_command
from distlearn_properties.conformance.subjects import Function, Program

Implementation: TypeAlias = Callable[..., object] | Sequence[str]
"""A function of a list of words (and a `Teacher`, if it asks queries), or a command."""

_DEFAULT = Plan()


def assert_conforms(
    implementation: Implementation,
    learner: str | Learner[Hypothesis] = "substitutable",
    **options: Unpack[Options],
) -> None:
    """Raise `AssertionError`, with the report, unless a default run in batch mode passes."""
    __tracebackhide__ = True  # for pytest
    if not (report := check_conformance(implementation, Plan(learner, options=options))):
        raise AssertionError(str(report))


def check_conformance(
    implementation: Implementation,
    plan: Plan = _DEFAULT,
    *,
    only: Case | None = None,
    progress: Progress = silent,
) -> Report:
    """Try the plan's cases, or `only` one, and stop at the first failure."""
    if only is not None:
        _require_usable(plan, only)
    keep = deadline(plan.timeout)

    def watch(step: str, done: int, total: int | None) -> None:
        keep(step, done, total)
        progress(step, done, total)

    subject = (
        Function(implementation) if callable(implementation) else Program(implementation, plan)
    )
    with closing(subject):
        judge = Judge(plan, subject, keep)
        cases = _stages(judge, only)
        stages, lengths, result = _run(judge, cases, watch)
        if isinstance(result, Failure):
            if only is None:
                is_early = stages[1].outcome is None
                untried = small_cases(plan, judge.characteristic) if is_early else ()
                result = shrink(judge, result, untried, watch)
            if not callable(implementation):
                if only is None and sum(each.samples for each in stages) > 1:
                    result = confirmed(judge, result)
                case = None if result.needs_history else result.case
                result = replace(result, replay=replay_command(plan, implementation, case))
            result = replace(result, is_shrunk=result.is_shrunk or only is not None)
    dense = sum(length < plan.up_to for length in lengths)
    return Report(plan, _verdict(plan, result, lengths), tuple(stages), dense)


def _require_usable(plan: Plan, case: Case) -> None:
    if not case.sample:
        raise InputError("the sample to replay has no words")
    if case.target is None and not plan.demands_sample:
        raise InputError(f"no law of the {plan.entry.name} learner applies without a target")
    if case.target is not None and not all(case.target.accepts(case.sample)):
        raise InputError("the sample to replay is not inside its target")


def _stages(judge: Judge, only: Case | None) -> dict[str, Iterable[Case]]:
    if only is not None:
        return {"replayed": [only]}

    def generated() -> Iterator[Case]:
        from distlearn_properties.conformance.generated import generated_cases  # slow to load

        yield from generated_cases(judge.plan, judge.characteristic)

    return {
        "golden": golden_cases(judge.plan, judge.characteristic),
        "small": small_cases(judge.plan, judge.characteristic),
        "generated": generated(),
    }


def _run(
    judge: Judge, cases: dict[str, Iterable[Case]], progress: Progress
) -> tuple[list[Stage], list[int], Failure | str | None]:
    """The stages, the length reached on each case, and a failure or a reason for giving up."""
    stages, lengths = [], []
    seen: set[Case] = set()
    result: Failure | str | None = None
    for name, planned in cases.items():
        if result is not None:
            stages.append(Stage(name))
            continue
        tried, outcome = 0, Outcome.HOLDS
        try:
            for case in (each for each in planned if each not in seen):
                seen.add(case)
                progress(f"trying {name} samples", tried, None)
                answer = attempt(judge, case)
                tried += 1
                if isinstance(answer, Failure):
                    result, outcome = answer, Outcome.REFUTED
                    break
                lengths.append(answer)
        except UndecidedError as error:
            result, outcome = f"{error}, in the {name} samples", Outcome.UNKNOWN
        stages.append(Stage(name, tried, outcome))
    if result is None and not lengths:
        result = "no language of this learner's class is known, so nothing was tried"
        stages[-1] = stages[-1]._replace(outcome=Outcome.UNKNOWN)
    return stages, lengths, result


def _verdict(plan: Plan, result: Failure | str | None, lengths: list[int]) -> Verdict[Failure]:
    method = "reference" if plan.demands_reference else "laws"
    if isinstance(result, Failure):
        return Verdict(Outcome.REFUTED, method=method, bound=plan.up_to, witness=result)
    if result is not None:
        return Verdict(Outcome.UNKNOWN, method=method, reason=result)
    return Verdict(Outcome.HOLDS, method=method, bound=min(lengths))
