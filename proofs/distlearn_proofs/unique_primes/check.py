"""The check of unique prime decomposition in one language."""

from dataclasses import replace

from distlearn import Language, LimitError, Progress
from distlearn.progress import silent
from distlearn_proofs.bounded.deadline import UndecidedError, deadline
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.bounded.window import vacuity, validate_window
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.substitutability.exact import _automaton
from distlearn_proofs.unique_primes.exact import decide_regular
from distlearn_proofs.unique_primes.verdicts import PrimesVerdict
from distlearn_proofs.unique_primes.window import check_window
from distlearn_proofs.verdicts.verdict import Outcome


def check_unique_primes(
    language: Language,
    up_to: int,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> PrimesVerdict:
    """Whether every non-zero class is a product of primes in exactly one way (Clark 2013).

    `auto` decides a regular language at every length, and any engine decides a finite grammar or
    word list that fits in the window. No other window refutes: longer words can always split the
    classes that it shows. If one of those looks like two products, the verdict is unknown.

    >>> from distlearn import Grammar
    >>> print(check_unique_primes(Grammar.from_text("S -> a S b | c"), 3))
    holds up to length 3 (enumerate)
    primes, as the window shows them: [a] [b] [c]
    other classes, as the window shows them:
      [a c] = [a] [c]
      [c b] = [c] [b]
    """
    keep_time = deadline(timeout)
    validate_window(language, up_to)
    engine, obstacle = Engine(engine), None
    if engine is Engine.AUTO:
        keep_half = deadline(timeout and timeout / 2)  # the window gets the rest

        def watch(step: str, done: int, total: int | None) -> None:
            keep_half(step, done, total)
            progress(step, done, total)

        try:
            if (minimal := _automaton(language, watch)) is not None:
                return decide_regular(minimal, up_to, watch)
        except (LimitError, UndecidedError, MemoryError) as error:
            obstacle = error.cause if isinstance(error, LimitError) else str(error)
            obstacle = f"longer words were not decided, as {obstacle or 'memory ran out'}"
    with Solver(queries) as solver:
        asked = solver if engine is Engine.Z3 else None
        verdict = check_window(language, up_to, asked, keep_time, progress)
    if verdict.outcome is not Outcome.HOLDS:
        return verdict
    if reason := vacuity(language, up_to, keep_time):
        return PrimesVerdict(Outcome.UNKNOWN, method=verdict.method, reason=reason)
    return replace(verdict, reason=obstacle)
