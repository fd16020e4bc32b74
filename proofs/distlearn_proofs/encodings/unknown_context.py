"""An unknown context around known or unknown strings."""

from collections.abc import Sequence

from distlearn import Context, Grammar, Token
from distlearn_proofs.encodings.membership import membership
from distlearn_proofs.encodings.pieces import Piece, new_piece
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal, Model
from distlearn_proofs.solver.least_model import Choice


class UnknownContext:
    """l□r, of at most `room` tokens, in words of at most `bound`."""

    def __init__(self, formula: Formula, alphabet: Sequence[Token], room: int, bound: int) -> None:
        self.formula, self.bound = formula, bound
        self.left = new_piece(formula, alphabet, room, backward=True)
        self.right = new_piece(formula, alphabet, room)
        self.length = self.left.length.plus(self.right.length, formula, room + 1)
        formula.require(-self.length.at_least(room + 1))

    def accepts(self, grammar: Grammar, piece: Piece, *, may_be_empty: bool = True) -> Literal:
        """Whether the grammar generates l·piece·r, which is required to be within the bound.

        A caller that requires the piece to be non-empty can say so, which halves the formula.
        """
        formula, bound = self.formula, self.bound
        for size in range(1, len(piece.slots) + 1):
            formula.require(-piece.length.at_least(size), -self.length.at_least(bound + 1 - size))
        filled = piece.length.at_least(1) if may_be_empty else TRUE
        # An inner piece cannot be empty, so ε is a word of its own.
        ways = [(filled, (self.left, piece, self.right)), (-filled, (self.left, self.right))]
        return formula.any_of(
            formula.all_of([case, membership(formula, grammar, word, bound)])
            for case, word in ways
            if case != FALSE
        )

    def order(self) -> list[Choice]:
        """The choices that give the least context."""
        lengths = [self.length.values(self.formula), self.left.length.values(self.formula)]
        return [*lengths, *self.left.letters(), *self.right.letters()]

    def read(self, model: Model) -> Context:
        """The context's value in a model."""
        return Context(self.left.read(model), self.right.read(model))
