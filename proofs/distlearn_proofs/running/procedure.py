"""The procedure that checks share: try an exact method, and otherwise search a window."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeAlias, TypedDict

from distlearn import Language, Progress
from distlearn.progress import silent
from distlearn.work import Budget, deadline
from distlearn_proofs.running.deepening import Search, Witness, deepen, require_replay
from distlearn_proofs.running.descriptions import is_empty
from distlearn_proofs.running.engine import Engine, cheaper_engine
from distlearn_proofs.running.giving_up import GIVING_UP, watching, why
from distlearn_proofs.running.lengths import Lengths
from distlearn_proofs.running.vacuity import Answer, guarded, noting, noting_unseen_rules
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

MAX_EXACT_STEPS = 500_000
"""An exact method with no limits of its own is stopped after this many reports of progress."""

_TOO_MANY_STEPS = "the exact method takes too many steps"

Chooser: TypeAlias = Callable[[int, Progress], Search[Witness]]


class CheckOptions(TypedDict, total=False):
    """The keywords that every searching check takes. `start_run` has their defaults."""

    engine: Engine | str
    """How to search. By default, `auto`."""
    timeout: float | None
    """The seconds after which the verdict is `unknown`. By default there is no limit."""
    progress: Progress
    queries: Queries | None
    """Receives each query to Z3, as a standalone SMT-LIB script."""


@dataclass(frozen=True)
class Run:
    """One call of a check, with what the caller asked for."""

    up_to: int
    engine: Engine
    solver: Solver
    timeout: float | None
    keep_time: Progress
    """The callback that raises once the time is up."""
    progress: Progress

    def watch(self) -> Progress:
        """A callback for long work, which both keeps the time and reports to the caller."""
        return watching(self.keep_time, self.progress)

    def either_engine(
        self,
        listed: Language,
        solve: Callable[[int, Progress], Witness | None],
        enumerate: Callable[[int, Progress], Witness | None],
    ) -> Chooser[Witness]:
        """Choose the engine asked for. `auto` weighs how many words of `listed` there are."""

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
        """Search each bound in turn.

        After a pass, `vacuity` is given the last engine used. If it returns a reason why the pass
        tested nothing, the verdict is `unknown`.
        """
        verdict = deepen(
            choose,
            replay,
            up_to=self.up_to,
            sizes=sizes,
            deadline=self.keep_time,
            progress=self.progress,
        )
        return guarded(verdict, lambda: vacuity(Engine(verdict.method)))


@contextmanager
def start_run(
    up_to: int,
    /,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Iterator[Run]:
    """Start the clock, and stop the solver on exit. An unknown keyword is a `TypeError`."""
    with Solver(queries) as solver:
        yield Run(up_to, Engine(engine), solver, timeout, deadline(timeout), progress)


def decide(
    exactly: Callable[[Run, Progress], Answer | None],
    in_window: Callable[[Run], Answer],
    up_to: int,
    options: CheckOptions,
    *,
    max_steps: int = sys.maxsize,
    about: object = None,
) -> Answer:
    """The verdict of the exact method if it gives one, and otherwise that of the window.

    Only `auto` tries the exact method. It gets half of the time, and `max_steps` reports of
    progress. The verdict notes it if the language that the check is `about` is empty, or has a
    rule that no word in the window uses.
    """
    obstacle = None
    emptiness = "the language is empty" if is_empty(about) else None
    with start_run(up_to, **options) as run:
        if run.engine is Engine.AUTO:
            half_time = deadline(run.timeout and run.timeout / 2)
            budget = Budget(max_steps, _TOO_MANY_STEPS, progress=half_time, every=1)
            watch = watching(lambda *_: budget.spend(1), run.progress)
            try:
                if (exact := exactly(run, watch)) is not None:
                    return noting(exact, emptiness)
                if budget.is_spent:  # the method took the refusal for a limit of its own
                    budget.give_up()
            except GIVING_UP as error:
                obstacle = why(error)
        verdict = in_window(run)
    if obstacle and verdict.outcome is Outcome.HOLDS:
        verdict = replace(verdict, reason=f"longer words were not decided, as {obstacle}")
    return noting_unseen_rules(noting(verdict, emptiness), [about])


def in_window_only(
    in_window: Callable[[Run], Answer],
    up_to: int,
    options: CheckOptions,
    *,
    about: object = None,
) -> Answer:
    """For a check that has no exact method."""
    return decide(lambda *_: None, in_window, up_to, options, about=about)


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
