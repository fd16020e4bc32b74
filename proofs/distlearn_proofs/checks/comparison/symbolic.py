"""The Z3 engine: one unknown word, in the charts of two grammars."""

from distlearn import Progress
from distlearn_proofs.checks.comparison.difference import Comparison, Difference
from distlearn_proofs.running.lengths import word_lengths
from distlearn_proofs.running.window import window_grammar
from distlearn_proofs.solver.encodings.membership import generates
from distlearn_proofs.solver.encodings.pieces import Length, Piece
from distlearn_proofs.solver.formula import TRUE, Formula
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
    in_first, in_second = (
        generates(formula, window_grammar(language, length, progress), word)
        for language in (comparison.first, comparison.second)
    )
    formula.require(in_first, *[in_second] * comparison.both_ways)
    formula.require(-in_first, -in_second)
    claim = "equivalence" if comparison.both_ways else "inclusion"
    meaning = f"sat means that {claim} fails on a word of length {length}"
    model = solver.least_model(formula, [*slots, [in_first, -in_first]], meaning)
    return None if model is None else Difference(word.read(model), in_first in model)
