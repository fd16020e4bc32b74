"""Comparing languages that have too many words to list: by a certificate, or else by chance."""

from contextlib import suppress

from distlearn import Grammar, InputError, Language, LimitError, Progress, Word, isomorphism
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.inclusion_check import flaw
from distlearn.context_free.inclusion_search import find_inclusion

_DRAWS = 200
_MOST_RETRIES = 100
_BASE_STEPS, _STEPS_PER_RULE = 1000, 100  # a search that needs more seldom succeeds


def is_renaming(first: Language, second: Language, progress: Progress) -> bool:
    """Whether they are plainly one grammar under two sets of names. False shows nothing."""
    if not (isinstance(first, Grammar) and isinstance(second, Grammar)):
        return False
    try:
        return isomorphism(first, second, max_retries=_MOST_RETRIES, progress=progress) is not None
    except LimitError:
        return False


def is_certified(smaller: Language, larger: Language, progress: Progress) -> bool:
    """Whether a re-checked certificate shows the inclusion at every length. False shows nothing."""
    if not (isinstance(smaller, Grammar) and isinstance(larger, Grammar)):
        return False
    steps = _BASE_STEPS + _STEPS_PER_RULE * (len(smaller.rules) + len(larger.rules))
    inclusion = find_inclusion(smaller, larger, max_steps=steps, progress=progress)
    return inclusion is not None and flaw(inclusion, progress) is None


def drawn_words(language: Language, up_to: int) -> set[Word]:
    """Random words, and a least word through each rule, which chance may never pick.

    They are the same in every run, so that a failure is replayed without a seed.
    """
    words: set[Word] = set()
    if isinstance(language, Grammar):
        with suppress(InputError, LimitError):  # no word is that short, or some rule's is huge
            words.update(language.random_words(_DRAWS, up_to=up_to))
            words.update(word for word in rule_witnesses(language) if len(word) <= up_to)
    return words
