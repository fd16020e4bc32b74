"""The Z3 engine: one Boolean for each example of the window."""

from collections.abc import Collection, Mapping, Sequence

from distlearn import Progress
from distlearn.formalisms.formalism import Part
from distlearn_proofs.convergence.enumerative import enumerate_for_mistake
from distlearn_proofs.convergence.goal import Goal, Mistake
from distlearn_proofs.solver.formula import Choice, Formula, Literal
from distlearn_proofs.solver.pieces import count_true
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import ReplayError


def solve_for_mistake(
    solver: Solver, goal: Goal[Part], base: Collection[Part], progress: Progress
) -> Mistake[Part] | None:
    """The least item that a sample between `base` and the window gets wrong, and the least such."""
    formula = Formula(progress)
    sample = {example: formula.variable() for example in goal.window}
    for example in sorted(base, key=goal.order):
        formula.require(sample[example])
    given = goal.encoded(formula, sample)
    wrong = {item: formula.variable() for item in sorted(given, key=goal.order)}
    for item, is_wrong in wrong.items():
        formula.require(-is_wrong, -given[item] if item in goal.expected else given[item])
    formula.require(*wrong.values())
    meaning = f"sat means that some sample gives the wrong {goal.what}"
    model = solver.least_model(formula, [list(wrong.values()), *_sample_order(sample)], meaning)
    if model is None:
        # An encoding speaks for the learner only if the learner does what its entry says.
        if (missed := enumerate_for_mistake(goal, base)) is not None:
            raise ReplayError(f"the learner makes a mistake that its encoding does not: {missed!r}")
        return None
    item = next(item for item, is_wrong in wrong.items() if is_wrong in model)
    return [example for example, chosen in sample.items() if chosen in model], item


def solve_for_smallest(
    solver: Solver, goals: Sequence[Goal[Part]], fewest: int, most: int, progress: Progress
) -> Sequence[Part]:
    """The least of the samples with fewest examples that give every expected item.

    Its size is known to lie between `fewest` and `most`.
    """
    formula = Formula(progress)
    sample = {example: formula.variable() for example in goals[0].window}
    for goal in goals:
        given = goal.encoded(formula, sample)
        for item in sorted(goal.expected, key=goal.order):
            formula.require(given[item])
    size = count_true(formula, sample.values(), cap=most + 1)
    formula.require(size.at_least(fewest))
    formula.require(-size.at_least(most + 1))
    sizes = size.values(formula)[:-1]
    meaning = "a model is a sample that is characteristic within the window"
    model = solver.least_model(formula, [sizes, *_sample_order(sample)], meaning)
    if model is None:
        raise ReplayError("the learner has a characteristic sample that its encoding has not")
    return [example for example, chosen in sample.items() if chosen in model]


def _sample_order(sample: Mapping[Part, Literal]) -> list[Choice]:
    """Of two samples, the lesser lacks the greatest example on which they differ."""
    return [[-chosen, chosen] for chosen in reversed(list(sample.values()))]
