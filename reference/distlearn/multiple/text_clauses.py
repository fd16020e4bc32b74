"""The layout of a multiple grammar's text: directives, and clauses made of atoms."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from distlearn.text.frame import Frame, RuleFile
from distlearn.text.lines import lines_of
from distlearn.text.notation import EMPTY, QUOTED, unquote
from distlearn.text.scanner import Scanner, lexeme

Atom: TypeAlias = tuple[str, str]
"""A nonterminal's name, and the text between its brackets."""
Clauses: TypeAlias = RuleFile[str, list[Atom]]
"""A file, before any symbol in the brackets of its atoms is given a meaning."""

_NAME = rf"""{QUOTED}|[^\s(),'"#%|&;:.←→][^\s(),'"#]*+'*+"""
# In an atom's brackets, a quote straight after a letter is a prime (x'), and opens no token.
_ATOM = lexeme(rf"""({_NAME})\s*+\(((?:\w[\w']*+|''|{QUOTED}|[^()"]|"")*+)\)""")
_ARROW = lexeme(r":[-−–]|<--?|--?>|[←⟵→⟶]")
_EPSILON = "|".join(map(re.escape, sorted(EMPTY)))
_EMPTY_BODY = lexeme(f"(?!{_ATOM.pattern})(?:{_EPSILON})")
_COMMA, _STOP = lexeme("[,∧]"), lexeme("[.;]")
_END = lexeme(r"[.;]?\s*+(?:[#%].*)?$")
_END_OF_BODY = lexeme("[.;#%]|$")

FRAME = Frame(
    directives=("%mcfg", "%start", "%ruleless"),
    listing=lexeme(rf"%(start|ruleless)(?![\w-])((?:[\s,]*+(?:{_NAME}))*+){_END.pattern}"),
    skipped=lexeme(rf"#|%(?![\w-])|%mcfg{_END.pattern}|$"),
    name=_NAME,
    read_name=unquote,
    example="S(x 'b' y) :- A(x, y)",
)
_AN_ATOM = (
    f"a name and its components in brackets, as in {FRAME.example}; a rule takes one line, "
    "and a bracket or a quote that is a terminal goes in quotes"
)
_THE_END = f"the end of the line; write one rule on a line, as in {FRAME.example}"


def read_clauses(text: str) -> Clauses:
    """A line holds one clause, or several that end in full stops."""
    return FRAME.read(lines_of(text), _clauses)


def _clauses(line: Scanner, above: Atom | None) -> Iterator[tuple[Atom, list[Atom]]]:
    yield _atom(line), _body(line)
    while not line.sees(_END):
        line.expect(_STOP, _THE_END)
        yield _atom(line), _body(line)


def _body(line: Scanner) -> list[Atom]:
    body: list[Atom] = []
    if line.take(_ARROW) and not line.take(_EMPTY_BODY):
        while not line.sees(_END_OF_BODY):
            if body:
                line.take(_COMMA)
            body.append(_atom(line))
    return body


def _atom(line: Scanner) -> Atom:
    name, arguments = line.expect(_ATOM, _AN_ATOM).groups()
    return unquote(name), arguments
