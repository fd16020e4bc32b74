"""Grammar files, in either format."""

import os
import re

from distlearn.context_free.grammar import Grammar
from distlearn.files.text import naming, read_text

# A key must follow, as a list of bracket words also opens with { or [.
_JSON = re.compile(r"""\ufeff?[\s[]*+\{\s*+(?:["']|\w+\s*:|\}?\s*\Z)""")


def parse_grammar(text: str) -> Grammar:
    """Read JSON if the text opens as JSON does, and rules otherwise."""
    return Grammar.from_json(text) if _JSON.match(text) else Grammar.from_text(text)


def read_grammar(path: str | os.PathLike[str], encoding: str = "utf-8") -> Grammar:
    """The grammar in a file."""
    with naming(path):
        return parse_grammar(read_text(path, encoding))
