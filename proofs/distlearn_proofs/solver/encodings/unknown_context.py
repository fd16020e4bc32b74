"""An unknown context around known or unknown strings."""

from collections.abc import Sequence

from distlearn import Context, Grammar, Token
from distlearn_proofs.solver.encodings.membership import membership
from distlearn_proofs.solver.encodings.pieces import Piece, new_piece
from distlearn_proofs.solver.formula import FALSE, TRUE, Choice, Formula, Literal, Model


class UnknownContext:
    """l□r, with at most `room` tokens on each side, in words of at most `bound`.

    If it stands `around` a piece, that piece and any that is no longer have room in it.
    """

    def __init__(
        self,
        formula: Formula,
        alphabet: Sequence[Token],
        room: int,
        bound: int,
        around: Piece | None = None,
    ) -> None:
        self.formula, self.bound = formula, bound
        self.left = new_piece(formula, alphabet, room, backward=True)
        self.right = new_piece(formula, alphabet, room)
        self.length = self.left.length.plus(self.right.length, formula, bound + 1)
        self.leave_room_for(around or new_piece(formula, alphabet, 0))

    def accepts(self, grammar: Grammar, piece: Piece) -> Literal:
        """Whether the grammar generates l·piece·r, which is required to be within the bound."""
        self.leave_room_for(piece)
        return self.fits(grammar, piece, may_be_empty=True)

    def fits(self, grammar: Grammar, piece: Piece, *, may_be_empty: bool) -> Literal:
        """The same for a piece that has room. If it cannot be empty, the formula is halved."""
        formula, bound = self.formula, self.bound
        filled = piece.length.at_least(1) if may_be_empty else TRUE
        # An inner piece cannot be empty, so ε is a word of its own.
        ways = [(filled, (self.left, piece, self.right)), (-filled, (self.left, self.right))]
        return formula.any_of(
            formula.all_of([case, membership(formula, grammar, word, bound)])
            for case, word in ways
            if case != FALSE
        )

    def order(self, formula: Formula) -> list[Choice]:
        """The choices that give the least context."""
        lengths = [self.length.values(formula), self.left.length.values(formula)]
        return [*lengths, *self.left.letters(), *self.right.letters()]

    def read(self, model: Model) -> Context:
        """The context's value in a model."""
        return Context(self.left.read(model), self.right.read(model))

    def leave_room_for(self, piece: Piece) -> None:
        """Require that l·piece·r is within the bound."""
        for size in range(1, self.bound + 2):
            too_long = piece.length.at_least(self.bound + 1 - size)
            self.formula.require(-self.length.at_least(size), -too_long)
