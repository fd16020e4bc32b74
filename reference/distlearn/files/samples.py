"""Files with one word on a line."""

import os
from collections.abc import Collection
from dataclasses import dataclass

from distlearn.errors import InputError
from distlearn.files.text import naming, read_text
from distlearn.words.characters import normalise
from distlearn.words.tokens import Tokens, choose_tokens, split_all, splitter
from distlearn.words.word import Token, Word


@dataclass(frozen=True)
class SampleFile:
    """The words in the file's order, duplicates included, and how the lines were split."""

    words: tuple[Word, ...]
    tokens: Tokens


def parse_sample(text: str, tokens: Tokens | None = None) -> SampleFile:
    r"""Split at spaces if any line has one inside it, and otherwise into characters.

    >>> parse_sample("ab\n\nε\n")
    SampleFile(words=(('a', 'b'), ()), tokens=<Tokens.CHARS: 'chars'>)
    """
    lines = _lines(text)
    chosen = choose_tokens(lines, tokens)
    return SampleFile(tuple(split_all(list(filter(None, lines)), chosen)), chosen)


def parse_words(text: str, alphabet: Collection[Token], tokens: Tokens | None = None) -> list[Word]:
    """Words to test against a language, split to suit its alphabet."""
    return list(map(splitter(alphabet, tokens), filter(None, _lines(text))))


def read_sample(
    path: str | os.PathLike[str], tokens: Tokens | None = None, encoding: str = "utf-8"
) -> SampleFile:
    """The sample in a file."""
    with naming(path):
        return parse_sample(read_text(path, encoding), tokens)


def _lines(text: str) -> list[str]:
    """Blank lines are kept, so that errors can count lines."""
    lines = list(map(str.strip, normalise(text).splitlines()))
    if not any(lines):
        raise InputError("the file is empty; write one word on each line, and ε for the empty word")
    return lines
