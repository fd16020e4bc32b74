"""The substitutable strategy as a learner's `build`, for any formalism."""

from collections.abc import Callable, Collection
from typing import cast

from distlearn.formalisms.cutting import Cutting, Whole
from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.grouping import same_context
from distlearn.learners.learner import CuttingFor
from distlearn.settings import Settings
from distlearn.strategies.substitutable import build


def substitutable_build(
    cutting_for: Callable[
        [Collection[Whole], Settings], Cutting[Whole, Part, Context, Operation, Result]
    ],
) -> Callable[[Collection[Whole], Settings], Result]:
    """Parts that share one context become one nonterminal."""

    def built(sample: Collection[Whole], settings: Settings) -> Result:
        formalism = cutting_for(sample, settings)
        parts = sorted(map(formalism.part_of, sample), key=formalism.order)
        check = formalism.check_splits if settings.literal else formalism.check_size
        check(parts, settings)
        return build(formalism, parts, same_context(), settings)

    return built


def for_checks(
    cutting_for: Callable[
        [Collection[Whole], Settings], Cutting[Whole, Part, Context, Operation, Result]
    ],
) -> CuttingFor:
    """The same function, for a learner's `cutting`. A check never looks inside a part."""
    return cast(CuttingFor, cutting_for)
