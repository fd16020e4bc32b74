"""A window: the words of a language up to some length."""

from collections.abc import Hashable, Iterator

from distlearn import (
    Grammar,
    InputError,
    Kind,
    Language,
    LanguageOf,
    Progress,
    Word,
    WordList,
    any_language,
)
from distlearn.languages.limits import MAX_WORDS
from distlearn.work import UndecidedError
from distlearn_proofs.verdicts.verdict import validate_bound

MAX_GRAMMAR_WORDS = 250_000
"""The most words listed from a grammar. A deadline cannot interrupt the listing of one length."""


def validate_window(language: object, up_to: int) -> None:
    """Refuse arguments that do not describe a window."""
    if isinstance(language, LanguageOf) and not isinstance(language, Language):
        raise InputError(f"this needs a language of words, not of {language.kind.noun}s")
    if not isinstance(language, Language):
        kind = type(language).__name__
        raise InputError(f"a check takes a Grammar, WordList, Predicate or Language, not a {kind}")
    validate_bound(up_to)


def kind_in_window(language: object, up_to: int) -> Kind[Hashable]:
    """Validate the arguments of a check that takes any kind of example, and return that kind."""
    if isinstance(language, LanguageOf):
        validate_bound(up_to)
    else:
        validate_window(language, up_to)
    return any_language(language).kind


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
