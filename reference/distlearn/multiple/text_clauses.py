"""The layout of a multiple grammar's text: directives, and clauses made of atoms."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from distlearn.context_free.text_symbols import EMPTY
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.text.lines import lines_of
from distlearn.text.quoted_tokens import QUOTED, unquote

_NAME = rf"""{QUOTED}|[^\s(),'"#%|&;:.←→][^\s(),'"#]*+'*+"""
# A quote that follows a letter is a prime, and opens nothing.
_ATOM = re.compile(rf"""\s*+({_NAME})\s*+\(((?:\w[\w']*+|''|{QUOTED}|[^()"]|"")*+)\)""")
_ARROW = re.compile(r"\s*+(?::[-−–]|<--?|--?>|[←⟵→⟶])")
_NOTHING = re.compile(rf"\s*+(?:{'|'.join(map(re.escape, sorted(EMPTY)))})")
_COMMA = re.compile(r"\s*+[,∧]")
_END = re.compile(r"\s*+[.;]?\s*+(?:[#%].*)?$")
_STOP = re.compile(r"\s*+[.;]")
_COMMENT = re.compile(r"\s*+(?:#|%(?!\w)|$)")
_DIRECTIVE = re.compile(r"\s*+%([\w-]+)")
_LISTED = re.compile(rf"[\s,]*+({_NAME})")
_EXAMPLE = "as in S(x 'b' y) :- A(x, y)"


class Atom(NamedTuple):
    """A nonterminal, and the text between its brackets."""

    nonterminal: Nonterminal
    arguments: str


class Clause(NamedTuple):
    """A rule, before any symbol in its brackets is given a meaning."""

    line: int
    head: Atom
    body: list[Atom]


@dataclass
class Clauses:
    """What the lines say."""

    rules: list[Clause] = field(default_factory=list)
    starts: dict[Nonterminal, int] | None = None
    """With their lines, if there is a `%start`."""
    ruleless: set[Nonterminal] = field(default_factory=set)


def read_clauses(text: str) -> Clauses:
    """A line holds one clause, or several that end in full stops."""
    found = Clauses()
    for number, line in enumerate(lines_of(text), start=1):
        if directive := _DIRECTIVE.match(line):
            _obey(directive[1], line[directive.end() :], number, found)
        elif not _COMMENT.match(line):
            found.rules += _clauses(line, number)
    return found


def _nonterminal(spelling: str, line: int) -> Nonterminal:
    return Nonterminal(unquote(spelling, line) if spelling[0] in "'\"" else spelling)


def _obey(directive: str, rest: str, line: int, found: Clauses) -> None:
    if directive not in ("mcfg", "start", "ruleless"):
        raise InputError(
            f"%{directive[:40]} is not %mcfg, %start or %ruleless; start a comment with #", line
        )
    names, place = [], 0
    while directive != "mcfg" and (listed := _LISTED.match(rest, place)):
        names.append(_nonterminal(listed[1], line))
        place = listed.end()
    if not _END.match(rest, place):
        cause = f"{rest[place:].strip()[:40]!r} cannot follow %{directive}"
        raise InputError(f"{cause}; put each rule on a line of its own", line)
    if directive == "start":
        found.starts = (found.starts or {}) | dict.fromkeys(names, line)
    else:
        found.ruleless.update(names)


def _clauses(text: str, line: int) -> list[Clause]:
    def atom(place: int) -> tuple[Atom, int]:
        if not (match := _ATOM.match(text, place)):
            rest = text[place:].strip()
            raise InputError(
                f"expected a name and its components in brackets, {_EXAMPLE}, but found "
                f"{repr(rest[:40]) if rest else 'the end of the line'}; a rule takes one line, "
                "and a bracket or a quote that is a terminal goes in quotes",
                line,
            )
        return Atom(_nonterminal(match[1], line), match[2]), match.end()

    clauses, place = [], 0
    while True:
        head, place = atom(place)
        body: list[Atom] = []
        if arrow := _ARROW.match(text, place):
            place = arrow.end()
            if not _ATOM.match(text, place) and (nothing := _NOTHING.match(text, place)):
                place = nothing.end()
            else:
                while not (_END.match(text, place) or _STOP.match(text, place)):
                    comma = _COMMA.match(text, place) if body else None
                    child, place = atom(comma.end() if comma else place)
                    body.append(child)
        clauses.append(Clause(line, head, body))
        if _END.match(text, place):
            return clauses
        if not (stop := _STOP.match(text, place)):
            cause = f"{text[place:].strip()[:40]!r} follows a whole head or rule"
            raise InputError(f"{cause}; write one rule on a line, {_EXAMPLE}", line)
        place = stop.end()
