"""The procedure that checks share: try an exact method, and otherwise search a window."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import TypeAlias

from distlearn import Language, Progress
from distlearn.work import UndecidedError, deadline
from distlearn_proofs.running.deepening import Search, Witness, deepen, require_replay
from distlearn_proofs.running.descriptions import is_empty
from distlearn_proofs.running.engine import Engine, cheaper_engine
from distlearn_proofs.running.giving_up import GIVING_UP, watching, why
from distlearn_proofs.running.lengths import Lengths
from distlearn_proofs.running.vacuity import Answer, guarded, noting, noting_unseen_rules
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

MAX_EXACT_STEPS = 500_000
"""An exact method with no limits of its own gives way after this many reports of progress."""

Chooser: TypeAlias = Callable[[int, Progress], Search[Witness]]


@dataclass(frozen=True)
class Run:
    """One call of a check, with what the caller asked for."""

    up_to: int
    engine: Engine
    solver: Solver
    keep_time: Progress
    progress: Progress

    def either_engine(
        self,
        listed: Language,
        solve: Callable[[int, Progress], Witness | None],
        enumerate: Callable[[int, Progress], Witness | None],
    ) -> Chooser[Witness]:
        """The engine asked for. `auto` goes by the language that enumeration would list."""

        def choose(bound: int, watch: Progress) -> Search[Witness]:
            is_auto = self.engine is Engine.AUTO
            chosen = cheaper_engine(listed, bound, watch) if is_auto else self.engine
            return Search(chosen.value, solve if chosen is Engine.Z3 else enumerate)

        return choose

    def search(
        self,
        choose: Chooser[Witness],
        *,
        sizes: Lengths,
        replay: Callable[[Witness, int], bool],
        vacuity: Callable[[Engine], str | None],
    ) -> Verdict[Witness]:
        """Deepen to the bound. `vacuity` gets the last engine, and says why a pass is empty."""
        verdict = deepen(
            choose,
            replay,
            up_to=self.up_to,
            sizes=sizes,
            deadline=self.keep_time,
            progress=self.progress,
        )
        return guarded(verdict, lambda: vacuity(Engine(verdict.method)))


def decide(
    exactly: Callable[[Run, Progress], Answer | None],
    in_window: Callable[[Run], Answer],
    up_to: int,
    engine: Engine | str,
    timeout: float | None,
    progress: Progress,
    queries: Queries | None,
    *,
    max_steps: float = math.inf,
    about: object = None,
) -> Answer:
    """Only `auto` tries the exact method, which leaves half of the time for the window.

    A pass says so if the language that it is `about` is empty, or has a rule outside the window.
    """
    keep_time, obstacle = deadline(timeout), None
    emptiness = "the language is empty" if is_empty(about) else None
    with Solver(queries) as solver:
        run = Run(up_to, Engine(engine), solver, keep_time, progress)
        if run.engine is Engine.AUTO:
            budget = _within_steps(max_steps, deadline(timeout and timeout / 2))
            try:
                if (exact := exactly(run, watching(budget, progress))) is not None:
                    return noting(exact, emptiness)
            except GIVING_UP as error:
                obstacle = why(error)
        verdict = in_window(run)
    if obstacle and verdict.outcome is Outcome.HOLDS:
        verdict = replace(verdict, reason=f"longer words were not decided, as {obstacle}")
    return noting_unseen_rules(noting(verdict, emptiness), [about])


def in_window_only(
    in_window: Callable[[Run], Answer],
    up_to: int,
    engine: Engine | str,
    timeout: float | None,
    progress: Progress,
    queries: Queries | None,
    *,
    about: object = None,
) -> Answer:
    """For a check that has no exact method."""
    options = (up_to, engine, timeout, progress, queries)
    return decide(lambda *_: None, in_window, *options, about=about)


def refuted_exactly(
    witness: Witness, length: int, up_to: int, method: str, *, replays: bool
) -> Verdict[Witness]:
    """The verdict of an exact method, whose witness may be longer than the bound."""
    require_replay(replays, method, witness)
    reason = None
    if length > up_to:
        reason = f"the shortest counterexample needs length {length}, past the bound of {up_to}"
    bound = max(length, up_to)
    return Verdict(Outcome.REFUTED, method=method, bound=bound, witness=witness, reason=reason)


def _within_steps(most: float, keep_time: Progress) -> Progress:
    steps = count()

    def keep(step: str, done: int, total: int | None) -> None:
        keep_time(step, done, total)
        if next(steps) > most:
            raise UndecidedError("the exact method takes too many steps")

    return keep
