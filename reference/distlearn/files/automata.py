"""Automaton files, in either format, and how they differ from a grammar's."""

import os
import re

from distlearn.automata.automaton import Automaton
from distlearn.files.automaton_text import has_header
from distlearn.files.text import naming, read_text

_OBJECT = re.compile(r"\ufeff?\s*+\{")
_ARCS_KEY = re.compile(r'[{,]\s*+"arcs"\s*+:')


def is_automaton(text: str) -> bool:
    """Whether the text has an automaton's header, or is JSON with the key "arcs"."""
    return bool(_ARCS_KEY.search(text)) if _OBJECT.match(text) else has_header(text)


def parse_automaton(text: str) -> Automaton:
    """Read JSON if the text opens with a brace, and statements otherwise."""
    return Automaton.from_json(text) if _OBJECT.match(text) else Automaton.from_text(text)


def read_automaton(path: str | os.PathLike[str], encoding: str = "utf-8") -> Automaton:
    """The automaton in a file."""
    with naming(path):
        return parse_automaton(read_text(path, encoding))
