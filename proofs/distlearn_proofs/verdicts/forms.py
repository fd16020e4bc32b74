"""Sentential forms as a witness or a certificate shows them."""

from distlearn.context_free.inclusion import Form
from distlearn.files.grammar_json import tagged
from distlearn.files.json_data import Json


def form_data(form: Form) -> list[Json]:
    """Symbols as a grammar's JSON holds them."""
    return list(map(tagged, form))
