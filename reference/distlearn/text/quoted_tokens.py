"""Tokens in line-based formats: in single quotes as they are, or else as JSON strings."""

import json

from distlearn.errors import InputError
from distlearn.text.json_fields import is_name
from distlearn.words.characters import normalise
from distlearn.words.word import Token

QUOTED = r"""'[^']++'|"(?:[^"\\]|\\.)++\""""


def quote(token: Token) -> str:
    """A spelling that fits on a line and survives normalisation.

    >>> print(quote("a"), quote("isn't"))
    'a' "isn't"
    """
    is_plain = token.isprintable() and "'" not in token and normalise(token) == token
    return f"'{token}'" if is_plain else json.dumps(token)


def unquote(spelling: str, line: int) -> Token:
    """The token of a match of `QUOTED`."""
    if spelling.startswith("'"):
        return spelling[1:-1]
    try:
        token: Token = json.loads(spelling)
    except ValueError:
        token = ""
    if not is_name(token):
        raise InputError(f"{spelling[:40]!r} is in double quotes, and is no JSON string", line)
    return token
