"""The only module that loads SymPy. It runs as a script, so that its parent can always stop it.

Its argument names a function, and its input has that function's arguments as a JSON object. No
text of a user's comes here.
"""

import json
import sys
from typing import Any, TypeAlias

_Number: TypeAlias = list[str]
"""A numerator and a denominator in hexadecimal."""
_Rows: TypeAlias = list[list[tuple[int, _Number]]]


def solve_linear(systems: list[tuple[_Rows, list[_Number]]]) -> list[list[_Number]]:
    """For each sparse matrix M and vector b, the x with x = M x + b if there is just one.

    Otherwise the answer is some x ≠ 0 with x = M x.
    """
    return [_solution(*system) for system in systems]


def _solution(rows: _Rows, constants: list[_Number]) -> list[_Number]:
    from sympy import QQ  # type: ignore[import-untyped]
    from sympy.polys.matrices import DomainMatrix  # type: ignore[import-untyped]

    def number(pair: _Number) -> Any:
        return QQ(int(pair[0], 16), int(pair[1], 16))

    size = len(rows)
    entries = {i: {j: number(value) for j, value in row} for i, row in enumerate(rows) if row}
    left = DomainMatrix.eye(size, QQ) - DomainMatrix(entries, (size, size), QQ)
    right = DomainMatrix([[number(value)] for value in constants], (size, 1), QQ).to_sparse()
    reduced, pivots = left.hstack(right).rref()
    if tuple(pivots) == tuple(range(size)):
        vector = reduced[:, size].to_list_flat()
    else:
        vector = left.nullspace().to_list()[0]
    return [[f"{int(each.numerator):x}", f"{int(each.denominator):x}"] for each in vector]


def eliminate(sums: list[list[list[int | None]]], series: list[str]) -> dict[str, str]:
    """The minimal polynomial of unknown 0 and its closed form, or the reason why one is missing.

    In `sums`, unknown i is a sum of products of unknowns and of x (None). `series` has the first
    coefficients of unknown 0 in hexadecimal.
    """
    import sympy

    x = sympy.Symbol("x", positive=True)
    f, *others = unknowns = [sympy.Symbol("f"), *sympy.symbols(f"y1:{len(sums)}")]
    equations = [
        unknown - sum(sympy.prod(x if i is None else unknowns[i] for i in each) for each in terms)
        for unknown, terms in zip(unknowns, sums, strict=True)
    ]
    start = sympy.Poly([int(each, 16) for each in reversed(series)], x)

    def lowest_term(polynomial: Any) -> Any:
        """The first coefficient of polynomial(series, x) that is known not to be 0, or else 0."""
        value = sympy.Poly(0, x)
        for coefficient in sympy.Poly(polynomial, f).all_coeffs():
            terms = (value * start + sympy.Poly(coefficient, x)).all_coeffs()
            value = sympy.Poly(terms[-len(series) :], x)
        return value.EC()

    basis = sympy.groebner(equations, *others, f, order="lex", domain=sympy.QQ.frac_field(x))
    eliminated = [each for each in basis.exprs if each.free_symbols <= {f, x}]
    if not eliminated:
        return {"reason": "elimination leaves no equation in f and x"}
    _, factors = sympy.factor_list(sympy.numer(sympy.together(eliminated[0])), f, x)
    # The series is a root of one factor. So if its first terms rule out the others, that is it.
    remaining = [factor for factor, _ in factors if factor.has(f) and not lowest_term(factor)]
    if len(remaining) != 1:
        return {"reason": f"{len(series)} terms of the series do not single out a factor"}
    minimal = sympy.Poly(remaining[0], f)
    answer = {"polynomial": str(minimal.as_expr())}
    if minimal.degree() == 1:
        root = sympy.factor(-minimal.nth(0) / minimal.nth(1))
    elif minimal.degree() > 2:
        return {**answer, "reason": f"the polynomial has degree {minimal.degree()}"}
    else:
        a, b, c = minimal.all_coeffs()
        if not (branch := sympy.sign(lowest_term(2 * a * f + b))):
            return {**answer, "reason": f"{len(series)} terms do not single out a branch"}
        root = (branch * sympy.sqrt(sympy.expand(b * b - 4 * a * c)) - b) / (2 * a)
    return {**answer, "closed_form": str(root)}


if __name__ == "__main__":
    task = solve_linear if sys.argv[1] == "solve_linear" else eliminate
    print(json.dumps(task(**json.load(sys.stdin))))
