"""Formulas, their text, and their truth in tables that are small enough to check by eye."""

from itertools import product

import pytest

from distlearn_proofs.certificates.first_order import (
    UNIT,
    FiniteModel,
    exists,
    for_all,
    monoid,
    variables,
)

X, Y, Z = variables("x y z")
ODD_OR_EVEN = ((0, 1), (1, 0))
ANY_LETTER = ((0, 1), (1, 1))
FIRST_LETTER = ((0, 1, 2), (1, 1, 1), (2, 2, 2))


def model(times=ODD_OR_EVEN, part=(0, 1), reverse=(), **named):
    return FiniteModel(times, reverse, (("part", part),), tuple(named.items()))


@pytest.mark.parametrize(("x", "y"), list(product((0, 1), repeat=2)))
def test_the_connectives(x, y):
    p, q = X.within("part"), Y.within("part")
    truths = map(
        model(part=(1,), x=x, y=y).satisfies, (p & q, p | q, ~p, p.implies(q), p.equals(q))
    )
    assert list(truths) == [min(x, y), max(x, y), 1 - x, x <= y, x == y]


@pytest.mark.parametrize("part", [(), (0,), (1,), (0, 1)])
def test_a_quantifier_binds_each_variable_to_each_element(part):
    both, named = X.within("part") & Y.within("part"), model(part=part, x=0, y=0)
    assert named.satisfies(for_all((X, Y), both)) == (len(part) == 2)
    assert named.satisfies(exists((X, Y), both)) == bool(part)


def test_a_model_cannot_name_another_unit():
    assert model(x=0, e=1).satisfies(X.equals(UNIT))


def test_bound_variables_are_not_symbols():
    formula = for_all((X, Y), (X * Y).equals(Z))
    assert set(formula.symbols()) == {"forall", "=", "times", "z"}
    assert set((X * Y).symbols()) == {"times", "x", "y"}
    assert set(exists((X,), Y.within("L")).symbols()) == {"exists", "L", "y"}


def test_the_text_of_a_quantifier_and_of_its_instances():
    body = X.equals(UNIT)
    assert exists((X, Y), body).text() == "(exists ((x M) (y M)) (= x e))"
    instances = "(let ((x p)) (= x e)) (let ((x q)) (= x e))"
    assert for_all((X,), body).text("pq") == f"(and true {instances})"
    assert exists((X,), body).text("pq") == f"(or false {instances})"


@pytest.mark.parametrize(
    ("times", "part", "is_so"),
    [
        (ODD_OR_EVEN, (0, 1), True),
        (ANY_LETTER, (1,), True),
        (ANY_LETTER, (0,), False),  # 1 is neither the unit nor a substring
        (ODD_OR_EVEN, (1,), False),  # the product of two substrings is none
        (((0, 1), (0, 1)), (0, 1), False),  # 0 is a unit only on the left
        (((0, 0), (1, 1)), (0, 1), False),
    ],
)
def test_the_laws_of_a_monoid(times, part, is_so):
    assert model(times, part).satisfies(monoid(with_reversal=False)) == is_so


def test_reversal_turns_a_product_round():
    laws = monoid(with_reversal=True)
    assert model(reverse=(0, 1)).satisfies(laws)
    assert not model(FIRST_LETTER, (1, 2), (0, 1, 2)).satisfies(laws)
