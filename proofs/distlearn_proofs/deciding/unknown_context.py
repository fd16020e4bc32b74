"""An unknown context around known or unknown strings."""

from collections.abc import Sequence
from dataclasses import dataclass

from distlearn import Context, Grammar, Token, Word
from distlearn_proofs.encodings.membership import membership
from distlearn_proofs.encodings.pieces import Length, Piece, new_piece
from distlearn_proofs.solver.formula import FALSE, Formula, Literal, Model
from distlearn_proofs.solver.least_model import Choice


class UnknownContext:
    """l□r, of at most `room` tokens, in words of at most `bound`."""

    def __init__(self, formula: Formula, alphabet: Sequence[Token], room: int, bound: int) -> None:
        self.formula, self.bound = formula, bound
        self.left = new_piece(formula, alphabet, room, backward=True)
        self.right = new_piece(formula, alphabet, room)
        self.length = self.left.length.plus(self.right.length, formula, room + 1)
        formula.require(-self.length.at_least(room + 1))

    def accepts(self, grammar: Grammar, piece: Piece) -> Literal:
        """Whether the grammar generates l·piece·r, which is required to be within the bound."""
        formula, bound = self.formula, self.bound
        for size in range(1, len(piece.slots) + 1):
            formula.require(-piece.length.at_least(size), -self.length.at_least(bound + 1 - size))
        filled = piece.length.at_least(1)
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


@dataclass(frozen=True)
class Selection:
    """Exactly one of some alternatives, each of which has a literal."""

    formula: Formula
    literals: Sequence[Literal]

    def piece(self, alphabet: Sequence[Token], words: Sequence[Word]) -> Piece:
        """The piece that spells the chosen alternative's word."""
        formula, cases = self.formula, list(zip(self.literals, words, strict=True))
        slots, steps = [], []
        for at in range(max(map(len, words))):
            users: dict[Token, list[Literal]] = {token: [] for token in alphabet}
            for literal, word in cases:
                if at < len(word):
                    users[word[at]].append(literal)
            slots.append(list(map(formula.any_of, users.values())))
            steps.append(-formula.any_of(literal for literal, word in cases if at >= len(word)))
        return Piece(alphabet, slots, Length(steps), backward=False)

    def read(self, model: Model) -> int:
        """The number of the chosen alternative."""
        return next(index for index, literal in enumerate(self.literals) if literal in model)


def new_selection(formula: Formula, alternatives: int) -> Selection:
    """A free choice."""
    literals = [formula.variable() for _ in range(alternatives)]
    formula.require(formula.at_most_one(literals))
    return Selection(formula, literals)
