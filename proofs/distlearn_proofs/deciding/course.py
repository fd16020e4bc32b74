"""Try an exact method on a budget, and then search the window with either engine."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Generic

from distlearn import Grammar, InputError, Language, LimitError, Progress
from distlearn_proofs.bounded.deadline import UndecidedError, deadline
from distlearn_proofs.bounded.deepening import Search, Witness, deepen
from distlearn_proofs.bounded.engine import Engine, cheaper_engine
from distlearn_proofs.bounded.lengths import Lengths
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

MAX_EXACT_STEPS = 500_000
"""An exact method gives way to the window after this many reports of progress."""


@dataclass(frozen=True, kw_only=True)
class Question(Generic[Witness]):
    """The methods that answer one check."""

    listed: Language
    """What enumeration would list, which decides between the engines."""
    sizes: Lengths
    exactly: Callable[[Progress], Verdict[Witness] | None]
    solve: Callable[[Solver, int, Progress], Witness | None]
    enumerate: Callable[[int, Progress], Witness | None]
    replay: Callable[[Witness, int], bool]
    vacuity: Callable[[Solver | None, Progress], str | None]
    """Why the window says nothing, if so. It gets the solver if Z3 searched the last bound."""


def require_grammar(grammar: Grammar, purpose: str) -> None:
    """Refuse any other description of a language."""
    if not isinstance(grammar, Grammar):
        raise InputError(f"{purpose} needs a Grammar, not a {type(grammar).__name__}")


def decide(
    question: Question[Witness],
    up_to: int,
    engine: Engine | str,
    timeout: float | None,
    progress: Progress,
    queries: Queries | None,
) -> Verdict[Witness]:
    """Only `auto` tries the exact method, which leaves half of the time for the window."""
    keep_time = deadline(timeout)
    engine = Engine(engine)
    if engine is Engine.AUTO:
        exact = _attempt(question, deadline(timeout and timeout / 2), progress)
        if exact is not None:
            return exact
    with Solver(queries) as solver:

        def choose(bound: int, watch: Progress) -> Search[Witness]:
            is_auto = engine is Engine.AUTO
            chosen = cheaper_engine(question.listed, bound, watch) if is_auto else engine
            if chosen is Engine.Z3:
                return Search(chosen.value, lambda n, watch: question.solve(solver, n, watch))
            return Search(chosen.value, question.enumerate)

        verdict = deepen(
            choose,
            question.replay,
            up_to=up_to,
            sizes=question.sizes,
            deadline=keep_time,
            progress=progress,
        )
        if verdict.outcome is not Outcome.HOLDS:
            return verdict
        try:
            reason = question.vacuity(solver if verdict.method == Engine.Z3 else None, keep_time)
        except (UndecidedError, LimitError) as error:
            reason = str(error)
    return Verdict(Outcome.UNKNOWN, method=verdict.method, reason=reason) if reason else verdict


def _attempt(
    question: Question[Witness], keep_time: Progress, progress: Progress
) -> Verdict[Witness] | None:
    steps = count()

    def watch(step: str, done: int, total: int | None) -> None:
        keep_time(step, done, total)
        if (taken := next(steps)) > MAX_EXACT_STEPS:
            raise UndecidedError("the exact method takes too many steps")
        if taken % 1024 == 0:
            progress("looking for a proof", taken, None)

    try:
        return question.exactly(watch)
    except (UndecidedError, LimitError):
        return None
