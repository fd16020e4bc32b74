"""Every way to name a language on the command line. A new kind is one entry of `KINDS`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, TypeAlias

from typer import Argument, Option

from distlearn import Grammar, InputError, Language, Predicate, RewritingSystem, WordList
from distlearn_cli.arguments.files import Files
from distlearn_cli.arguments.learners import MaxSteps
from distlearn_cli.arguments.python_functions import load_function

LanguageName: TypeAlias = Annotated[
    str,
    Argument(help="A grammar file, words:FILE, or python:FILE.py:FUNCTION with --alphabet."),
]
UpTo: TypeAlias = Annotated[int, Option(min=0, metavar="N", help="The most tokens in a word.")]


@dataclass(frozen=True, kw_only=True)
class Languages:
    """Resolves `KIND:REST`. Any other name is that of a file that `learn` might print."""

    files: Files
    alphabet: Annotated[
        str | None,
        Option(metavar="TOKENS", help="A predicate's tokens: ab, or 'id + ( )' with spaces."),
    ] = None
    max_steps: MaxSteps = None

    def read(self, name: str) -> Language:
        """The language of that name."""
        kind, colon, rest = name.partition(":")
        language = KINDS[kind](self, rest) if colon and kind in KINDS else self.files.language(name)
        if isinstance(language, RewritingSystem) and self.max_steps is not None:
            return replace(language, max_steps=self.max_steps)
        return language

    def read_grammar(self, name: str, purpose: str) -> Grammar:
        """The same, where only a grammar will do."""
        language = self.read(name)
        if isinstance(language, WordList):
            return language.to_grammar()
        if not isinstance(language, Grammar):
            raise InputError(f"{purpose} needs a grammar or a word list", source=name)
        return language


def _word_list(languages: Languages, path: str) -> Language:
    return WordList(languages.files.sample(path))


def _predicate(languages: Languages, name: str) -> Language:
    alphabet = languages.alphabet
    if not alphabet:
        raise InputError("a predicate needs its tokens, as in --alphabet ab")
    if re.fullmatch(r"[^,\s]+(, ?[^,\s]+)+", alphabet):
        raise InputError("separate the tokens of --alphabet with spaces; a comma is a token itself")
    return Predicate(load_function(name, languages.files.session.protect), alphabet)


KINDS: Mapping[str, Callable[[Languages, str], Language]] = {
    "words": _word_list,
    "python": _predicate,
}
