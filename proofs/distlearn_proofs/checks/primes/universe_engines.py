"""The least language of a universe in which a class has two decompositions.

Languages are ordered by their number of words, and then by their words in shortlex order.
"""

from dataclasses import replace
from itertools import combinations

from distlearn import Progress, Word, WordList
from distlearn_proofs.checks.primes.listed import ListedClasses
from distlearn_proofs.checks.primes.unknown_language import (
    UnknownLanguage,
    has_two_decompositions,
    strings,
)
from distlearn_proofs.checks.primes.verdicts import Universe
from distlearn_proofs.checks.primes.witness import TwoDecompositions
from distlearn_proofs.checks.substitutability.enumerative import enumerate_for_violation
from distlearn_proofs.solver.encodings.pieces import fewest_true
from distlearn_proofs.solver.formula import Formula
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import require_replay


def solve_for_language(
    solver: Solver, universe: Universe, progress: Progress
) -> TwoDecompositions | None:
    """One query covers the universe. Only if it has a model do more queries make that least."""
    kind = "substitutable language" if universe.substitutable else "language"
    meaning = f"sat means two decompositions in a {kind} of words up to length {universe.up_to}"
    language = _counterexample(universe, progress, up_to_symmetry=True)
    if (model := solver.any_model(language.formula, list(language.has.values()), meaning)) is None:
        return None
    most = len(model.intersection(language.has.values()))
    language = _counterexample(universe, progress, up_to_symmetry=False)
    order = fewest_true(language.formula, language.has.values(), most)
    meaning += "; its words are counted"
    least = solver.least_model(language.formula, order, meaning) or frozenset()
    words = tuple(word for word, literal in language.has.items() if literal in least)
    witness = _ambiguity(words, progress)
    require_replay(witness is not None, "z3", words)
    return witness


def _counterexample(
    universe: Universe, progress: Progress, *, up_to_symmetry: bool
) -> UnknownLanguage:
    language = UnknownLanguage(Formula(progress), universe.alphabet, universe.up_to)
    if universe.substitutable:
        language.require_substitutable()
    language.formula.require(has_two_decompositions(language, up_to_symmetry=up_to_symmetry))
    return language


def enumerate_for_language(universe: Universe, progress: Progress) -> TwoDecompositions | None:
    """Try each language in turn."""
    candidates = strings(universe.alphabet, universe.up_to)
    for size in range(1, len(candidates) + 1):
        for words in combinations(candidates, size):
            witness = _ambiguity(words, progress)
            if witness and belongs(words, universe, progress):
                return witness
    return None


def belongs(words: tuple[Word, ...], universe: Universe, progress: Progress) -> bool:
    """Whether the claim is about this language, decided without the solver."""
    if not set(words) <= set(strings(universe.alphabet, universe.up_to)):
        return False
    bounds = range(1, 2 * universe.up_to) if universe.substitutable else ()
    return not any(enumerate_for_violation(WordList(words), bound, progress) for bound in bounds)


def _ambiguity(words: tuple[Word, ...], progress: Progress) -> TwoDecompositions | None:
    found = ListedClasses(words, None, progress).factorisation().ambiguity
    return found and replace(found, language=words)
