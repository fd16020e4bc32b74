"""The Z3 engine: one unknown word, in the charts of two grammars."""

from distlearn import Progress
from distlearn_proofs.checks.comparison.difference import Comparison, Difference
from distlearn_proofs.running.lengths import word_lengths
from distlearn_proofs.running.window import window_grammar
from distlearn_proofs.solver.encodings.membership import membership
from distlearn_proofs.solver.encodings.pieces import Length, Piece, new_piece
from distlearn_proofs.solver.formula import TRUE, Formula
from distlearn_proofs.solver.least_model import least_model
from distlearn_proofs.solver.solver import Solver


def solve_for_difference(
    solver: Solver, comparison: Comparison, length: int, progress: Progress
) -> Difference | None:
    """The least counterexample of exactly `length` > 0 tokens."""
    spans = (word_lengths(smaller) for smaller, _ in comparison.inclusions)
    if not any(low <= length <= high and (length - low) % step == 0 for low, high, step in spans):
        return None
    formula, alphabet = Formula(progress), comparison.alphabet
    slots = [[formula.variable() for _ in alphabet] for _ in range(length)]
    for slot in slots:
        formula.require(formula.at_most_one(slot))
    word = Piece(alphabet, slots, Length([TRUE] * length), backward=False)
    pieces = (new_piece(formula, alphabet, 0, backward=True), word)
    in_first, in_second = (
        membership(formula, window_grammar(language, length, progress), pieces, length)
        for language in (comparison.first, comparison.second)
    )
    formula.require(in_first, *[in_second] * comparison.both_ways)
    formula.require(-in_first, -in_second)
    claim = "equivalence" if comparison.both_ways else "inclusion"
    solver.load(formula, f"sat means that {claim} fails on a word of length {length}")
    model = least_model(solver, [*slots, [in_first, -in_first]], progress)
    return None if model is None else Difference(word.read(model), in_first in model)
