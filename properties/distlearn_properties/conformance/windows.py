"""Comparisons whose cost is set by the expected language, however large the other one is."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from distlearn import Language, LimitError, Progress, Word, shortlex
from distlearn_proofs.bounded.deadline import UndecidedError
from distlearn_properties.conformance.dense import drawn_words

_ROOM = 100  # a length is listed whole, so it may hold many times the words that are wanted


class Window(NamedTuple):
    """All the words of a language that have at most `length` tokens."""

    length: int
    words: frozenset[Word]


def window_of(language: Language, up_to: int, max_words: int, progress: Progress) -> Window:
    """The longest window, within `up_to`, that holds at most `max_words` words."""
    words: list[Word] = []
    listing = language.words(up_to, max_words=_ROOM * max_words, progress=progress)
    try:
        for word in listing:
            if len(words) == max_words:
                up_to = len(word) - 1
                break
            words.append(word)
    except LimitError:
        up_to = len(words[-1]) if words else 0
    return Window(up_to, frozenset(word for word in words if len(word) <= up_to))


def words_against(found: Language, window: Window, progress: Progress) -> Sequence[Word]:
    """Enough of a language's first words to show a shortest difference from the window."""
    words: list[Word] = []
    most = len(window.words) + 1
    listing = found.words(window.length, max_words=max(50_000, _ROOM * most), progress=progress)
    try:
        for word in islice(listing, most):
            words.append(word)
    except LimitError as error:
        if window.words.issuperset(words):
            return _with_a_stray_word(found, window, words, error)
    return words


def difference(found: Language, window: Window, progress: Progress) -> Word | None:
    """A shortest word that is in only one of the two."""
    words = words_against(found, window, progress)
    return min(window.words.symmetric_difference(words), key=shortlex, default=None)


def _with_a_stray_word(
    found: Language, window: Window, listed: list[Word], error: LimitError
) -> Sequence[Word]:
    """A length that is too full to list has more words than the window, so draw one of them."""
    for length in range(1, window.length + 1):
        if strays := drawn_words(found, length) - window.words:
            others = sorted(window.words)
            kept = (w for w, ok in zip(others, found.accepts(others), strict=True) if ok)
            return [*listed, *kept, *strays]
    raise UndecidedError(f"an answer is too large to compare: {error.cause}")
