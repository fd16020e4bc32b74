"""Grammar files, ours or those of other tools."""

import os

from distlearn.context_free.grammar import Grammar
from distlearn.files.exchange.recognition import parse_foreign
from distlearn.text.decoding import naming, read_text
from distlearn.text.json_data import opens_as_json


def parse_grammar(text: str) -> Grammar:
    """Read JSON, or a file of Lark, JFLAP or CFGAnalyzer, or rules."""
    if opens_as_json(text):
        return Grammar.from_json(text)
    return parse_foreign(text) or Grammar.from_text(text)


def read_grammar(path: str | os.PathLike[str], encoding: str = "utf-8") -> Grammar:
    """The grammar in a file."""
    with naming(path):
        return parse_grammar(read_text(path, encoding))
