"""Grammars as text: `read(write(starts, rules))` has the same start symbols and rules."""

from distlearn.files.grammar_reader import read
from distlearn.files.grammar_writer import write

__all__ = ["read", "write"]
