"""Automata as text: a header, then one statement on each line."""

import re
from collections.abc import Set

from distlearn.automata.table import START, Description, Moves, arcs_of, two_arcs
from distlearn.context_free.text_symbols import EMPTY
from distlearn.errors import InputError
from distlearn.text.lines import statements_of
from distlearn.text.quoted_tokens import QUOTED, quote, unquote
from distlearn.words.word import Token

HEADER = "automaton"

_ARC = re.compile(rf"""(\S++)\s++({QUOTED}|[^\s'"‘’“”]++)\s++(\S++)""")
_STATE = re.compile(r"\w++")


def has_header(text: str) -> bool:
    """Whether the first statement is the header, which no grammar's is."""
    return next(statements_of(text), (0, ""))[1].lower() == HEADER


def write(moves: Moves, accepting: Set[int]) -> str:
    """Tokens are in single quotes, or else are JSON strings."""
    lines = [HEADER, f"start {START}", " ".join(("accept", *map(str, sorted(accepting))))]
    lines += [f"{source} {quote(token)} {target}" for source, token, target in arcs_of(moves)]
    return "\n".join((*lines, ""))


def read(text: str) -> Description:
    """The start, the arcs and the accepting states. A token may also be bare."""
    statements = statements_of(text)
    number, first = next(statements, (1, ""))
    if first.lower() != HEADER:
        raise InputError(f"an automaton opens with the line: {HEADER}", number)
    listed: dict[str, dict[str, int]] = {}
    targets: dict[tuple[str, Token], str] = {}
    for number, line in statements:
        keyword, *names = line.split()
        if keyword in ("start", "accept"):
            states = listed.setdefault(keyword, {})
            states.update({_state(name, number): number for name in names})
            if keyword == "start" and len(states) != 1:
                raise InputError("an automaton has one start state", number)
        elif arc := _ARC.fullmatch(line):
            source, target = _state(arc[1], number), _state(arc[3], number)
            token = _token(arc[2], number)
            if targets.setdefault((source, token), target) != target:
                raise InputError(two_arcs(source, token), number)
        else:
            mend = "write a state, a token in straight quotes and a state, as in 0 'a' 1"
            raise InputError(f"{line[:40]!r} is no arc; {mend}", number)
    for keyword in ("start", "accept"):
        if keyword not in listed:
            raise InputError(f"the automaton needs a line such as: {keyword} 0")
    (start,) = listed["start"]
    entered = {start, *targets.values()}
    for state, number in listed["accept"].items():
        if state not in entered:
            cause = f"no arc leads to the accepting state {state[:40]}"
            raise InputError(f"{cause}; add one, or correct the name", number)
    return Description(start, [(*arc, target) for arc, target in targets.items()], listed["accept"])


def _state(name: str, line: int) -> str:
    if name in ("start", "accept") or not _STATE.fullmatch(name):
        rule = "use letters, digits and _, but not the words start and accept"
        raise InputError(f"{name[:40]!r} cannot name a state; {rule}", line)
    return name


def _token(spelling: str, line: int) -> Token:
    if spelling in EMPTY or spelling == "λ":
        raise InputError(f"an arc cannot be empty; write '{spelling}' if it is a token", line)
    return unquote(spelling, line) if spelling.startswith(("'", '"')) else spelling
