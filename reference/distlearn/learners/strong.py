"""The strong learner, A_SGOLD (Clark 2013)."""

from collections.abc import Collection

from distlearn.context_free.grammar import Grammar
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.primes.canonical import build_canonical
from distlearn.primes.observed import ObservedCongruence
from distlearn.primes.samples import repaired_sample
from distlearn.settings import Settings
from distlearn.words.word import Word


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """The canonical grammar of the congruence that the sample shows."""
    return build_canonical(ObservedCongruence(sample, settings), settings).grammar


STRONG = Learner(
    name="strong",
    summary="The canonical grammar, with one nonterminal for each prime congruence class",
    source="Clark 2013",
    language_class=Family.FINITELY_MANY_PRIMES,
    build=build,
    characteristic_sample=repaired_sample,
    determined=False,
    # The language can be right before the structure is.
    conservative=False,
)
