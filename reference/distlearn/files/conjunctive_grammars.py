"""Files of conjunctive grammars, in either notation and format, and how they differ from others."""

from distlearn.conjunctive import text_format as conjunctive_text
from distlearn.conjunctive.features import text_format as cbfg_text
from distlearn.conjunctive.features.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.text.json_data import has_key, opens_as_json


def parse_conjunctive(text: str) -> ConjunctiveGrammar | ContextualFeatureGrammar | None:
    """None unless a `%conjunctive` or `%features` line, or a key of the JSON, marks it as one."""
    if opens_as_json(text):
        if has_key(text, "conjuncts"):
            return ConjunctiveGrammar.from_json(text)
        is_cbfg = has_key(text, "features") and not has_key(text, "starts")
        return ContextualFeatureGrammar.from_json(text) if is_cbfg else None
    for syntax, kind in (
        (conjunctive_text, ConjunctiveGrammar),
        (cbfg_text, ContextualFeatureGrammar),
    ):
        if syntax.DIRECTIVE in text and any(map(syntax.HEADER.fullmatch, text.splitlines())):
            return kind.from_text(text)
    return None
