"""Pieces: strings whose length and letters are unknown. A symbolic word is a row of them.

A selection is an unknown choice among known alternatives, and can be spelt as a piece.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from distlearn import Token, Word
from distlearn_proofs.solver.formula import FALSE, TRUE, Choice, Formula, Literal, Model, chosen


@dataclass(frozen=True)
class Length:
    """An unknown number in unary: steps[n] says that it is more than n."""

    steps: Sequence[Literal]

    def at_least(self, number: int) -> Literal:
        """Whether it is `number` or more."""
        return (
            TRUE if number <= 0 else self.steps[number - 1] if number <= len(self.steps) else FALSE
        )

    def values(self, formula: Formula) -> list[Literal]:
        """values[n] says that it is exactly n."""
        steps = pairwise((TRUE, *self.steps, FALSE))
        return [formula.all_of([reached, -passed]) for reached, passed in steps]

    def plus(self, other: "Length", formula: Formula, cap: int) -> "Length":
        """The sum, or `cap` if that is less."""
        return Length(
            [
                formula.any_of(
                    formula.all_of([self.at_least(own), other.at_least(total - own)])
                    for own in range(total + 1)
                )
                for total in range(1, cap + 1)
            ]
        )


def count_true(formula: Formula, literals: Iterable[Literal], cap: int) -> Length:
    """How many are true, or `cap` if that is less."""
    count = Length([])
    for literal in literals:
        reached = pairwise(map(count.at_least, range(cap + 1)))
        count = Length(
            [formula.any_of([n, formula.all_of([less, literal])]) for less, n in reached]
        )
    return count


def fewest_true(formula: Formula, literals: Collection[Literal], most: int) -> list[Choice]:
    """The choices that make the fewest true, and then the earliest. `most` is known to do."""
    sizes = count_true(formula, literals, cap=most + 1).values(formula)
    return [sizes, *([each, -each] for each in literals)]


@dataclass(frozen=True)
class Piece:
    """slots[i][a] says that slot i holds the alphabet's token number a. Slots fill from 0.

    A backward piece has its last token in slot 0, so a slot lies at a fixed distance from
    whatever follows the piece.
    """

    alphabet: Sequence[Token]
    slots: Sequence[Sequence[Literal]]
    length: Length
    backward: bool

    def letters(self) -> Sequence[Choice]:
        """The slots in reading order."""
        return self.slots[::-1] if self.backward else self.slots

    def order(self, formula: Formula) -> list[Choice]:
        """The choices that give the least piece in shortlex order."""
        return [self.length.values(formula), *self.letters()]

    def far_letter(self, formula: Formula) -> list[Literal]:
        """The token in the highest slot that is filled: the last one, in a forward piece."""
        ends = self.length.values(formula)[1:]
        return [
            formula.any_of(map(formula.all_of, zip(ends, column, strict=True)))
            for column in zip(*self.slots, strict=True)
        ]

    def read(self, model: Model) -> Word:
        """The piece's value in a model."""
        return tuple(
            token
            for slot in self.letters()
            for token, literal in zip(self.alphabet, slot, strict=True)
            if literal in model
        )


def new_piece(
    formula: Formula, alphabet: Sequence[Token], capacity: int, *, backward: bool = False
) -> Piece:
    """Any string of at most `capacity` tokens."""
    slots = [[formula.variable() for _ in alphabet] for _ in range(capacity)]
    filled = [formula.at_most_one(slot) for slot in slots]
    for lower, higher in pairwise(filled):
        formula.require(lower, -higher)
    return Piece(alphabet, slots, Length(filled), backward)


def known_piece(alphabet: Sequence[Token], word: Word, *, backward: bool = False) -> Piece:
    """The piece that spells a word."""
    tokens = word[::-1] if backward else word
    slots = [[TRUE if each == token else FALSE for each in alphabet] for token in tokens]
    return Piece(alphabet, slots, Length([TRUE] * len(word)), backward)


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
