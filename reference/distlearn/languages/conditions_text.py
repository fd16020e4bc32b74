"""Conditions on letter counts as text, such as `a = b, 2c <= d + 1 over a b c d e`."""

import re
from collections import Counter

from distlearn.errors import InputError
from distlearn.languages.conditions import Condition, Relation
from distlearn.text.lines import check_text
from distlearn.text.scanner import END, Scanner, lexeme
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
_CONSTANT = ""
"""The key of the constant among a sum's terms. No token is empty."""

_RELATION = lexeme(f"({'|'.join(sorted(_RELATIONS, key=len, reverse=True))})")
_SIGN, _TIMES, _COMMA = lexeme("([-+−])"), lexeme("[*·]"), lexeme(",")
_AND, _OVER = lexeme(r"[,;]|and\b"), lexeme(r"over\b")
_NUMBER = lexeme("([0-9]{1,100}+)(?![0-9])")
_TOKEN = lexeme(
    r"""(?:\|w\|_?)?(?P<quoted>'[^']++'|"[^"]++")"""
    r"|(?:\|w\|_?|(?![0-9]|(?:and|over)\b))(?P<bare>\w++)"
)
_LAST_TOKEN = re.compile(_TOKEN.pattern + END.pattern)


def read(text: str) -> tuple[list[Condition], list[Token] | None]:
    """The conditions, and the alphabet if one is given. A token stands for its count.

    >>> read("|w|a = 2b + 1")[0] == [Condition({"a": 1, "b": -2}, Relation.EQUAL, 1)]
    True
    """
    check_text(text)
    try:
        return _conditions(Scanner(normalise(text)))
    except InputError as error:
        raise InputError(f"in the conditions, {error.cause}") from None


def _conditions(line: Scanner) -> tuple[list[Condition], list[Token] | None]:
    conditions = _comparisons(line)
    while line.take(_AND):
        conditions += _comparisons(line)
    if not line.take(_OVER):
        line.expect(END, "+, -, a comparison or a comma")
        return conditions, None
    counted = {token for each in conditions for token, _ in each.coefficients}
    return conditions, _alphabet(line, counted)


def _comparisons(line: Scanner) -> list[Condition]:
    """A chain such as a = b < c, as one condition for each link."""
    conditions, left = [], _sum(line)
    while relation := line.take(_RELATION):
        right = _sum(line)
        left.subtract(right)
        constant = -left.pop(_CONSTANT, 0)
        if not left:
            raise InputError("a condition counts no token; quote a digit, as in '0' = '1'")
        conditions.append(Condition(left, _RELATIONS[relation[1]], constant))
        left = right
    if not conditions:
        raise line.unexpected(f"+, - or one of {' '.join(Relation)}")
    return conditions


def _sum(line: Scanner) -> Counter[Token]:
    terms: Counter[Token] = Counter()
    sign = line.take(_SIGN)
    while sign or not terms:
        number = line.take(_NUMBER)
        has_token = not number or line.take(_TIMES) or line.sees(_TOKEN)
        factor = (_SIGNS[sign[1]] if sign else 1) * (int(number[1]) if number else 1)
        terms[_token(line) if has_token else _CONSTANT] += factor
        sign = line.take(_SIGN)
    return terms


def _token(line: Scanner) -> Token:
    token = line.expect(_TOKEN, "a token (in quotes, unless it is a word)")
    return token["bare"] or token["quoted"][1:-1]


def _alphabet(line: Scanner, counted: set[Token]) -> list[Token]:
    """A list of tokens. One bare word, such as abc, lists its letters if they cover `counted`."""
    word = line.sees(_LAST_TOKEN)
    if word and word["bare"] and counted <= set(letters := characters(word["bare"])):
        return list(letters)
    tokens = []
    while not line.sees(END):
        tokens.append(_token(line))
        line.take(_COMMA)
    return tokens
