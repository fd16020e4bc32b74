"""From a language or a sample to its congruence."""

from collections.abc import Iterable
from typing import TypeAlias

from distlearn.automata.conversion import automaton_of
from distlearn.context_free.grammar import Grammar
from distlearn.errors import InputError
from distlearn.languages.language import Language
from distlearn.primes.congruence import Congruence
from distlearn.primes.exact import ExactCongruence
from distlearn.primes.observed import ObservedCongruence
from distlearn.primes.samples import find_primes
from distlearn.settings import Settings
from distlearn.words.tokens import as_words
from distlearn.words.word import WordLike

Source: TypeAlias = Language | Congruence
"""To ask many questions of one language, compute its congruence once."""


def observed_congruence(
    sample: Iterable[WordLike], *, max_size: int = Settings.max_size
) -> ObservedCongruence:
    """The classes that the strong learner sees in a sample of an unknown language."""
    return ObservedCongruence(set(as_words(sample)), Settings(max_size=max_size))


def congruence_of(
    language: Source, *, up_to: int | None = None, max_size: int = Settings.max_size
) -> Congruence:
    """Exact for a word list, an automaton, or a grammar that is regular or proved substitutable.

    Any other language is taken to be substitutable, and observed in a sample that is drawn from its
    grammar. With `up_to`, a self-embedding grammar or a predicate is observed in that window.
    """
    if isinstance(language, Congruence):
        return language
    if not isinstance(language, Language):
        raise InputError(
            f"expected a language, not {language!r:.60}: use WordList(words) for exactly those "
            "words, or observed_congruence(words) for a sample"
        )
    settings = Settings(max_size=max_size)
    if (automaton := automaton_of(language)) is not None:
        return ExactCongruence(automaton, settings)
    if up_to is not None:
        return ObservedCongruence(set(language.words(up_to)), settings)
    if not isinstance(language, Grammar):
        raise InputError("this language's classes need a sample: use congruence_of(…, up_to=N)")
    if (found := find_primes(language, settings)) is None:
        raise InputError("the language is not substitutable, so no sample shows its classes")
    return found[0]
