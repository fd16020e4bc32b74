"""What a Python learner may return."""

from collections.abc import Hashable
from typing import TypeAlias

from distlearn import Grammar, InputError, Language, from_nltk, from_pyformlang
from distlearn.languages.kind import Kind
from distlearn.languages.of_examples import AnyLanguage, LanguageOf, any_language

Answer: TypeAlias = Language | AnyLanguage


def as_language_of(kind: Kind[Hashable], result: object) -> Answer:
    """A language of that kind of example, from whatever a learner returned."""
    language = result if isinstance(result, LanguageOf) else as_language(result)
    if (own := any_language(language).kind) != kind:
        raise InputError(f"expected a language of {kind.noun}s, not one of {own.noun}s")
    return language


def as_language(result: object) -> Language:
    """One of our languages as it is, or the grammar of an `nltk.CFG` or a pyformlang `CFG`."""
    if isinstance(result, Grammar | Language):
        return result
    kinds = {(each.__module__.partition(".")[0], each.__name__) for each in type(result).__mro__}
    if ("nltk", "CFG") in kinds:
        return from_nltk(result)
    if ("pyformlang", "CFG") in kinds:
        return from_pyformlang(result)
    raise InputError(f"{result!r:.60} is not a language of distlearn, NLTK or pyformlang")
