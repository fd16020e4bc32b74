"""The two monotonicity laws of a construction that takes naming and filtering examples."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from distlearn import Language, Word
from distlearn_properties.laws.comparison import require_all

Construct: TypeAlias = Callable[[Sequence[Word], Sequence[Word]], Language]
"""From the naming and the filtering examples to a hypothesis."""


def naming_only_adds(
    construct: Construct, sample: Sequence[Word], more: Sequence[Word], up_to: int
) -> None:
    """With the same filters, more naming examples lose no word."""
    both = [*sample, *more]
    before, after = construct(sample, both), construct(both, both)
    require_all("naming only adds", both, before.words(up_to), after, "is lost")


def filtering_only_removes(
    construct: Construct, sample: Sequence[Word], more: Sequence[Word], up_to: int
) -> None:
    """With the same naming examples, more filters add no word."""
    both = [*sample, *more]
    before, after = construct(sample, sample), construct(sample, both)
    require_all("filtering only removes", both, after.words(up_to), before, "is added")
