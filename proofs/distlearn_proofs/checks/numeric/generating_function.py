"""The power series that counts derivations (Chomsky and Schützenberger 1963)."""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from distlearn import Grammar, Nonterminal, Symbol, trim
from distlearn.work import UndecidedError, deadline
from distlearn_proofs.checks.numeric.counts import derivation_counts, weighted_form
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.solver.algebra import ask_sympy

TIMEOUT = 10.0
_TERMS = 100


@dataclass(frozen=True)
class GeneratingFunction:
    """f = Σ (trees with n leaves) xⁿ. The polynomial and the closed form are in SymPy's syntax."""

    system: tuple[str, ...]
    """f as the sum of the start symbols, and an equation for each useful nonterminal."""
    polynomial: str | None = None
    """The irreducible polynomial in f and x of which the series is a root."""
    closed_form: str | None = None
    """That root, for small positive x, if the polynomial is linear or quadratic."""
    reason: str | None = None
    """Why there is no closed form."""

    def to_data(self) -> dict[str, object]:
        """The four fields."""
        return asdict(self)

    def __str__(self) -> str:
        lines = ["system:", *(f"  {equation}" for equation in self.system)]
        if self.polynomial:
            lines.append(f"minimal polynomial: {self.polynomial} = 0")
        if self.closed_form:
            return "\n".join([*lines, f"closed form: f = {self.closed_form}"])
        return "\n".join([*lines, f"no closed form: {self.reason}"])


def generating_function(grammar: Grammar, *, timeout: float = TIMEOUT) -> GeneratingFunction:
    """The algebraic system, and as much of its solution as SymPy finds in `timeout` seconds."""
    require_grammar(grammar, "a generating function")
    deadline(timeout)  # refuses what is not a time limit
    grammar = trim(grammar)
    sums: dict[Nonterminal | None, list[Sequence[Symbol]]] = {
        None: [(start,) for start in grammar.starts],
        **{each: [] for each in grammar.nonterminals},
    }
    for head, body in grammar.rules:
        sums[head].append(body)
    system = tuple(
        f"{'f' if head is None else f'{head}(x)'} = {' + '.join(map(_monomial, bodies)) or 0}"
        for head, bodies in sums.items()
    )
    weighted = weighted_form(grammar)
    weights = [weight for units in weighted.units.values() for _, weight in units]
    if weighted.cyclic or math.inf in (weighted.empty_trees, *weights):
        return GeneratingFunction(system, reason="a cycle gives some word infinitely many trees")
    numbers = {head: number for number, head in enumerate(sums)}
    request = {
        "sums": [
            [[None if isinstance(s, str) else numbers[s] for s in body] for body in bodies]
            for bodies in sums.values()
        ],
        "series": [f"{each:x}" for each in derivation_counts(grammar, _TERMS - 1)],
    }
    try:
        return GeneratingFunction(system, **json.loads(ask_sympy("eliminate", request, timeout)))
    except UndecidedError as error:
        return GeneratingFunction(system, reason=str(error))


def _monomial(body: Sequence[Symbol]) -> str:
    powers = Counter("x" if isinstance(each, str) else f"{each}(x)" for each in body)
    return "*".join(name if n == 1 else f"{name}**{n}" for name, n in powers.items()) or "1"
