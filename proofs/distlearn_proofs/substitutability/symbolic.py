"""The Z3 engine: two unknown substrings, in two unknown contexts."""

from typing import NamedTuple

from distlearn import Context, Language, Progress
from distlearn_proofs.bounded.window import window_grammar
from distlearn_proofs.encodings.membership import membership
from distlearn_proofs.encodings.pieces import Length, Piece, new_piece
from distlearn_proofs.solver.formula import FALSE, Formula, Model
from distlearn_proofs.solver.least_model import Choice, least_model
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.substitutability.violation import Violation


class _UnknownContext(NamedTuple):
    left: Piece
    right: Piece
    length: Length

    def order(self, formula: Formula) -> list[Choice]:
        lengths = [self.length.values(formula), self.left.length.values(formula)]
        return [*lengths, *self.left.letters(), *self.right.letters()]

    def read(self, model: Model) -> Context:
        return Context(self.left.read(model), self.right.read(model))


def solve_for_violation(
    solver: Solver, language: Language, bound: int, progress: Progress
) -> Violation | None:
    """The least violation whose four words have at most `bound` tokens."""
    grammar = window_grammar(language, bound, progress)
    alphabet = grammar.alphabet
    if not alphabet:
        return None
    formula = Formula(progress)
    greater, lesser = (new_piece(formula, alphabet, bound) for _ in range(2))
    _require_reduced_pair(formula, greater, lesser)
    contexts, fits = [], []
    for _ in range(2):
        left = new_piece(formula, alphabet, bound - 1, backward=True)
        right = new_piece(formula, alphabet, bound - 1)
        length = left.length.plus(right.length, formula, bound)
        for size in range(1, bound + 1):
            formula.require(-length.at_least(size), -greater.length.at_least(bound + 1 - size))
        contexts.append(_UnknownContext(left, right, length))
        fits += [
            membership(formula, grammar, (left, each, right), bound) for each in (greater, lesser)
        ]
    shared, separating = contexts
    greater_shares, lesser_shares, greater_fits, lesser_fits = fits
    formula.require(greater_shares)
    formula.require(lesser_shares)
    formula.require(greater_fits, lesser_fits)
    formula.require(-greater_fits, -lesser_fits)

    order = [
        *(greater.length.values(formula), *greater.letters()),
        *(lesser.length.values(formula), *lesser.letters()),
        *shared.order(formula),
        *separating.order(formula),
        [greater_fits, -greater_fits],
    ]
    solver.load(formula, f"sat means that substitutability fails on words up to length {bound}")
    model = least_model(solver, order, progress)
    if model is None:
        return None
    u, v = (greater, lesser) if greater_fits in model else (lesser, greater)
    return Violation(u.read(model), v.read(model), shared.read(model), separating.read(model))


def _require_reduced_pair(formula: Formula, greater: Piece, lesser: Piece) -> None:
    """Non-empty, in shortlex order, and different at both ends unless one is a single letter.

    A common first or last letter could move into both contexts, which gives a lesser violation.
    """
    formula.require(lesser.length.at_least(1))
    single = -lesser.length.at_least(2)
    for ends in (
        (greater.slots[0], lesser.slots[0]),
        (greater.far_letter(formula), lesser.far_letter(formula)),
    ):
        for one, other in zip(*ends, strict=True):
            formula.require(single, -one, -other)
    steps = list(zip(greater.length.steps, lesser.length.steps, strict=True))
    for own, other in steps:
        formula.require(own, -other)
    longer = formula.any_of(formula.all_of([own, -other]) for own, other in steps)
    lesser_starts_lower = FALSE
    for own, other in zip(greater.slots[0], lesser.slots[0], strict=True):
        formula.require(longer, -own, lesser_starts_lower)
        lesser_starts_lower = formula.any_of([lesser_starts_lower, other])
