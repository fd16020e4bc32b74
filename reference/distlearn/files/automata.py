"""Automaton files, in either format."""

import os

from distlearn.automata.automaton import Automaton
from distlearn.text.decoding import naming, read_text
from distlearn.text.json_data import opens_as_json


def parse_automaton(text: str) -> Automaton:
    """Read JSON if the text opens as JSON does, and statements otherwise."""
    return Automaton.from_json(text) if opens_as_json(text) else Automaton.from_text(text)


def read_automaton(path: str | os.PathLike[str], encoding: str = "utf-8") -> Automaton:
    """The automaton in a file."""
    with naming(path):
        return parse_automaton(read_text(path, encoding))
