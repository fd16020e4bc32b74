"""The check of full k-testability."""

import math
from functools import partial

from distlearn import Automaton, Language, Progress, Settings, Word
from distlearn.automata.product import shortest_differences
from distlearn.learners.regular import locally_testable
from distlearn.learners.regular.factors import WIDTH
from distlearn_proofs.checks.regular.factor_sets.engines import (
    enumerate_for_same_factors,
    solve_for_same_factors,
)
from distlearn_proofs.checks.regular.factor_sets.witness import SameFactors, padded_factors
from distlearn_proofs.running.descriptions import small_automaton
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import too_small, vacuity
from distlearn_proofs.running.window import Lengths, word_lengths
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

MAX_SIZE = 5_000_000
"""The exact method stops after this much work on sets of factors, as the learner counts it."""


def check_factor_sets(
    language: Language, k: int, up_to: int, options: CheckOptions
) -> Verdict[SameFactors]:
    """Whether no word has the set of padded factors that a non-word has."""
    exactly, in_window = partial(_exactly, language, k), partial(_in_window, language, k)
    return decide(exactly, in_window, up_to, options, about=language)


def _exactly(
    language: Language, k: int, run: Run, progress: Progress
) -> Verdict[SameFactors] | None:
    if (minimal := small_automaton(language, progress)) is None:
        return None
    settings = Settings(k=k, full=True, max_size=MAX_SIZE, progress=progress)
    words = locally_testable.characteristic_sample(minimal, settings)
    if (best := _stray(minimal, words, settings)) is None:
        reason = "the least k-testable language around it is the language itself"
        return Verdict(Outcome.PROVED, method="automaton", reason=reason)
    # A witness is as long as the longer of its word and its non-word. The least non-word may match
    # only a long word, so look again among shorter words.
    while shorter := _stray(minimal, tuple(w for w in words if len(w) < best.size), settings):
        if shorter.size >= best.size:
            break
        best = shorter
    replays = best.refutes(language, best.size)
    return run.refuted(best, best.size, "automaton", replays=replays)


def _stray(minimal: Automaton, words: tuple[Word, ...], settings: Settings) -> SameFactors | None:
    """The least non-word that has the factors of one of these words."""
    closure, k = locally_testable.build(words, settings), settings[WIDTH]
    strays = shortest_differences(
        closure.table, minimal.table, both_ways=False, progress=settings.progress
    )
    if (outside := next(strays, None)) is None:
        return None
    factors = padded_factors(outside, k)
    return SameFactors(next(w for w in words if padded_factors(w, k) == factors), outside, k)


def _in_window(language: Language, k: int, run: Run) -> Verdict[SameFactors]:
    # A finite language is not exhausted: a non-word may be far longer than any word.
    most = math.inf if word_lengths(language).most >= k else 0
    solve = partial(solve_for_same_factors, language, k, run.solver)
    return run.search(
        run.either_engine(language, solve, partial(enumerate_for_same_factors, language, k)),
        sizes=Lengths(k + 1, most),
        replay=lambda witness, bound: witness.refutes(language, bound),
        vacuity=lambda _: _vacuity(language, k, run),
    )


def _vacuity(language: Language, k: int, run: Run) -> str | None:
    if run.up_to <= k:
        return too_small("no two strings so short have the same factors", run.up_to, k + 1)
    return vacuity(language, run.up_to, run.keep_time, k)
