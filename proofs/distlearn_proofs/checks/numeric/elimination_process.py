"""Elimination by SymPy. It runs as a script, so that its parent can always stop it.

It reads `sums`, in which unknown i is a sum of products of unknowns and of x (null), and
`series`, the first coefficients of unknown 0 in hexadecimal. No text of a user's comes here.
"""

import json
import sys
from typing import Any


def _solve(sums: list[list[list[int | None]]], series: list[str]) -> dict[str, str]:
    import sympy  # type: ignore[import-untyped]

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
    print(json.dumps(_solve(**json.load(sys.stdin))))
