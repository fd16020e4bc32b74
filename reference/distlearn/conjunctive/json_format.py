"""Conjunctive grammars as JSON: a rule has "conjuncts", a list of context-free bodies."""

import json

from distlearn.conjunctive.rules import ConjunctiveRule, ConjunctiveRules
from distlearn.context_free import json_format as grammar_json
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import is_name


def write(starts: Starts, rules: ConjunctiveRules) -> str:
    """One line of ASCII, without a line end."""
    entries = [
        {"head": head.name, "conjuncts": [list(map(grammar_json.tagged, c)) for c in conjuncts]}
        for head, conjuncts in rules
    ]
    return json.dumps({**grammar_json.to_data(starts, ()), "rules": entries})


def read(text: str) -> tuple[Starts, ConjunctiveRules]:
    """The version may be missing, and unknown keys are ignored."""
    data = load(text)
    if not (isinstance(data, dict) and isinstance(entries := data.get("rules"), list)):
        raise InputError('a JSON conjunctive grammar is an object with "starts" and "rules"')
    starts = grammar_json.read_starts(data)
    return starts, tuple(_rule(entry, f"rules[{index}]") for index, entry in enumerate(entries))


def _rule(entry: Json, place: str) -> ConjunctiveRule:
    if not (
        isinstance(entry, dict)
        and is_name(entry.get("head"))
        and isinstance(conjuncts := entry.get("conjuncts"), list)
        and conjuncts
        and all(isinstance(each, list) for each in conjuncts)
    ):
        raise InputError(
            f'{place} needs "head", a name, and "conjuncts", a list of 1 or more lists'
        )
    bodies = (
        grammar_json.read_body(body, f"{place}.conjuncts[{index}]")
        for index, body in enumerate(conjuncts)
    )
    return ConjunctiveRule(Nonterminal(entry["head"]), tuple(bodies))
