"""Files of rewriting systems, in either format, and how they differ from a grammar's."""

from distlearn.rewriting.system import RewritingSystem
from distlearn.rewriting.text_format import has_axiom
from distlearn.text.json_data import has_key, opens_as_json


def is_rewriting_system(text: str) -> bool:
    """Whether the text has an `%axiom` line, or is JSON with the key "axiom"."""
    return has_key(text, "axiom") if opens_as_json(text) else has_axiom(text)


def parse_rewriting_system(text: str) -> RewritingSystem:
    """Read JSON if the text opens as JSON does, and lines otherwise."""
    read = RewritingSystem.from_json if opens_as_json(text) else RewritingSystem.from_text
    return read(text)
