"""The substitution graph learner, SGL (Clark and Eyraud 2007)."""

from collections.abc import Collection

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.formalisms.strings import Strings
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.size import check_size
from distlearn.settings import Settings
from distlearn.strategies import substitutable
from distlearn.words.word import Word


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """The substitutable strategy, on strings, with the plain key."""
    check_size(sample, settings)
    strings, words = Strings.of(sample)
    return substitutable.build(strings, words, substitutable.same_context(), settings)


SUBSTITUTABLE = Learner(
    name="substitutable",
    summary="Substrings that share one context become one nonterminal",
    source="Clark and Eyraud 2007",
    language_class=Family.SUBSTITUTABLE,
    parameters=("literal",),
    build=build,
    characteristic_sample=lambda grammar, settings: rule_witnesses(grammar, settings.max_length),
)
