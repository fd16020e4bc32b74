"""The spellings that the text formats share."""

import re

from distlearn.text.scanner import lexeme

ARROW = re.compile(r"(?:--?|[–—−])>|[→⟶]|::=")
QUOTES = ("'", '"')
EMPTY = frozenset({"ε", "ϵ", "ɛ", "𝜀", "𝜖", r"\epsilon", r"\varepsilon", "%empty", "''", '""'})
"""Spellings of the empty word."""
PERHAPS_EMPTY = frozenset({"λ", "Λ", "∅", "lambda", r"\lambda", "epsilon", "eps", "empty"})
"""These are ambiguous: some authors mean the empty word, and others a terminal."""
LINE_END = lexeme(r"(?:#.*)?\Z")
"""The end of a line, after any comment."""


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
