"""Verdicts at every length: by automata where there are some, and otherwise by certificates."""

from contextlib import suppress
from dataclasses import replace

from distlearn import Automaton, Grammar, Language, LimitError, Progress, Word, automaton_of
from distlearn.automata.intersection import least_outside
from distlearn.automata.product import shortest_differences
from distlearn.inclusion.proving import prove_by_images, prove_by_lemmas
from distlearn.inclusion.refuting import word_outside
from distlearn.work import Budget
from distlearn_proofs.certificates.inclusion import Certificate, entry, flaw
from distlearn_proofs.checks.comparison.difference import Comparison, Difference
from distlearn_proofs.checks.comparison.window import compare_windows
from distlearn_proofs.running.certifying import certified
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

MAX_PAIRS = 1_000_000
"""The most pairs of states that a comparison of two automata visits."""
MAX_CHECKED_ARCS = 5_000
"""A proof by a larger automaton is not re-checked, and says so."""
AUTOMATA = "automata"
CERTIFICATE = "certificate"
DERIVATIONS = "derivations"


def compare_exactly(
    comparison: Comparison, run: Run, progress: Progress
) -> Verdict[Difference] | None:
    """A proof or a counterexample of any length, or None if neither is within reach."""
    first, second = comparison.first, comparison.second
    upper = _automaton(second, progress)
    lower = _automaton(first, progress) if upper is not None or comparison.both_ways else None
    with suppress(LimitError):
        if lower is not None and upper is not None:
            words = shortest_differences(
                lower.table,
                upper.table,
                both_ways=comparison.both_ways,
                max_pairs=MAX_PAIRS,
                progress=progress,
            )
            return _decided(comparison, next(words, None), upper, run, progress)
        if upper is not None and isinstance(first, Grammar) and not comparison.both_ways:
            return _decided(comparison, least_outside(first, upper, progress), upper, run, progress)
    between, pairs = None, []
    for (smaller, larger), automaton in zip(comparison.inclusions, (upper, lower), strict=False):
        inner, outer = grammar_of(smaller), grammar_of(larger)
        if inner is None or outer is None:
            return None
        if comparison.both_ways and automaton is not None:
            with suppress(LimitError):
                if (word := least_outside(inner, automaton, progress)) is not None:
                    return _refuted(comparison, word, run)
                between = automaton
                continue
        pairs.append((inner, outer))
    return _by_grammars(comparison, pairs, between, run, progress)


def _by_grammars(
    comparison: Comparison,
    pairs: list[tuple[Grammar, Grammar]],
    between: Automaton | None,
    run: Run,
    progress: Progress,
) -> Verdict[Difference] | None:
    """Lemmas are the dearest to seek, so they wait until neither way has a plain counterexample."""
    by_images = []
    for pair in pairs:
        by_images.append(prove_by_images(*pair, progress=progress))
        if by_images[-1] is None and (word := word_outside(*pair, progress)) is not None:
            return _refuted(comparison, word, run)
    inclusions = []
    for pair, known in zip(pairs, by_images, strict=True):
        if (proof := known or prove_by_lemmas(*pair, progress=progress)) is None:
            return None
        inclusions.append(entry(*pair, proof))
    certificate = Certificate(tuple(inclusions), between)
    return (
        _proved(certificate) if between is None else _rechecked(comparison, certificate, progress)
    )


def verify(
    comparison: Comparison, certificate: Certificate, progress: Progress
) -> Verdict[Difference]:
    """Whether the certificate proves the claim. A flawed one gives `unknown`, never `refuted`."""
    if comparison.both_ways and certificate.automaton is None and len(certificate.inclusions) == 1:
        # A saved verdict may leave out the automaton, which is that of its smaller grammar.
        automaton = _automaton(certificate.inclusions[0].smaller, progress)
        certificate = replace(certificate, automaton=automaton)
    if (reason := flaw(*comparison, certificate, progress)) is None:
        return _proved(certificate)
    reason = f"the certificate is rejected: {reason}"
    return Verdict(Outcome.UNKNOWN, method=CERTIFICATE, reason=reason)


def _automaton(language: Language, progress: Progress) -> Automaton | None:
    with suppress(LimitError):
        return automaton_of(language, progress=progress)
    return None


def _decided(
    comparison: Comparison, word: Word | None, upper: Automaton, run: Run, progress: Progress
) -> Verdict[Difference]:
    if word is None:
        return _rechecked(comparison, Certificate((), upper), progress)
    witness = Difference(word, word in comparison.first)
    replays = comparison.replays(witness, len(word))
    return run.refuted(witness, len(word), AUTOMATA, replays=replays)


def _refuted(comparison: Comparison, word: Word, run: Run) -> Verdict[Difference]:
    """The window's witness, which is the least, or else this word."""
    if (in_window := compare_windows(comparison, run)).outcome is Outcome.REFUTED:
        return in_window
    witness = Difference(word, word in comparison.first)
    replays = comparison.replays(witness, len(word))
    verdict = run.refuted(witness, len(word), DERIVATIONS, replays=replays)
    reason = f"the grammar led to this word of length {len(word)}, which may not be the shortest"
    return replace(verdict, reason=reason)


def _rechecked(
    comparison: Comparison, certificate: Certificate, progress: Progress
) -> Verdict[Difference]:
    """A proof that needs its automaton, which may be too large to re-check."""

    def bounded_flaw() -> str | None:
        if certificate.automaton is not None:
            Budget(MAX_CHECKED_ARCS).spend(len(certificate.automaton.arcs))
        return flaw(*comparison, certificate, progress)

    procedure = "the construction and comparison of automata"
    return certified(certificate, bounded_flaw, method=_method(certificate), procedure=procedure)


def _proved(certificate: Certificate) -> Verdict[Difference]:
    return Verdict(Outcome.PROVED, method=_method(certificate), certificate=certificate)


def _method(certificate: Certificate) -> str:
    methods = [CERTIFICATE] * bool(certificate.inclusions)
    return " and ".join(methods + [AUTOMATA] * (certificate.automaton is not None))
