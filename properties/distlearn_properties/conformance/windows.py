"""Comparisons whose cost is set by the expected language, however large the other one is.

Where a language has too many words to list, the rest is compared by a certificate or by chance.
"""

from collections.abc import Hashable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from distlearn import Automaton, Grammar, InputError, LimitError, Progress, isomorphism
from distlearn.certificates.inclusion_check import flaw
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn.languages.of_examples import any_language
from distlearn.teachers.descriptions import drawn
from distlearn.work import UndecidedError
from distlearn_properties.laws.comparison import lacking

_ROOM = 100  # a length is listed whole, so it may hold many times the words that are wanted
_DRAWS = 200
_MOST_RETRIES = 100
_BASE_STEPS, _STEPS_PER_RULE = 1000, 100  # a search that needs more seldom succeeds


class MembersUpTo(NamedTuple):
    """All the words, trees or graphs of a language whose size is at most `length`."""

    length: int
    words: frozenset[Hashable]


def window_of(language: object, up_to: int, max_words: int, progress: Progress) -> MembersUpTo:
    """The longest window, within `up_to`, that holds at most `max_words` words."""
    words: list[Hashable] = []
    members = any_language(language)
    size = members.kind.size
    listing = members.examples(up_to, max_words=_ROOM * max_words, progress=progress)
    try:
        for word in listing:
            if len(words) == max_words:
                up_to = size(word) - 1
                break
            words.append(word)
    except LimitError:
        up_to = size(words[-1]) if words else 0
    return MembersUpTo(up_to, frozenset(word for word in words if size(word) <= up_to))


def words_against(found: object, window: MembersUpTo, progress: Progress) -> set[Hashable]:
    """Enough of a language's first words to show a shortest difference from the window."""
    words: set[Hashable] = set()
    most = len(window.words) + 1
    room = max(50_000, _ROOM * most)
    listing = any_language(found).examples(window.length, max_words=room, progress=progress)
    try:
        words.update(islice(listing, most))
    except LimitError as error:
        if words <= window.words:
            # Some length has too many words to list, and so more than the window. Draw one.
            for length in range(1, window.length + 1):
                if strays := drawn_words(found, length) - window.words:
                    return words | strays | (window.words - lacking(found, window.words))
            raise UndecidedError(f"an answer is too large to compare: {error.cause}") from None
    return words


def difference(found: object, window: MembersUpTo, progress: Progress) -> Hashable | None:
    """A shortest word that is in only one of the two."""
    wrong = words_against(found, window, progress) ^ window.words
    return min(wrong, key=any_language(found).kind.order, default=None)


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
