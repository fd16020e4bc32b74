"""The check of substitutability, in all its variants."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from distlearn import Grammar, Language, LimitError, Progress
from distlearn.progress import silent
from distlearn_proofs.bounded.deadline import UndecidedError, deadline
from distlearn_proofs.bounded.deepening import Search, deepen
from distlearn_proofs.bounded.engine import Engine, cheaper_engine
from distlearn_proofs.bounded.lengths import Lengths, word_lengths
from distlearn_proofs.bounded.window import vacuity, validate_window
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.substitutability.enumerative import enumerate_for_violation
from distlearn_proofs.substitutability.exact import exact_verdict
from distlearn_proofs.substitutability.strides import in_strides
from distlearn_proofs.substitutability.symbolic import has_violation, solve_for_violation
from distlearn_proofs.substitutability.variant import Scope, Variant
from distlearn_proofs.substitutability.violation import Violation
from distlearn_proofs.verdicts.verdict import Outcome, Verdict


def check_substitutable(
    language: Language,
    up_to: int,
    *,
    scope: Scope | str = Scope.GLOBAL,
    k: int = 0,
    l: int = 0,
    padded: bool = True,
    empty: bool = False,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[Violation]:
    """Whether lur, lvr and l′ur′ in the language imply l′vr′, for all non-empty u and v.

    The definition is Clark and Eyraud's (2007), and `scope` to `empty` choose a `Variant` of it.
    All four words have at most `up_to` tokens, but `auto` decides a regular language or letter
    counts at every length. Every method gives the same witness. It has the shortest longest word;
    then the least max(u, v) and the least min(u, v), by shortlex; then the least contexts.

    >>> from distlearn import Grammar
    >>> print(check_substitutable(Grammar.from_text("S -> a S b | c"), 9))
    holds up to length 9 (enumerate)
    >>> witness = check_substitutable(Grammar.from_text("S -> a S b | a c b"), 9).witness
    >>> witness.u, witness.v
    (('a', 'c', 'b'), ('c',))
    """
    keep_time = deadline(timeout)
    validate_window(language, up_to)
    engine, variant = Engine(engine), Variant(Scope(scope), k, l, padded, empty)
    obstacle = None
    with Solver(queries) as solver:
        if engine is Engine.AUTO:
            keep_half = deadline(timeout and timeout / 2)  # the window gets the rest

            def watch_proof(step: str, done: int, total: int | None) -> None:
                keep_half(step, done, total)
                progress(step, done, total)

            try:
                exact = exact_verdict(solver, language, variant, up_to, watch_proof)
            except LimitError as error:
                obstacle = error.cause
            except (UndecidedError, MemoryError) as error:
                obstacle = str(error) or "memory ran out"
            else:
                if exact is not None:
                    return exact
    verdict = _check_window(language, up_to, variant, engine, keep_time, progress, queries)
    if verdict.outcome is not Outcome.HOLDS:
        return verdict
    if reason := _vacuity(language, up_to, variant, keep_time):
        return Verdict(Outcome.UNKNOWN, method=verdict.method, reason=reason)
    return replace(verdict, reason=obstacle and f"longer words were not decided, as {obstacle}")


def _check_window(
    language: Language,
    up_to: int,
    variant: Variant,
    engine: Engine,
    keep_time: Progress,
    progress: Progress,
    queries: Queries | None,
) -> Verdict[Violation]:
    sizes = _sizes(word_lengths(language), variant)
    with Solver(queries) as solver:
        finders: dict[Engine, Callable[[int, Progress], Violation | None]] = {
            Engine.Z3: partial(solve_for_violation, solver, language, variant=variant),
            Engine.ENUMERATE: partial(enumerate_for_violation, language, variant=variant),
        }
        if isinstance(language, Grammar):
            exists = partial(has_violation, solver, language, variant=variant)
            finders[Engine.Z3] = in_strides(finders[Engine.Z3], exists, int(min(up_to, sizes.most)))

        def choose(bound: int, watch: Progress) -> Search[Violation]:
            chosen = cheaper_engine(language, bound, watch) if engine is Engine.AUTO else engine
            return Search(chosen.value, finders[chosen])

        return deepen(
            choose,
            lambda witness, bound: witness.refutes(language, bound, variant),
            up_to=up_to,
            sizes=sizes,
            deadline=keep_time,
            progress=progress,
        )


def _sizes(lengths: Lengths, variant: Variant) -> Lengths:
    """The lengths that the longest word of a violation can have."""
    most = max(0, 2 * lengths.most - min(1, variant.shortest))
    # The missing word has |l′ur′| + |lvr| - |lur| tokens, so the step of the lengths carries over,
    # if the context is shared and no word is empty.
    in_step = variant.scope is Scope.GLOBAL and variant.shortest > 0
    return Lengths(lengths.least, most, lengths.step if in_step else 1)


def _vacuity(language: Language, up_to: int, variant: Variant, keep_time: Progress) -> str | None:
    least, _, step = word_lengths(language)
    needed = variant.least_bound + (least - variant.least_bound) % step
    if least < variant.least_bound and up_to < needed:
        return f"no word in the window is longer than k + l; the bound must be at least {needed}"
    return vacuity(language, up_to, keep_time)
