"""Automata as JSON. Tokens are taken exactly as they are written."""

import json
from collections.abc import Set

from distlearn.automata.table import START, Description, Moves, NamedArc, arcs_of
from distlearn.errors import InputError
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import check_version, is_name

VERSION = 1


def write(moves: Moves, accepting: Set[int]) -> str:
    """One line of ASCII, without a line end.

    >>> print(write([{"a": 0}], {0}))
    {"version": 1, "start": 0, "accepting": [0], "arcs": [[0, "a", 0]]}
    """
    arcs = list(arcs_of(moves))
    return json.dumps(
        {"version": VERSION, "start": START, "accepting": sorted(accepting), "arcs": arcs}
    )


def read(text: str) -> Description:
    """States are all whole numbers or all strings. Unknown keys are ignored."""
    data = load(text)
    if not isinstance(data, dict):
        raise InputError('a JSON automaton is an object with "start", "accepting" and "arcs"')
    check_version(data, VERSION, "automaton")
    start, accepting, entries = data.get("start"), data.get("accepting"), data.get("arcs")
    if type(start) not in (int, str):
        raise InputError('a JSON automaton needs "start", a whole number or a string')
    states = "whole numbers" if type(start) is int else "strings"

    def is_state(value: Json) -> bool:
        return type(value) is type(start)

    if not (isinstance(accepting, list) and all(map(is_state, accepting))):
        raise InputError(f'a JSON automaton needs "accepting", a list of {states} like "start"')
    if not isinstance(entries, list):
        raise InputError('a JSON automaton needs "arcs", a list of arcs')
    arcs: list[NamedArc] = []
    for index, entry in enumerate(entries):
        match entry:
            case [source, token, target] if (
                is_state(source) and is_state(target) and is_name(token)
            ):
                arcs.append((source, token, target))
            case _:
                raise InputError(
                    f"arcs[{index}] must be [state, token, state], with a non-empty token "
                    f'and states that are {states} like "start"'
                )
    return Description(start, arcs, accepting)
