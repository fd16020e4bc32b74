"""The lexicographically least model, which does not depend on how the solver searches."""

from collections.abc import Sequence
from typing import TypeAlias

from distlearn import Progress
from distlearn_proofs.solver.formula import Literal, Model
from distlearn_proofs.solver.solver import Solver

Choice: TypeAlias = Sequence[Literal]
"""Alternatives, best first. One is true, unless earlier choices have ruled them all out."""


def least_model(solver: Solver, choices: Sequence[Choice], progress: Progress) -> Model | None:
    """Settle each choice in turn on its best possible alternative, by bisection."""
    wanted = [literal for choice in choices for literal in choice]
    model = solver.solve([], wanted, progress)
    if model is None:
        return None
    settled: list[Literal] = []
    for choice in choices:
        if model.isdisjoint(choice):
            continue
        best_possible = 0
        while best_possible < (current := _chosen(choice, model)):
            middle = (best_possible + current + 1) // 2
            worse = [-literal for literal in choice[middle:]]
            if (better := solver.solve([*settled, *worse], wanted, progress)) is None:
                best_possible = middle
            else:
                model = better
        settled.append(choice[current])
    return model


def _chosen(choice: Choice, model: Model) -> int:
    return next(index for index, literal in enumerate(choice) if literal in model)
