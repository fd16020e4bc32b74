from itertools import product

from hypothesis import given, strategies as st

from distlearn_proofs.solver.formula import Formula


@given(st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5))))
def test_the_least_model_is_the_least_allowed_tuple(solver, allowed):
    formula = Formula()
    rows, columns = choices = [[formula.variable() for _ in range(6)] for _ in range(2)]
    for choice in choices:
        formula.require(formula.at_most_one(choice))
    for row, column in set(product(range(6), repeat=2)) - allowed:
        formula.require(-rows[row], -columns[column])
    model = solver.least_model(formula, choices, "a cell that is allowed")
    if allowed:
        row, column = min(allowed)
        assert {literal for literal in model if literal > 0} == {rows[row], columns[column]}
    else:
        assert model is None
