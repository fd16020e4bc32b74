"""Comparisons whose cost is set by the expected language, however large the other one is."""

from collections.abc import Hashable, Sequence
from itertools import islice
from typing import NamedTuple

from distlearn import LimitError, Progress
from distlearn.languages.of_examples import any_language
from distlearn.work import UndecidedError
from distlearn_properties.conformance.dense import drawn_words

_ROOM = 100  # a length is listed whole, so it may hold many times the words that are wanted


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


def words_against(found: object, window: MembersUpTo, progress: Progress) -> Sequence[Hashable]:
    """Enough of a language's first words to show a shortest difference from the window."""
    words: list[Hashable] = []
    most = len(window.words) + 1
    room = max(50_000, _ROOM * most)
    listing = any_language(found).examples(window.length, max_words=room, progress=progress)
    try:
        for word in islice(listing, most):
            words.append(word)
    except LimitError as error:
        if window.words.issuperset(words):
            return _with_a_stray_word(found, window, words, error)
    return words


def difference(found: object, window: MembersUpTo, progress: Progress) -> Hashable | None:
    """A shortest word that is in only one of the two."""
    words = words_against(found, window, progress)
    order = any_language(found).kind.order
    return min(window.words.symmetric_difference(words), key=order, default=None)


def _with_a_stray_word(
    found: object, window: MembersUpTo, listed: list[Hashable], error: LimitError
) -> Sequence[Hashable]:
    """Some length has too many words to list, and so more than the window. Find one at random."""
    for length in range(1, window.length + 1):
        if strays := drawn_words(found, length) - window.words:
            others = list(window.words)
            answers = any_language(found).accepts(others)
            kept = (w for w, ok in zip(others, answers, strict=True) if ok)
            return [*listed, *kept, *strays]
    raise UndecidedError(f"an answer is too large to compare: {error.cause}")
