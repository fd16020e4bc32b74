"""Files of rewriting systems, in either format, and how they differ from a grammar's."""

import re

from distlearn.files.rewriting_text import DIRECTIVE
from distlearn.rewriting.system import RewritingSystem

_OBJECT = re.compile(r"\ufeff?\s*+\{")
_AXIOM_KEY = re.compile(r'[{,]\s*+"axiom"\s*+:')


def is_rewriting_system(text: str) -> bool:
    """Whether the text has an `%axiom` line, or is JSON with the key "axiom". No grammar is so."""
    if _OBJECT.match(text):
        return bool(_AXIOM_KEY.search(text))
    return DIRECTIVE in text and any(
        line.lstrip("\ufeff").lstrip().startswith(DIRECTIVE) for line in text.splitlines()
    )


def parse_rewriting_system(text: str) -> RewritingSystem:
    """Read JSON if the text opens with a brace, and lines otherwise."""
    read = RewritingSystem.from_json if _OBJECT.match(text) else RewritingSystem.from_text
    return read(text)
