"""The learner of k,l-local substitutable languages (Coste, Garet and Nicolas 2012)."""

from collections.abc import Callable

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.quotients import within_margins
from distlearn.formalisms.string_keys import StringGrouping, local_key
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.substitutable.variants import build_with, check_short_words
from distlearn.settings import Settings
from distlearn.words.word import Word


def local_grouping(settings: Settings) -> StringGrouping:
    """The local key that the settings describe."""
    return local_key(settings.k, settings.l, padded=settings.padded)


def local_sample(
    grammar: Grammar, settings: Settings, plain_sample: Callable[[Grammar], tuple[Word, ...]]
) -> tuple[Word, ...]:
    """A characteristic sample for the local key, from one for the plain key.

    The local key joins all that the plain one does, except in the margins of an unpadded word.
    """
    if settings.padded:
        return plain_sample(grammar)
    check_short_words(grammar, settings, splits=True)
    return within_margins(grammar, settings.k, settings.l, plain_sample, settings.max_rules)


LOCAL = Learner(
    name="local",
    summary="Substrings that occur between the same k letters and the same l are joined",
    source="Coste, Garet and Nicolas 2012",
    spec="distlearn.spec.local",
    language_class=Family.LOCAL,
    parameters=("k", "l", "padded", "literal"),
    build=build_with(local_grouping),
    characteristic_sample=lambda grammar, settings: local_sample(
        grammar, settings, lambda each: rule_witnesses(each, settings.max_length)
    ),
    grouping=local_grouping,
)
