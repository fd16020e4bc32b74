"""Comparing languages that have too many words to list: by a certificate, or else by chance."""

from collections.abc import Hashable
from contextlib import suppress

from distlearn import Automaton, Grammar, InputError, LimitError, Progress, isomorphism
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.inclusion_check import flaw
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn.teachers.descriptions import drawn

_DRAWS = 200
_MOST_RETRIES = 100
_BASE_STEPS, _STEPS_PER_RULE = 1000, 100  # a search that needs more seldom succeeds


def _with_rules(language: object) -> object:
    return language.minimal().to_grammar() if isinstance(language, Automaton) else language


def is_renaming(first: object, second: object, progress: Progress) -> bool:
    """Whether they are plainly one grammar under two sets of names. False means unknown."""
    first, second = _with_rules(first), _with_rules(second)
    if not (isinstance(first, Grammar) and isinstance(second, Grammar)):
        return first == second
    try:
        return isomorphism(first, second, max_retries=_MOST_RETRIES, progress=progress) is not None
    except LimitError:
        return False


def is_certified(smaller: object, larger: object, progress: Progress) -> bool:
    """Whether a re-checked certificate shows the inclusion at every length. False means unknown."""
    smaller, larger = _with_rules(smaller), _with_rules(larger)
    if not (isinstance(smaller, Grammar) and isinstance(larger, Grammar)):
        return False
    steps = _BASE_STEPS + _STEPS_PER_RULE * (len(smaller.rules) + len(larger.rules))
    inclusion = find_inclusion(smaller, larger, max_steps=steps, progress=progress)
    return inclusion is not None and flaw(inclusion, progress) is None


def drawn_words(language: object, up_to: int) -> set[Hashable]:
    """Random words, and a least word through each rule, which chance may never pick.

    They are the same in every run, so that a failure is replayed without a seed.
    """
    language = _with_rules(language)
    words: set[Hashable] = set()
    with suppress(InputError, LimitError):  # no word is that short, or some rule's is huge
        words.update(drawn(language, _DRAWS, 0, up_to))
        if isinstance(language, Grammar):
            words.update(word for word in rule_witnesses(language) if len(word) <= up_to)
    return words
