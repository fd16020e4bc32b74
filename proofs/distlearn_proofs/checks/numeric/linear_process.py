"""Exact linear algebra by SymPy. It runs as a script, so that its parent can always stop it.

It reads a list of systems, each the sparse rows of a matrix M and a vector b. A number is a
numerator and a denominator in hexadecimal. No text of a user's comes here.
"""

import json
import sys
from typing import Any


def answer(rows: list[list[tuple[int, list[str]]]], constants: list[list[str]]) -> list[list[str]]:
    """x with x = M x + b if there is just one, or else some x ≠ 0 with x = M x."""
    from sympy import QQ  # type: ignore[import-untyped]
    from sympy.polys.matrices import DomainMatrix  # type: ignore[import-untyped]

    def number(pair: list[str]) -> Any:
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


if __name__ == "__main__":
    print(json.dumps([answer(*system) for system in json.load(sys.stdin)]))
