"""Tokens in line-based formats: in single quotes as they are, or else as JSON strings."""

import json
import re

from distlearn.errors import InputError
from distlearn.text.json_fields import is_name
from distlearn.words.characters import normalise
from distlearn.words.word import Token, Word

QUOTED = r"""'[^']++'|"(?:[^"\\]|\\.)++\""""
QUOTED_WORD = rf"(?:(?:{QUOTED})\s*+)*+"

_QUOTED = re.compile(QUOTED)


def is_plain(token: Token) -> bool:
    """Whether it fits on a line as it is, and normalising the file leaves it unchanged."""
    return token.isprintable() and normalise(token) == token


def quote(token: Token) -> str:
    """A spelling that `unquote` reads back as the same token.

    >>> print(quote("a"), quote("isn't"))
    'a' "isn't"
    """
    return f"'{token}'" if is_plain(token) and "'" not in token else json.dumps(token)


def unquote(spelling: str) -> Token:
    """The token of a match of `QUOTED`. A bare spelling is the token itself."""
    if spelling.startswith("'"):
        return spelling[1:-1]
    if not spelling.startswith('"'):
        return spelling
    try:
        token: Token = json.loads(spelling)
    except ValueError:
        token = ""
    if not is_name(token):
        raise InputError(f"{spelling[:40]!r} is in double quotes, and is no JSON string")
    return token


def unquote_word(spelling: str) -> Word:
    """The tokens of a match of `QUOTED_WORD`."""
    return tuple(map(unquote, _QUOTED.findall(spelling)))
