"""A window: the words of a language up to some length."""

from collections.abc import Iterator
from contextlib import suppress

from distlearn import Grammar, InputError, Language, LimitError, Progress, Word, WordList
from distlearn.context_free.enumeration import MAX_WORDS
from distlearn_proofs.bounded.deadline import UndecidedError
from distlearn_proofs.bounded.lengths import word_lengths

MAX_GRAMMAR_WORDS = 250_000
"""A grammar lists the words of one length in one step, which a deadline cannot cut short."""

_LOOK_AHEAD = 64
_LOOK_AHEAD_WORDS = 100_000


def validate_window(language: Language, up_to: int) -> None:
    """Refuse arguments that do not describe a window."""
    if not isinstance(language, Language):
        kind = type(language).__name__
        raise InputError(f"a check takes a Grammar, WordList, Predicate or Language, not a {kind}")
    if type(up_to) is not int or up_to < 0:
        raise InputError(f"a bound is a whole number, 0 or more, not {up_to!r}")


def window_words(language: Language, bound: int, progress: Progress) -> Iterator[Word]:
    """The words of at most `bound` tokens, in shortlex order."""
    limit = MAX_GRAMMAR_WORDS if isinstance(language, Grammar) else MAX_WORDS
    for word in language.words(bound, max_words=limit, progress=progress):
        progress("listing words", len(word), bound)
        yield word


def window_grammar(language: Language, bound: int, progress: Progress) -> Grammar:
    """A grammar that agrees with the language on words of at most `bound` tokens."""
    if isinstance(language, Grammar):
        return language
    words = []
    for word in window_words(language, bound, progress):
        words.append(word)
        if len(words) * bound > MAX_GRAMMAR_WORDS:
            raise UndecidedError(f"there are too many words up to length {bound} to encode")
    return WordList(words).to_grammar()


def vacuity(language: Language, up_to: int, deadline: Progress) -> str | None:
    """Why the window is too small to say anything, if it is."""
    needed = None
    if isinstance(language, Grammar | WordList):
        needed = word_lengths(language).least
    else:
        with suppress(LimitError, UndecidedError):
            limit = max(len(language.alphabet) ** up_to, _LOOK_AHEAD_WORDS)
            words = language.words(up_to + _LOOK_AHEAD, max_words=limit, progress=deadline)
            needed = next((len(word) for word in words if word), None)
    if needed is not None and needed <= up_to:
        return None
    bound = f"more than {up_to}" if needed is None else f"at least {needed}"
    return f"no non-empty word was found up to length {up_to}; the bound must be {bound}"
