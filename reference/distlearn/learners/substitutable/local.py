"""The learner of k,l-local substitutable languages (Coste, Garet and Nicolas 2012)."""

from collections.abc import Callable

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.quotients import within_margins
from distlearn.formalisms.string_keys import StringGrouping, local_key
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.substitutable.variants import build_with, check_short_words
from distlearn.options import Option
from distlearn.settings import Settings
from distlearn.words.word import Word

LEFT = Option("k", 1, "How many tokens before a substring make its local context.")
RIGHT = Option("l", 1, "How many tokens after a substring make its local context.")
PADDED = Option(
    "padded", True, "Whether the ends of a word count as a local context.", opposite="unpadded"
)


def local_grouping(settings: Settings) -> StringGrouping:
    """The local key that the settings describe."""
    return local_key(settings[LEFT], settings[RIGHT], padded=settings[PADDED])


def local_sample(
    grammar: Grammar, settings: Settings, plain_sample: Callable[[Grammar], tuple[Word, ...]]
) -> tuple[Word, ...]:
    """A characteristic sample for the local key, from one for the plain key.

    The local key joins all that the plain one does, except in the margins of an unpadded word.
    """
    if settings[PADDED]:
        return plain_sample(grammar)
    check_short_words(grammar, settings, splits=True)
    return within_margins(
        grammar, settings[LEFT], settings[RIGHT], plain_sample, settings.max_rules
    )


LOCAL = Learner(
    name="local",
    summary="Substrings that occur between the same k letters and the same l are joined",
    source="Coste, Garet and Nicolas 2012",
    spec="distlearn.spec.local",
    language_class=Family.LOCAL,
    parameters=(LEFT, RIGHT, PADDED),
    build=build_with(local_grouping),
    characteristic_sample=lambda grammar, settings: local_sample(
        grammar, settings, lambda each: rule_witnesses(each, settings.max_length)
    ),
    grouping=local_grouping,
    page="variants",
    cost="O(nm²) cuts, O(nm³) rules",
    checks=("substitutable", "converges"),
)
