"""What any correct learner from text must do. A broken law raises `BrokenLawError`."""

from distlearn_properties.laws.comparison import BrokenLawError
from distlearn_properties.laws.structure import finds_the_canonical_grammar
from distlearn_properties.laws.teachers import converges_and_stays_put, keeps_within_bounds
from distlearn_properties.laws.text import (
    Learn,
    commutes_with_renaming,
    commutes_with_reversal,
    converges_to_target,
    generates_its_sample,
    grows_with_the_sample,
    ignores_order_and_duplicates,
    stays_inside_target,
)

__all__ = [
    "BrokenLawError",
    "Learn",
    "commutes_with_renaming",
    "commutes_with_reversal",
    "converges_and_stays_put",
    "converges_to_target",
    "finds_the_canonical_grammar",
    "generates_its_sample",
    "grows_with_the_sample",
    "ignores_order_and_duplicates",
    "keeps_within_bounds",
    "stays_inside_target",
]
