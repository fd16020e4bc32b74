"""The spellings that the text formats share: arrows, ε, comments and quoted tokens."""

import json
import re

from distlearn.errors import InputError
from distlearn.text.json_data import is_name
from distlearn.text.scanner import lexeme
from distlearn.words.characters import normalise
from distlearn.words.word import Token, Word

ARROW = re.compile(r"(?:--?|[–—−])>|[→⟶]|::=")
QUOTES = ("'", '"')
EMPTY = frozenset({"ε", "ϵ", "ɛ", "𝜀", "𝜖", r"\epsilon", r"\varepsilon", "%empty", "''", '""'})
"""Spellings of the empty word."""
PERHAPS_EMPTY = frozenset({"λ", "Λ", "∅", "lambda", r"\lambda", "epsilon", "eps", "empty"})
"""These are ambiguous: some authors mean the empty word, and others a terminal."""
LINE_END = lexeme(r"(?:#.*)?\Z")
"""The end of a line, after any comment."""
QUOTED = r"""'[^']++'|"(?:[^"\\]|\\.)++\""""
"""A token in single quotes is as it stands, and one in double quotes is a JSON string."""
QUOTED_WORD = rf"(?:(?:{QUOTED})\s*+)*+"

_QUOTED = re.compile(QUOTED)


def header(directive: str) -> re.Pattern[str]:
    """Matches a line that holds only the directive which names a format, and perhaps a comment."""
    return re.compile(rf"\ufeff*\s*+{directive}{LINE_END.pattern}")


def misplaced(piece: str) -> str | None:
    """The reason why a bare piece of a rule can be no terminal in any format, if there is one."""
    if piece in QUOTES:
        return f"the quote {piece} is not closed; to use it as a terminal, put it in the other kind"
    if piece in EMPTY:
        return f"{piece} stands among other symbols; remove it, or quote it if it is a terminal"
    if re.search("[‘’“”„]", piece):
        return f"{piece[:40]} has a curly quote; put terminals in straight quotes, ' or \""
    return None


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
