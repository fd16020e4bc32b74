"""The check of substitutability within a window."""

from functools import partial

from distlearn import Language, Progress
from distlearn.progress import silent
from distlearn_proofs.bounded.deadline import deadline
from distlearn_proofs.bounded.deepening import Search, deepen
from distlearn_proofs.bounded.engine import Engine, cheaper_engine
from distlearn_proofs.bounded.lengths import word_lengths
from distlearn_proofs.bounded.window import vacuity, validate_window
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.substitutability.enumerative import enumerate_for_violation
from distlearn_proofs.substitutability.symbolic import solve_for_violation
from distlearn_proofs.substitutability.violation import Violation
from distlearn_proofs.verdicts.verdict import Outcome, Verdict


def check_substitutable(
    language: Language,
    up_to: int,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[Violation]:
    """Whether lur, lvr and l′ur′ in the language imply l′vr′, for all non-empty u and v.

    The definition is Clark and Eyraud's (2007). All four words have at most `up_to` tokens.
    Every engine gives the same witness. It has the shortest longest word; then the least
    max(u, v) and the least min(u, v), by shortlex; then the least shared and separating contexts.

    >>> from distlearn import Grammar
    >>> print(check_substitutable(Grammar.from_text("S -> a S b | c"), 9))
    holds up to length 9 (enumerate)
    >>> witness = check_substitutable(Grammar.from_text("S -> a S b | a c b"), 9).witness
    >>> witness.u, witness.v
    (('a', 'c', 'b'), ('c',))
    """
    keep_time = deadline(timeout)
    validate_window(language, up_to)
    engine = Engine(engine)
    lengths = word_lengths(language)
    # The missing word has |l′ur′| + |lvr| - |lur| tokens, so the step of the lengths carries over.
    sizes = lengths._replace(most=max(0, 2 * lengths.most - 1))
    with Solver(queries) as solver:
        finders = {
            Engine.Z3: partial(solve_for_violation, solver, language),
            Engine.ENUMERATE: partial(enumerate_for_violation, language),
        }

        def choose(bound: int, watch: Progress) -> Search[Violation]:
            chosen = cheaper_engine(language, bound, watch) if engine is Engine.AUTO else engine
            return Search(chosen.value, finders[chosen])

        verdict = deepen(
            choose,
            lambda witness, bound: witness.refutes(language, bound),
            up_to=up_to,
            sizes=sizes,
            deadline=keep_time,
            progress=progress,
        )
    if verdict.outcome is Outcome.HOLDS and (reason := vacuity(language, up_to, keep_time)):
        return Verdict(Outcome.UNKNOWN, method=verdict.method, reason=reason)
    return verdict
