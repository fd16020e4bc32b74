"""Files of rewriting systems, in either format, and how they differ from a grammar's."""

from distlearn.rewriting.system import RewritingSystem
from distlearn.rewriting.text_format import DIRECTIVE
from distlearn.text.json_data import has_key, opens_as_json


def is_rewriting_system(text: str) -> bool:
    """Whether the text has an `%axiom` line, or is JSON with the key "axiom". No grammar is so."""
    if opens_as_json(text):
        return has_key(text, "axiom")
    return DIRECTIVE in text and any(
        line.lstrip("\ufeff").lstrip().startswith(DIRECTIVE) for line in text.splitlines()
    )


def parse_rewriting_system(text: str) -> RewritingSystem:
    """Read JSON if the text opens as JSON does, and lines otherwise."""
    read = RewritingSystem.from_json if opens_as_json(text) else RewritingSystem.from_text
    return read(text)
