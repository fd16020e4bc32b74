from itertools import product

from hypothesis import given, settings

from distlearn.progress import silent
from distlearn_proofs.solver.formula import Formula
from distlearn_proofs.solver.membership import membership
from distlearn_proofs.solver.pieces import new_piece
from distlearn_properties.definitions.grammars import language_up_to, strings_up_to
from distlearn_properties.strategies import grammars

ALPHABET = "ab"
BOUND = 4


def spells(formula, piece, word):
    letters = word[::-1] if piece.backward else word
    slots = [piece.slots[index][ALPHABET.index(token)] for index, token in enumerate(letters)]
    return formula.all_of([*slots, -piece.length.at_least(len(word) + 1)])


@given(grammars())
def test_membership_is_exact_however_a_word_is_cut(solver, grammar):
    formula = Formula()
    pieces = [new_piece(formula, ALPHABET, 2, backward=index == 0) for index in range(4)]
    member = membership(formula, grammar, pieces, BOUND)
    language = language_up_to(grammar, BOUND)
    outer = strings_up_to(ALPHABET, 2)
    mistakes = [
        formula.all_of(
            [
                *(spells(formula, piece, part) for piece, part in zip(pieces, cut, strict=True)),
                -member if word in language else member,
            ]
        )
        for cut in product(outer, outer[1:], outer[1:], outer)
        if len(word := sum(cut, ())) <= BOUND
    ]
    formula.require(*mistakes)
    solver.load(formula, "a word on which the chart is wrong")
    assert solver.solve([], [member], silent) is None


@settings(max_examples=30)
@given(grammars())
def test_the_empty_word_is_a_member_exactly_if_it_is_generated(solver, grammar):
    formula = Formula()
    pieces = [new_piece(formula, ALPHABET, 1, backward=backward) for backward in (True, False)]
    member = membership(formula, grammar, pieces, 2)
    for piece in pieces:
        formula.require(-piece.length.at_least(1))
    solver.load(formula, "the empty word")
    assert (solver.solve([member], [member], silent) is not None) == (
        () in language_up_to(grammar, 0)
    )
