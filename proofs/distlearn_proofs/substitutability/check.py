"""The check of substitutability, in all its variants."""

from collections.abc import Callable
from functools import partial

from distlearn import Grammar, Language, Progress
from distlearn.progress import silent
from distlearn_proofs.bounded.course import Run, decide
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.bounded.lengths import Lengths, word_lengths
from distlearn_proofs.bounded.window import vacuity, validate_window
from distlearn_proofs.solver.solver import Queries
from distlearn_proofs.substitutability.enumerative import enumerate_for_violation
from distlearn_proofs.substitutability.exact import exact_verdict
from distlearn_proofs.substitutability.strides import in_strides
from distlearn_proofs.substitutability.symbolic import has_violation, solve_for_violation
from distlearn_proofs.substitutability.variant import Scope, Variant
from distlearn_proofs.substitutability.violation import Violation
from distlearn_proofs.verdicts.verdict import Verdict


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
    validate_window(language, up_to)
    variant = Variant(Scope(scope), k, l, padded, empty)
    exactly = partial(exact_verdict, language, variant)
    in_window = partial(_in_window, language, variant)
    return decide(exactly, in_window, up_to, engine, timeout, progress, queries)


def _in_window(language: Language, variant: Variant, run: Run) -> Verdict[Violation]:
    sizes = _sizes(word_lengths(language), variant)
    solve: Callable[[int, Progress], Violation | None]
    solve = partial(solve_for_violation, run.solver, language, variant=variant)
    if isinstance(language, Grammar):
        exists = partial(has_violation, run.solver, language, variant=variant)
        solve = in_strides(solve, exists, int(min(run.up_to, sizes.most)))
    enumerate = partial(enumerate_for_violation, language, variant=variant)
    return run.search(
        run.either_engine(language, solve, enumerate),
        sizes=sizes,
        replay=lambda witness, bound: witness.refutes(language, bound, variant),
        vacuity=lambda _: vacuity(language, run.up_to, run.keep_time, variant.least_bound),
    )


def _sizes(lengths: Lengths, variant: Variant) -> Lengths:
    """The lengths that the longest word of a violation can have."""
    most = max(0, 2 * lengths.most - min(1, variant.shortest))
    # The missing word has |l′ur′| + |lvr| - |lur| tokens, so the step of the lengths carries over,
    # if the context is shared and no word is empty.
    in_step = variant.scope is Scope.GLOBAL and variant.shortest > 0
    return Lengths(lengths.least, most, lengths.step if in_step else 1)
