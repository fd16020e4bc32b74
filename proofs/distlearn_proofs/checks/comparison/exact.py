"""Verdicts at every length: by automata where there are some, and otherwise by certificates."""

from contextlib import suppress

from distlearn import Automaton, Grammar, Language, LimitError, Progress, Word, automaton_of
from distlearn.automata.intersection import least_outside
from distlearn.automata.product import shortest_differences
from distlearn.certificates.inclusion_check import flaw
from distlearn.context_free.inclusion import Inclusion
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn_proofs.certificates.inclusion import Certificate
from distlearn_proofs.checks.comparison.difference import Comparison, Difference
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Outcome, ReplayError, Verdict

MAX_PAIRS = 1_000_000
"""The most pairs of states that a comparison of two automata visits."""
AUTOMATA = "automata"
CERTIFICATE = "certificate"


def compare_exactly(
    comparison: Comparison, run: Run, progress: Progress
) -> Verdict[Difference] | None:
    """A proof or a least counterexample of any length, or None if neither is within reach."""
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
            return _decided(comparison, next(words, None), run)
        if upper is not None and isinstance(first, Grammar) and not comparison.both_ways:
            return _decided(comparison, least_outside(first, upper, progress), run)
    inclusions = []
    for (smaller, larger), automaton in zip(comparison.inclusions, (upper, lower), strict=False):
        inner, outer = grammar_of(smaller), grammar_of(larger)
        if inner is None or outer is None:
            return None
        if comparison.both_ways and _is_within(inner, automaton, progress):
            continue
        if (inclusion := find_inclusion(inner, outer, progress=progress)) is None:
            return None
        if (reason := flaw(inclusion, progress)) is not None:
            raise ReplayError(f"the search gave a certificate that does not check: {reason}")
        inclusions.append(inclusion)
    return _proved(comparison, inclusions)


def verify(
    comparison: Comparison, certificate: Certificate, progress: Progress
) -> Verdict[Difference]:
    """Whether the certificate proves the claim. A flawed one gives `unknown`, never `refuted`."""
    inclusions = []
    for smaller, larger in comparison.inclusions:
        inner, outer = grammar_of(smaller), grammar_of(larger)
        about = (i for i in certificate.inclusions if (i.smaller, i.larger) == (inner, outer))
        if (inclusion := next(about, None)) is not None:
            if (reason := flaw(inclusion, progress)) is not None:
                return _rejected(reason)
            inclusions.append(inclusion)
        elif not (inner and _is_within(inner, _automaton(larger, progress), progress)):
            return _rejected("it lacks an inclusion between these two grammars")
    if not inclusions:
        return _rejected("it is about other grammars")
    return _proved(comparison, inclusions)


def _automaton(language: Language, progress: Progress) -> Automaton | None:
    with suppress(LimitError):
        return automaton_of(language, progress=progress)
    return None


def _is_within(grammar: Grammar, automaton: Automaton | None, progress: Progress) -> bool:
    with suppress(LimitError):
        return automaton is not None and least_outside(grammar, automaton, progress) is None
    return False


def _decided(comparison: Comparison, word: Word | None, run: Run) -> Verdict[Difference]:
    if word is None:
        return Verdict(Outcome.PROVED, method=AUTOMATA)
    witness = Difference(word, word in comparison.first)
    replays = comparison.replays(witness, len(word))
    return run.refuted(witness, len(word), AUTOMATA, replays=replays)


def _proved(comparison: Comparison, inclusions: list[Inclusion]) -> Verdict[Difference]:
    if not inclusions:
        return Verdict(Outcome.PROVED, method=AUTOMATA)
    whole = len(inclusions) == len(comparison.inclusions)
    method = CERTIFICATE if whole else f"{CERTIFICATE} and {AUTOMATA}"
    return Verdict(Outcome.PROVED, method=method, certificate=Certificate(tuple(inclusions)))


def _rejected(reason: str) -> Verdict[Difference]:
    reason = f"the certificate is rejected: {reason}"
    return Verdict(Outcome.UNKNOWN, method=CERTIFICATE, reason=reason)
