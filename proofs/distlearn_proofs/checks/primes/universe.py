"""The check of unique prime decomposition in every finite language up to a size."""

import math
from dataclasses import replace
from typing import Unpack

from distlearn import InputError, Progress
from distlearn.automata.conversion import prefix_tree
from distlearn.progress import silent
from distlearn.words.tokens import as_word
from distlearn.words.word import WordLike
from distlearn.work import UndecidedError
from distlearn_proofs.checks.primes.universe_engines import (
    belongs,
    enumerate_for_language,
    solve_for_language,
)
from distlearn_proofs.checks.primes.verdicts import Universe, UniverseVerdict
from distlearn_proofs.checks.primes.witness import TwoDecompositions
from distlearn_proofs.running.engine import Engine
from distlearn_proofs.running.lengths import Lengths
from distlearn_proofs.running.procedure import CheckOptions, Find, Run, start_run
from distlearn_proofs.running.vacuity import guarded, too_small
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, validate_bound

MAX_WORDS = 160
MAX_LENGTH = 12
MAX_ENUMERATED_WORDS = 14
_FEW_WORDS = 6  # their languages are all tried in the time that Z3 takes to start


def check_unique_primes_in_universe(
    alphabet: WordLike, up_to: int, *, substitutable: bool = True, **options: Unpack[CheckOptions]
) -> UniverseVerdict:
    """Lemma 11 of Clark (2013), for every set of non-empty words of at most `up_to` tokens.

    With `substitutable=False` the lemma's premise is dropped. A witness is the least language: by
    the length of its longest word, then by its number of words, then by the words themselves.

    >>> verdict = check_unique_primes_in_universe("ab", 2, substitutable=False)
    >>> verdict.outcome.value, 2**verdict.universe.words
    ('holds', 64)
    """
    universe = _validated(Universe(tuple(sorted(set(as_word(alphabet)))), up_to, substitutable))
    with start_run(up_to, **options) as run:

        def vacuity() -> str | None:
            if not up_to:
                return too_small("the universe has no word", 0, 1)
            if not substitutable:
                return None
            unrestricted = _searched(run, replace(universe, substitutable=False))
            if unrestricted.outcome is Outcome.HOLDS:
                finding = "no language so small has two decompositions, substitutable or not"
                return too_small(finding, up_to)
            return None if unrestricted.witness else unrestricted.reason

        verdict = guarded(_searched(run, universe), vacuity)
    return UniverseVerdict(**vars(verdict), universe=universe)


def _searched(run: Run, universe: Universe) -> Verdict[TwoDecompositions]:
    def choose(bound: int, watch: Progress) -> tuple[Engine, Find[TwoDecompositions]]:
        part = replace(universe, up_to=bound)
        if run.engine is Engine.Z3 or (run.engine is Engine.AUTO and part.words > _FEW_WORDS):
            return Engine.Z3, lambda _, watch: solve_for_language(run.solver, part, watch)
        if part.words > MAX_ENUMERATED_WORDS:
            raise UndecidedError(f"2^{part.words} languages are too many to enumerate")
        return Engine.ENUMERATE, lambda _, watch: enumerate_for_language(part, watch)

    def replay(witness: TwoDecompositions, bound: int) -> bool:
        words = witness.language or ()
        is_inside = belongs(words, replace(universe, up_to=bound), silent)
        return is_inside and witness.refutes(prefix_tree(words).minimal())

    return run.search(choose, sizes=Lengths(1, math.inf), replay=replay)


def _validated(universe: Universe) -> Universe:
    if not universe.alphabet:
        raise InputError("a universe needs at least one token, as in the alphabet ab")
    validate_bound(universe.up_to)
    fitting = (n for n in range(MAX_LENGTH + 1) if replace(universe, up_to=n).words <= MAX_WORDS)
    if universe.up_to > (most := max(fitting)):
        raise InputError(
            f"a universe has at most {MAX_WORDS} words, of at most {MAX_LENGTH} tokens; "
            f"for this alphabet the bound can be at most {most}"
        )
    return universe
