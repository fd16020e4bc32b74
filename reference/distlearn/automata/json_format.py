"""Automata as JSON. States are all whole numbers or all strings."""

from collections.abc import Iterable

from distlearn.automata.table import Description
from distlearn.text.json_data import VERSION, Json
from distlearn.words.word import Token


def to_data(
    start: int, arcs: Iterable[tuple[int, Token, int]], accepting: Iterable[int]
) -> dict[str, Json]:
    return {"version": VERSION, "start": start, "accepting": sorted(accepting), "arcs": list(arcs)}


def from_data(data: object) -> Description:
    from distlearn.text import json_shapes

    found = json_shapes.Automaton.decode(data, "automaton")
    return Description(found.start, found.arcs, found.accepting)
