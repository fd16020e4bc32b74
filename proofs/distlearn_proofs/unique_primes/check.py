"""The check of unique prime decomposition in one language."""

from dataclasses import replace

from distlearn import Language, LimitError, Progress
from distlearn.automata.conversion import prefix_tree
from distlearn.progress import silent
from distlearn_proofs.bounded.deadline import UndecidedError, deadline
from distlearn_proofs.bounded.deepening import ReplayError, Search, deepen
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.bounded.lengths import word_lengths
from distlearn_proofs.bounded.window import vacuity, validate_window, window_words
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.substitutability.exact import _automaton
from distlearn_proofs.unique_primes.exact import decide_regular
from distlearn_proofs.unique_primes.listed import ListedClasses
from distlearn_proofs.unique_primes.listed_query import solve_for_class
from distlearn_proofs.unique_primes.verdicts import Factorisation, PrimesVerdict
from distlearn_proofs.unique_primes.witness import TwoDecompositions, show_classes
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
        verdict = _check_window(language, up_to, asked, keep_time, progress)
    if verdict.outcome is not Outcome.HOLDS:
        return verdict
    if reason := vacuity(language, up_to, keep_time):
        return PrimesVerdict(Outcome.UNKNOWN, method=verdict.method, reason=reason)
    return replace(verdict, reason=obstacle)


def _check_window(
    language: Language, up_to: int, solver: Solver | None, keep_time: Progress, progress: Progress
) -> PrimesVerdict:
    lengths, method = word_lengths(language), Engine.Z3 if solver else Engine.ENUMERATE
    shown = None if lengths.most else Factorisation((), exact=True)

    def find(bound: int, watch: Progress) -> TwoDecompositions | None:
        nonlocal shown
        window = min(bound + lengths.step - 1, up_to)  # no word has the lengths between
        words = window_words(language, window, watch)
        classes = ListedClasses(words, None if lengths.most <= window else window, watch)
        found = classes.factorisation()
        ambiguity = found.ambiguity
        if solver:
            name = solve_for_class(solver, classes, window, watch)
            if name != (ambiguity and ambiguity.word):
                raise ReplayError(f"z3 gave an answer that does not replay: {name!r}")
        shown = found
        return ambiguity if found.exact else None

    verdict = deepen(
        lambda bound, watch: Search(method.value, find),
        lambda witness, bound: witness.refutes(prefix_tree(language.words(bound)).minimal()),
        up_to=up_to,
        sizes=lengths,
        deadline=keep_time,
        progress=progress,
    )
    answer = PrimesVerdict(**vars(verdict), factorisation=None if verdict.witness else shown)
    if verdict.outcome is Outcome.PROVED:
        return replace(answer, reason="the window holds the whole language")
    if verdict.witness or not (shown and (apparent := shown.ambiguity)):
        return answer
    reason = (
        f"up to length {verdict.bound}, {show_classes([apparent.word])} looks like both "
        f"{show_classes(apparent.first)} and {show_classes(apparent.second)}, "
        "but longer words may show otherwise"
    )
    reason = "; ".join(filter(None, [verdict.reason, reason]))
    return replace(answer, outcome=Outcome.UNKNOWN, bound=None, reason=reason)
