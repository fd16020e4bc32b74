"""The check of full k-testability.

Each engine finds the least non-word with a word's factors, and the least such word.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import product

from distlearn import Automaton, Language, Progress, Settings, Token, Word
from distlearn.automata.product import shortest_differences
from distlearn.learners.regular import locally_testable
from distlearn.learners.regular.factors import WIDTH
from distlearn_proofs.certificates.regular import leaders
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.checks.regular.continuations import SplitWords
from distlearn_proofs.checks.regular.factor_sets.witness import SameFactors, padded_factors
from distlearn_proofs.checks.regular.on_automata import BY_AUTOMATON, decide_on_automaton
from distlearn_proofs.running.certifying import certified
from distlearn_proofs.running.procedure import CheckOptions, Run
from distlearn_proofs.running.vacuity import too_small, vacuity
from distlearn_proofs.running.window import Lengths, window_words, word_lengths
from distlearn_proofs.solver.formula import FALSE, Literal
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Verdict

MAX_SIZE = 5_000_000
"""The exact method stops after this much work on sets of factors, as the learner counts it."""


def check_factor_sets(
    language: Language, k: int, up_to: int, options: CheckOptions
) -> Verdict[SameFactors]:
    """Whether no word has the set of padded factors that a non-word has."""
    exactly, in_window = partial(_exactly, language, k), partial(_in_window, language, k)
    return decide_on_automaton(language, exactly, in_window, up_to, options)


def _exactly(
    language: Language, k: int, acceptor: Acceptor, run: Run, progress: Progress
) -> Verdict[SameFactors]:
    minimal = acceptor.automaton
    settings = Settings(k=k, full=True, max_size=MAX_SIZE, progress=progress)
    words = locally_testable.characteristic_sample(minimal, settings)
    if (best := _stray(minimal, words, settings)) is None:
        reason = "the least k-testable language around it is the language itself"
        proof = leaders.FullyTestable.of(acceptor)
        flaw = partial(leaders.factors_flaw, language, k, proof, progress, full=True)
        return certified(proof, flaw, method="automaton", reason=reason, procedure=BY_AUTOMATON)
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


def enumerate_for_same_factors(
    language: Language, k: int, bound: int, progress: Progress
) -> SameFactors | None:
    """For each listed word's set of factors, spell every string that keeps within the set."""
    words, least = set[Word](), dict[frozenset[Word], Word]()
    for word in window_words(language, bound, progress):
        words.add(word)
        if len(word) >= k:  # a shorter word is alone with its factors
            least.setdefault(padded_factors(word, k), word)
    found: SameFactors | None = None
    for factors, inside in least.items():
        room = bound if found is None else len(found.outside)
        outside = _least_stray(factors, inside[: k - 1], words, room, progress)
        if outside and (found is None or (len(outside), outside) < (room, found.outside)):
            found = SameFactors(inside, outside, k)
    return found


def _least_stray(
    factors: frozenset[Word], start: Word, words: set[Word], room: int, progress: Progress
) -> Word | None:
    """The least string outside `words` with just these factors, and at most `room` tokens."""
    overlap, following = len(start), defaultdict[Word, list[Token]](list)
    inner = sorted(each for each in factors if all(each))
    for factor in inner:
        following[factor[:-1]].append(factor[-1])
    level = [(start, frozenset(inner))]  # with the factors that each string still lacks
    for length in range(overlap + 1, room + 1):
        longer = []
        for string, lacking in level:
            progress("spelling strings", length, room)
            for token in following[string[len(string) - overlap :]]:
                extended = (*string, token)
                rest = lacking - {extended[-overlap - 1 :]}
                is_stray = not rest and extended not in words
                if is_stray and padded_factors(extended, overlap + 1) == factors:
                    return extended
                if len(rest) <= room - length:
                    longer.append((extended, rest))
        level = longer
    return None


def solve_for_same_factors(
    language: Language, k: int, solver: Solver, bound: int, progress: Progress
) -> SameFactors | None:
    """Two unknown strings, each of whose factors stands somewhere in the other."""
    words = SplitWords(language, bound, progress)
    formula, nothing = words.formula, words.known_prefix(())
    inside, outside = words.suffix(), words.suffix()
    formula.require(words.accepts(nothing, inside))
    formula.require(-words.accepts(nothing, outside))
    # An empty slot is the marker on the right. A factor with one on the left is a short prefix.
    padding: list[Sequence[Literal]] = [[FALSE] * len(words.alphabet)] * (k - 1)
    same = [
        [words.same(one, other) for other in (*outside.slots, *padding)]
        for one in (*inside.slots, *padding)
    ]
    for place in range(k - 1):
        formula.require(same[place][place])
    equal = {
        (i, j): formula.all_of(same[i + step][j + step] for step in range(k))
        for i, j in product(range(bound), repeat=2)
    }
    for i in range(bound):
        formula.require(-inside.length.at_least(i + 1), *(equal[i, j] for j in range(bound)))
        formula.require(-outside.length.at_least(i + 1), *(equal[j, i] for j in range(bound)))
    order = words.order(outside, inside)
    meaning = f"sat means that words up to length {bound} are not {k}-testable"
    model = solver.least_model(formula, order, meaning)
    return None if model is None else SameFactors(inside.read(model), outside.read(model), k)
