"""Automata as JSON. Tokens are taken exactly as they are written."""

import json
from collections.abc import Set

from distlearn.automata.table import START, Description, Moves, arcs_of
from distlearn.text.json_data import load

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
    from distlearn.text import json_shapes

    found = json_shapes.Automaton.decode(load(text), "automaton", VERSION)
    return Description(found.start, found.arcs, found.accepting)
