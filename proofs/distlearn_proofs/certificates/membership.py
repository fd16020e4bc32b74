"""Membership in each kind of language that a file can hold, straight from its definition."""

from collections.abc import Callable, Hashable
from typing import cast

from distlearn import Grammar, Progress, Word, WordList, any_language
from distlearn.certificates.recogniser import Recogniser


def membership(
    language: object, trust: Callable[[str], None], progress: Progress
) -> Callable[[Hashable], bool]:
    """The test for one language. `trust` hears of a parser that is not a plain one."""
    if isinstance(language, Grammar):
        recogniser = Recogniser(language, progress)
        return lambda word: recogniser.generates(cast(Word, word))
    if isinstance(language, WordList):
        return language.members.__contains__
    trust(f"the parser of {type(language).__name__}")
    return lambda example: any_language(language).accepts([example], progress=progress)[0]
