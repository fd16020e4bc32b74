"""The checks of equivalence and inclusion."""

from functools import partial

from distlearn import InputError, Language, Progress
from distlearn.progress import silent
from distlearn_proofs.bounded.course import decide
from distlearn_proofs.bounded.deadline import GIVING_UP, deadline, watching
from distlearn_proofs.bounded.deepening import gave_up
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.bounded.window import validate_window
from distlearn_proofs.comparison.certificate import Certificate
from distlearn_proofs.comparison.difference import Comparison, Difference
from distlearn_proofs.comparison.exact import CERTIFICATE, compare_exactly, verify
from distlearn_proofs.comparison.window import compare_windows
from distlearn_proofs.solver.solver import Queries
from distlearn_proofs.verdicts.verdict import Verdict


def check_equivalent(
    first: Language,
    second: Language,
    up_to: int,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[Difference]:
    """Whether two languages have the same words. The witness is the shortlex-least difference.

    Z3 and enumeration look at words of at most `up_to` tokens; `auto` may decide beyond them.

    >>> from distlearn import Grammar
    >>> palindromes = Grammar.from_text("S -> a S a | b S b | c")
    >>> print(check_equivalent(Grammar.from_text("S -> a S a | c"), palindromes, 9))
    refuted (enumerate)
    only in the second language: b c b
    """
    return _check(Comparison(first, second, True), up_to, engine, timeout, progress, queries)


def check_included(
    first: Language,
    second: Language,
    up_to: int,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[Difference]:
    """Whether every word of the first language is in the second; otherwise as `check_equivalent`.

    >>> from distlearn import Grammar
    >>> even = Grammar.from_text("S -> a a S b b | c")
    >>> check_included(even, Grammar.from_text("S -> a S b | c"), 9).method
    'certificate'
    """
    return _check(Comparison(first, second, False), up_to, engine, timeout, progress, queries)


def check_certificate(
    first: Language,
    second: Language,
    certificate: Certificate,
    *,
    equivalent: bool,
    timeout: float | None = None,
    progress: Progress = silent,
) -> Verdict[Difference]:
    """Whether a certificate proves first = second or, if not `equivalent`, first ⊆ second.

    The verdict is `proved`, or `unknown` with the certificate's flaw as its reason.
    """
    watch = watching(deadline(timeout), progress)
    if not isinstance(certificate, Certificate):
        raise InputError(f"expected a Certificate, not a {type(certificate).__name__}")
    try:
        return verify(Comparison(first, second, equivalent), certificate, watch)
    except GIVING_UP as error:
        return gave_up(error, CERTIFICATE)


def _check(
    comparison: Comparison,
    up_to: int,
    engine: Engine | str,
    timeout: float | None,
    progress: Progress,
    queries: Queries | None,
) -> Verdict[Difference]:
    validate_window(comparison.first, up_to)
    validate_window(comparison.second, up_to)
    exactly, in_window = partial(compare_exactly, comparison), partial(compare_windows, comparison)
    return decide(exactly, in_window, up_to, engine, timeout, progress, queries)
