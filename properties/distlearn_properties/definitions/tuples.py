"""Tuples of strings: their contexts, and the language that substituting them gives."""

from collections.abc import Collection

from distlearn import Word
from distlearn.spec import mcfg_substitutable
from distlearn.spec.tuples import Multicontext, Multiword, cuts


def tuple_cuts(
    word: Word, dimension: int, *, empty_components: bool = False, empty_gaps: bool = False
) -> set[tuple[Multicontext, Multiword]]:
    """The pairs of a context x₀ □ … □ xₘ and an m-tuple that make the word, for m ≤ dimension."""
    return cuts([word], dimension, empty_components=empty_components, empty_gaps=empty_gaps)


def substitutable_tuple_language(
    sample: Collection[Word], dimension: int, rank: int, up_to: int
) -> set[Word]:
    """The words of at most `up_to` tokens that `mcfg-substitutable` must learn from the sample."""
    return set(mcfg_substitutable.build(sample, dimension, rank).words(up_to))
