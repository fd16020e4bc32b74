"""Linear integer arithmetic as SMT-LIB text, and its lexicographically least model."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from distlearn import Progress
from distlearn_proofs.solver.solver import Solver

Term: TypeAlias = str


def number(value: int) -> Term:
    """SMT-LIB has no negative numerals."""
    return str(value) if value >= 0 else f"(- {-value})"


def total(terms: Iterable[Term]) -> Term:
    """The sum of any number of terms."""
    return _chain("+", "0", list(terms))


def conjunction(terms: Iterable[Term]) -> Term:
    """The conjunction of any number of terms."""
    return _chain("and", "true", list(terms))


def disjunction(terms: Iterable[Term]) -> Term:
    """The disjunction of any number of terms."""
    return _chain("or", "false", list(terms))


def _chain(operator: str, unit: Term, terms: Sequence[Term]) -> Term:
    return f"({operator} {' '.join(terms)})" if len(terms) > 1 else terms[0] if terms else unit


class Arithmetic:
    """Unknown natural numbers, and what is required of them. No user's text appears in it."""

    def __init__(self) -> None:
        self.commands: list[str] = []

    def variable(self, value: Term | None = None) -> Term:
        """A new natural number, which may be a short name for a long term."""
        name = f"n{len(self.commands)}"
        self.commands.append(f"(declare-const {name} Int)\n")
        self.require(f"(>= {name} 0)" if value is None else f"(= {name} {value})")
        return name

    def require(self, condition: Term) -> None:
        """Add an assertion."""
        self.commands.append(f"(assert {condition})\n")


def least_values(
    solver: Solver, order: Sequence[Term], wanted: Sequence[Term], progress: Progress
) -> dict[Term, int] | None:
    """Make each term of `order` in turn as small as it can be, by bisection down to 0."""
    terms = [*order, *wanted]
    model = solver.values([], terms, progress)
    if model is None:
        return None
    settled: list[Term] = []
    for index, term in enumerate(order):
        best_possible = 0
        while best_possible < int(model[index]):
            middle = (best_possible + int(model[index])) // 2
            better = solver.values([*settled, f"(<= {term} {middle})"], terms, progress)
            if better is None:
                best_possible = middle + 1
            else:
                model = better
        settled.append(f"(= {term} {best_possible})")
    return dict(zip(terms, map(int, model), strict=True))
