"""Grammars as text: `read(write(starts, rules))` has the same start symbols and rules."""

from distlearn.context_free.text_reader import read
from distlearn.context_free.text_writer import write

__all__ = ["read", "write"]
