"""An unknown choice among known alternatives."""

from collections.abc import Sequence
from dataclasses import dataclass

from distlearn import Token, Word
from distlearn_proofs.solver.encodings.pieces import Length, Piece
from distlearn_proofs.solver.formula import Formula, Literal, Model, chosen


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
        return chosen(self.literals, model)


def new_selection(formula: Formula, alternatives: int) -> Selection:
    """A free choice."""
    literals = [formula.variable() for _ in range(alternatives)]
    formula.require(formula.at_most_one(literals))
    return Selection(formula, literals)
