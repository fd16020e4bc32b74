"""The layout of a multiple grammar's text: directives, and clauses made of atoms."""

import re
from dataclasses import dataclass, field
from typing import TypeAlias

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.text.lines import Numbered, lines_of
from distlearn.text.notation import EMPTY, QUOTES
from distlearn.text.quoted_tokens import QUOTED, unquote
from distlearn.text.scanner import Scanner, lexeme

_NAME = rf"""{QUOTED}|[^\s(),'"#%|&;:.←→][^\s(),'"#]*+'*+"""
# In an atom's brackets, a quote straight after a letter is a prime (x'), and opens no token.
_ATOM = lexeme(rf"""({_NAME})\s*+\(((?:\w[\w']*+|''|{QUOTED}|[^()"]|"")*+)\)""")
_ARROW = lexeme(r":[-−–]|<--?|--?>|[←⟵→⟶]")
_EPSILON = "|".join(map(re.escape, sorted(EMPTY)))
_EMPTY_BODY = lexeme(f"(?!{_ATOM.pattern})(?:{_EPSILON})")
_COMMA, _STOP = lexeme("[,∧]"), lexeme("[.;]")
_END = lexeme(r"[.;]?\s*+(?:[#%].*)?$")
_END_OF_BODY = lexeme("[.;#%]|$")
_COMMENT = lexeme(r"#|%(?!\w)|$")
_DIRECTIVE = lexeme(r"%([\w-]+)")
_LISTED = re.compile(rf"[\s,]*+({_NAME})")

_EXAMPLE = "as in S(x 'b' y) :- A(x, y)"
_AN_ATOM = (
    f"a name and its components in brackets, {_EXAMPLE}; a rule takes one line, "
    "and a bracket or a quote that is a terminal goes in quotes"
)
_THE_END = f"the end of the line; write one rule on a line, {_EXAMPLE}"


Atom: TypeAlias = tuple[Nonterminal, str]
"""A nonterminal, and the text between its brackets."""
Clause: TypeAlias = tuple[Atom, list[Atom]]
"""A rule's head and body, before any symbol in their brackets is given a meaning."""


@dataclass
class Clauses:
    """A file's rules, each after the number of its line, and its directives."""

    rules: list[tuple[int, Clause]] = field(default_factory=list)
    starts: dict[Nonterminal, int] | None = None
    """The line on which each is named. It is None if the file has no `%start`."""
    ruleless: set[Nonterminal] = field(default_factory=set)


def read_clauses(text: str) -> Clauses:
    """A line holds one clause, or several that end in full stops."""
    found = Clauses()
    with Numbered(enumerate(lines_of(text), start=1)) as lines:
        for line in map(Scanner, lines):
            if directive := line.take(_DIRECTIVE):
                _obey(directive[1], line, lines.line, found)
            elif not line.sees(_COMMENT):
                found.rules.append((lines.line, _clause(line)))
                while not line.sees(_END):
                    line.expect(_STOP, _THE_END)
                    found.rules.append((lines.line, _clause(line)))
    return found


def _obey(directive: str, line: Scanner, number: int, found: Clauses) -> None:
    if directive not in ("mcfg", "start", "ruleless"):
        cause = f"%{directive[:40]} is not %mcfg, %start or %ruleless"
        raise InputError(f"{cause}; start a comment with #")
    names = []
    while directive != "mcfg" and (listed := line.take(_LISTED)):
        names.append(_nonterminal(listed[1]))
    line.expect(_END, "the end of the line; put each rule on a line of its own")
    if directive == "start":
        found.starts = (found.starts or {}) | dict.fromkeys(names, number)
    else:
        found.ruleless.update(names)


def _clause(line: Scanner) -> Clause:
    head = _atom(line)
    body: list[Atom] = []
    if line.take(_ARROW) and not line.take(_EMPTY_BODY):
        while not line.sees(_END_OF_BODY):
            if body:
                line.take(_COMMA)
            body.append(_atom(line))
    return head, body


def _atom(line: Scanner) -> Atom:
    name, arguments = line.expect(_ATOM, _AN_ATOM).groups()
    return _nonterminal(name), arguments


def _nonterminal(spelling: str) -> Nonterminal:
    return Nonterminal(unquote(spelling) if spelling[0] in QUOTES else spelling)
