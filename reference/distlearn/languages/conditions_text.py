"""Conditions on letter counts as text, such as `a = b, 2c <= d + 1 over a b c d e`."""

import re
from collections import Counter, deque
from typing import NamedTuple

from distlearn.errors import InputError
from distlearn.languages.conditions import Condition, Relation
from distlearn.text.lines import check_text
from distlearn.words.characters import characters, normalise
from distlearn.words.word import Token

_RELATIONS = {
    **{each.value: each for each in Relation},
    "==": Relation.EQUAL,
    "≠": Relation.UNEQUAL,
    "≤": Relation.AT_MOST,
    "≥": Relation.AT_LEAST,
}
_SIGNS = {"+": 1, "-": -1, "−": -1}
_LEXEME = re.compile(
    r"""(?P<mark>(?:and|over)\b|[=!<>]=)|(?P<number>[0-9]{1,100}+(?![0-9]))"""
    r"""|(?:\|w\|_?)?(?P<quoted>'[^']++'|"[^"]++")|(?:\|w\|_?|(?![0-9]))(?P<bare>\w++)|\S"""
)
_CONSTANT = ""


class _Lexeme(NamedTuple):
    kind: str
    text: str
    column: int


def read(text: str) -> tuple[list[Condition], list[Token] | None]:
    """The conditions, and the alphabet if one is given. A token stands for its count.

    >>> read("|w|a = 2b + 1")[0] == [Condition({"a": 1, "b": -2}, Relation.EQUAL, 1)]
    True
    """
    check_text(text)
    reader = _Reader(normalise(text))
    conditions = reader.comparisons()
    while reader.take_mark(",", ";", "and"):
        conditions += reader.comparisons()
    alphabet = None
    if reader.take_mark("over"):
        alphabet = reader.alphabet({token for each in conditions for token, _ in each.coefficients})
    if reader.next.kind != "end":
        raise reader.expected("+, -, a comparison or a comma")
    return conditions, alphabet


class _Reader:
    def __init__(self, text: str) -> None:
        self.lexemes = deque(
            _Lexeme(match.lastgroup or "mark", match[match.lastgroup or 0], match.start() + 1)
            for match in _LEXEME.finditer(text)
        )
        self.lexemes.append(_Lexeme("end", "", len(text) + 1))

    @property
    def next(self) -> _Lexeme:
        return self.lexemes[0]

    def take_mark(self, *marks: str) -> str:
        is_mark = self.next.kind == "mark" and self.next.text in marks
        return self.lexemes.popleft().text if is_mark else ""

    def take_token(self) -> Token:
        if self.next.kind == "quoted":
            return self.lexemes.popleft().text[1:-1]
        return self.lexemes.popleft().text if self.next.kind == "bare" else _CONSTANT

    def comparisons(self) -> list[Condition]:
        """A chain such as a = b < c, as one condition for each link."""
        conditions, left = [], self.total()
        while mark := self.take_mark(*_RELATIONS):
            right = self.total()
            left.subtract(right)
            constant = -left.pop(_CONSTANT, 0)
            if not left:
                raise InputError("a condition counts no token; quote a digit, as in '0' = '1'")
            conditions.append(Condition(left, _RELATIONS[mark], constant))
            left = right
        if not conditions:
            raise self.expected(f"+, - or one of {' '.join(Relation)}")
        return conditions

    def total(self) -> Counter[Token]:
        terms: Counter[Token] = Counter()
        sign = self.take_mark(*_SIGNS) or "+"
        while sign:
            number = int(self.lexemes.popleft().text) if self.next.kind == "number" else None
            needs_token = number is None or self.take_mark("*", "·")
            token = self.take_token()
            if needs_token and token == _CONSTANT:
                raise self.expected("a token (in quotes, unless it is a word)")
            terms[token] += _SIGNS[sign] * (1 if number is None else number)
            sign = self.take_mark(*_SIGNS)
        return terms

    def alphabet(self, counted: set[Token]) -> list[Token]:
        """Tokens, or one run of letters if each counted token is a letter."""
        kind, run, _ = self.next
        if kind == "bare" and len(self.lexemes) == 2 and counted <= set(characters(run)):
            return list(characters(self.take_token()))
        tokens = []
        while self.next.kind != "end":
            if (token := self.take_token()) == _CONSTANT:
                raise self.expected("a token (in quotes, unless it is a word)")
            tokens.append(token)
            self.take_mark(",")
        return tokens

    def expected(self, what: str) -> InputError:
        _, text, column = self.next
        found = repr(text[:40]) if text else "the end"
        return InputError(f"column {column} of the conditions needs {what}, not {found}")
