"""The tokenizer of the text formats: a reader asks for the lexeme that may come next."""

import re

from distlearn.errors import InputError


def lexeme(pattern: str) -> re.Pattern[str]:
    """The pattern, after any white space."""
    return re.compile(rf"\s*+(?:{pattern})")


END = lexeme(r"\Z")


class Scanner:
    """A place in a line, which moves on as lexemes are taken.

    >>> line = Scanner("12 + x")
    >>> line.take(lexeme("([0-9]+)"))[1]
    '12'
    >>> line.expect(END, "the end of the line")
    Traceback (most recent call last):
    distlearn.errors.InputError: column 4: found '+ x', expected the end of the line
    """

    __slots__ = ("place", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.place = 0

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """The match, if the lexeme comes next. The place stays."""
        return pattern.match(self.text, self.place)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Move past the lexeme, if it comes next."""
        if match := pattern.match(self.text, self.place):
            self.place = match.end()
        return match

    def expect(self, pattern: re.Pattern[str], wanted: str) -> re.Match[str]:
        """Move past a lexeme that must come next. `wanted` describes it to the user."""
        if not (match := pattern.match(self.text, self.place)):
            raise self.unexpected(wanted)
        self.place = match.end()
        return match

    def unexpected(self, wanted: str) -> InputError:
        """The error for whatever comes next, for the caller to raise."""
        rest = self.text[self.place :].lstrip()
        found = repr(rest[:20].rstrip()) if rest else "the end of the line"
        column = len(self.text) - len(rest) + 1
        return InputError(f"column {column}: found {found}, expected {wanted}")
