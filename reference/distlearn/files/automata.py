"""Automaton files, in either format, and how they differ from a grammar's."""

import os

from distlearn.automata.automaton import Automaton
from distlearn.automata.text_format import has_header
from distlearn.text.decoding import naming, read_text
from distlearn.text.json_data import has_key, opens_as_json


def is_automaton(text: str) -> bool:
    """Whether the text has an automaton's header, or is JSON with the key "arcs"."""
    return has_key(text, "arcs") if opens_as_json(text) else has_header(text)


def parse_automaton(text: str) -> Automaton:
    """Read JSON if the text opens as JSON does, and statements otherwise."""
    return Automaton.from_json(text) if opens_as_json(text) else Automaton.from_text(text)


def read_automaton(path: str | os.PathLike[str], encoding: str = "utf-8") -> Automaton:
    """The automaton in a file."""
    with naming(path):
        return parse_automaton(read_text(path, encoding))
