"""Sentential forms as a witness or a certificate shows them."""

from distlearn.context_free.inclusion import Form
from distlearn.files.grammar_json import tagged
from distlearn.files.json_data import Json
from distlearn.words.word import EPSILON


def show_form(form: Form) -> str:
    """Symbols as a rule prints them, with terminals in quotes."""
    return " ".join(repr(s) if isinstance(s, str) else s.name for s in form) or EPSILON


def form_data(form: Form) -> list[Json]:
    """Symbols as a grammar's JSON holds them."""
    return list(map(tagged, form))
