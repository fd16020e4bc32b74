"""The engine for a learner of which nothing is known: it runs the learner on every sample."""

from collections.abc import Collection
from itertools import chain, combinations

from distlearn import Progress
from distlearn.formalisms.formalism import Part
from distlearn.work import UndecidedError
from distlearn_proofs.convergence.goal import Goal, Mistake

MAX_FURTHER_EXAMPLES = 10
"""The most examples of the window beyond the base. Each one doubles the number of samples."""


def try_every_sample(
    goal: Goal[Part], base: Collection[Part], progress: Progress
) -> Mistake[Part] | None:
    """A mistake on a smallest sample between `base` and the window.

    If there are too many samples, only the base and the whole window are tried.
    """
    further = [each for each in goal.window if each not in base]
    is_complete = len(further) <= MAX_FURTHER_EXAMPLES
    sizes = range(len(further) + 1) if is_complete else (0, len(further))
    for done, extra in enumerate(chain.from_iterable(combinations(further, n) for n in sizes)):
        progress("trying samples", done, None)
        sample = sorted([*base, *extra], key=goal.order)
        wrong = [item for item in (goal.missing(sample), goal.excess(sample)) if item is not None]
        if wrong:
            return sample, min(wrong, key=goal.order)
    if not is_complete:
        raise UndecidedError(
            "a learner with no grouping or cutting is run on every sample, and the window has "
            f"{len(further):,} {goal.what} beyond the base (the limit is {MAX_FURTHER_EXAMPLES})"
        )
    return None
