"""Automata as text: a header, then one statement on each line."""

import re
from collections.abc import Iterable

from distlearn.automata.table import Description, NamedArc, two_arcs
from distlearn.errors import InputError
from distlearn.text.lines import Numbered, statements_of
from distlearn.text.notation import EMPTY, QUOTED, quote, unquote
from distlearn.words.word import Token

HEADER = "automaton"

_ARC = re.compile(rf"""(\S++)\s++({QUOTED}|[^\s'"‘’“”]++)\s++(\S++)""")
_STATE = re.compile(r"\w++")


def has_header(text: str) -> bool:
    """Whether the first statement is the header. No grammar can start with that line."""
    return next(statements_of(text), (0, ""))[1].lower() == HEADER


def write(start: int, arcs: Iterable[tuple[int, Token, int]], accepting: Iterable[int]) -> str:
    """Tokens are in single quotes, or else are JSON strings."""
    lines = [HEADER, f"start {start}", " ".join(("accept", *map(str, sorted(accepting))))]
    lines += [f"{source} {quote(token)} {target}" for source, token, target in arcs]
    return "\n".join((*lines, ""))


def read(text: str) -> Description:
    """The start, the arcs and the accepting states. A token may also be bare."""
    return from_statements(statements_of(text))


def from_statements(statements: Iterable[tuple[int, str]]) -> Description:
    """The arcs and the accepting states are in the file's order, with any repeats."""
    statements = iter(statements)
    number, first = next(statements, (1, ""))
    if first.lower() != HEADER:
        raise InputError(f"an automaton opens with the line: {HEADER}", number)
    listed: dict[str, list[tuple[int, str]]] = {}
    arcs: list[NamedArc] = []
    targets: dict[tuple[str, Token], str] = {}
    with Numbered(statements) as lines:
        for line in lines:
            keyword, *names = line.split()
            if keyword in ("start", "accept"):
                states = listed.setdefault(keyword, [])
                states += [(lines.line, _state(name)) for name in names]
                if keyword == "start" and not (states and {states[0][1]}.issuperset(names)):
                    raise InputError("an automaton has one start state")
            elif arc := _ARC.fullmatch(line):
                source, target, token = _state(arc[1]), _state(arc[3]), _token(arc[2])
                if targets.setdefault((source, token), target) != target:
                    raise InputError(two_arcs(source, token))
                arcs.append((source, token, target))
            else:
                mend = "write a state, a token in straight quotes and a state, as in 0 'a' 1"
                raise InputError(f"{line[:40]!r} is no arc; {mend}")
    for keyword in ("start", "accept"):
        if keyword not in listed:
            raise InputError(f"the automaton needs a line such as: {keyword} 0")
    _, start = listed["start"][0]
    entered = {start, *targets.values()}
    for number, state in listed["accept"]:
        if state not in entered:
            cause = f"no arc leads to the accepting state {state[:40]}"
            raise InputError(f"{cause}; add one, or correct the name", number)
    return Description(start, arcs, [state for _, state in listed["accept"]])


def _state(name: str) -> str:
    if name in ("start", "accept") or not _STATE.fullmatch(name):
        rule = "use letters, digits and _, but not the words start and accept"
        raise InputError(f"{name[:40]!r} cannot name a state; {rule}")
    return name


def _token(spelling: str) -> Token:
    if spelling in EMPTY or spelling == "λ":
        raise InputError(f"an arc cannot be empty; write '{spelling}' if it is a token")
    return unquote(spelling)
