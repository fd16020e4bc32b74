"""Conjunctive grammars as JSON: a rule has "conjuncts", a list of context-free bodies."""

import json
from functools import cache

from distlearn.conjunctive.rules import ConjunctiveRule, ConjunctiveRules
from distlearn.context_free import json_format as grammar_json
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import load


def write(starts: Starts, rules: ConjunctiveRules) -> str:
    """One line of ASCII, without a line end."""
    entries = [
        {"head": head.name, "conjuncts": [list(map(grammar_json.tagged, c)) for c in conjuncts]}
        for head, conjuncts in rules
    ]
    return json.dumps({**grammar_json.to_data(starts, ()), "rules": entries})


def read(text: str) -> tuple[Starts, ConjunctiveRules]:
    """The version may be missing, and unknown keys are ignored."""
    from distlearn.text import json_shapes

    found = json_shapes.ConjunctiveGrammar.decode(load(text), "grammar", grammar_json.VERSION)
    nonterminal = cache(Nonterminal)
    rules = []
    for rule in found.rules:
        conjuncts = [tuple([s.t or nonterminal(s.n) for s in body]) for body in rule.conjuncts]
        rules.append(ConjunctiveRule(nonterminal(rule.head), tuple(conjuncts)))
    return tuple(map(Nonterminal, found.starts)), tuple(rules)
