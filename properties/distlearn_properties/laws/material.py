"""The two monotonicity laws of a construction that takes naming and filtering examples."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from distlearn.languages.kind import Example
from distlearn.languages.of_examples import any_language
from distlearn_properties.laws.comparison import require_all
from distlearn_properties.laws.text import LanguageFrom

Construct: TypeAlias = Callable[[Sequence[Example], Sequence[Example]], LanguageFrom[Example]]
"""From the naming and the filtering examples to a hypothesis."""


def naming_only_adds(
    construct: Construct[Example], sample: Sequence[Example], more: Sequence[Example], up_to: int
) -> None:
    """With the same filters, more naming examples lose no word."""
    both = [*sample, *more]
    before, after = any_language(construct(sample, both)), construct(both, both)
    require_all("naming only adds", both, before.examples(up_to), after, "is lost")


def filtering_only_removes(
    construct: Construct[Example], sample: Sequence[Example], more: Sequence[Example], up_to: int
) -> None:
    """With the same naming examples, more filters add no word."""
    both = [*sample, *more]
    before, after = construct(sample, sample), any_language(construct(sample, both))
    require_all("filtering only removes", both, after.examples(up_to), before, "is added")
