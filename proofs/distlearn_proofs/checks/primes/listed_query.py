"""The Z3 engine for one language: its classes are listed, and the cuts are unknown."""

from collections.abc import Mapping
from dataclasses import dataclass

from distlearn import Progress, Word
from distlearn_proofs.checks.primes.cuts import two_decompositions
from distlearn_proofs.checks.primes.listed import ListedClasses
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal
from distlearn_proofs.solver.solver import Solver


@dataclass(frozen=True)
class _KnownWord:
    classes: ListedClasses
    word: Word

    def members(self, start: int, end: int) -> Mapping[Word, Literal]:
        return dict.fromkeys(self.classes.members[self.word[start:end]], TRUE)

    def is_prime(self, start: int, end: int) -> Literal:
        return TRUE if self.word[start:end] in self.classes.primes else FALSE


def solve_for_class(
    solver: Solver, classes: ListedClasses, bound: int, progress: Progress
) -> Word | None:
    """The least class with room that has two decompositions."""
    formula = Formula(progress)
    twice = {
        name: two_decompositions(formula, _KnownWord(classes, name), len(name))
        for name in classes.members
        if classes.has_room(name)
    }
    chosen = {name: formula.variable() for name in twice}
    formula.require(formula.at_most_one(chosen.values()))
    for name, literal in chosen.items():
        formula.require(-literal, twice[name])
    meaning = f"sat means that words up to length {bound} show two decompositions"
    model = solver.least_model(formula, [list(chosen.values())], meaning)
    return None if model is None else next(name for name in chosen if chosen[name] in model)
