"""How the file of a rewriting system differs from a grammar's."""

from distlearn.files.languages import FORMATS
from distlearn.text.json_data import opens_as_json


def is_rewriting_system(text: str) -> bool:
    """Whether the text has an `%axiom` line, or is JSON with the key "axiom"."""
    signs = FORMATS["RewritingSystem"]
    return signs.are_in_json(text) if opens_as_json(text) else signs.are_in_lines(text)
