"""Grammar files, in either format."""

import os

from distlearn.context_free.grammar import Grammar
from distlearn.files.json_data import opens_as_json
from distlearn.files.text import naming, read_text


def parse_grammar(text: str) -> Grammar:
    """Read JSON if the text opens as JSON does, and rules otherwise."""
    return Grammar.from_json(text) if opens_as_json(text) else Grammar.from_text(text)


def read_grammar(path: str | os.PathLike[str], encoding: str = "utf-8") -> Grammar:
    """The grammar in a file."""
    with naming(path):
        return parse_grammar(read_text(path, encoding))
