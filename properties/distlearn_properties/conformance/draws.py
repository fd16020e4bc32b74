"""The cases and the demands for a learner from random draws."""

from collections.abc import Iterator

from distlearn import InputError
from distlearn.probabilistic.automaton import Model
from distlearn_properties.conformance.plan import AnyCase, Case, Plan
from distlearn_properties.conformance.results import Answer, as_language
from distlearn_properties.laws.distributions import error_for, is_approximately_correct
from distlearn_properties.presentations import distributions_for

SAMPLE_SIZE = 20_000
_COST = 400  # each distribution gets one random sample for so many of the plan's examples


def drawn_cases(plan: Plan, *, are_golden: bool) -> Iterator[AnyCase]:
    """Each distribution of the class. A golden sample is sorted, since order must not matter."""
    for turn in [0] if are_golden else range(1, 1 + plan.examples // _COST):
        for each in distributions_for(plan.entry, plan.settings):
            words = each.model.random_words(SAMPLE_SIZE, seed=turn and turn + 1000 * plan.seed)
            yield Case(tuple(sorted(words) if are_golden else words), each.model)


def require_small_error(plan: Plan, found: Answer, target: object) -> None:
    """The one law that binds every such learner, whatever its thresholds."""
    if not isinstance(target, Model):
        raise InputError(f"the {plan.entry.name} learner needs a target with probabilities")
    is_approximately_correct(as_language(found), target, error_for(plan.entry))
