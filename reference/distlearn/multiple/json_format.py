"""Multiple context-free grammars as JSON. A variable is `{"v": [child, component]}`, from 0."""

import json
from functools import cache

from distlearn.context_free import json_format as grammar_json
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.multiple.rules import MultipleRule, MultipleRules, Patterns, Variable
from distlearn.text.json_data import Json, load

FORMALISM = "mcfg"


def write(starts: Starts, rules: MultipleRules) -> str:
    """One line of ASCII, without a line end."""
    tagged = cache(_tagged)
    entries = [
        {"head": head.name, "patterns": tagged(patterns), "children": [c.name for c in children]}
        for head, patterns, children in rules
    ]
    data = {"formalism": FORMALISM, **grammar_json.to_data(starts, ()), "rules": entries}
    return json.dumps(data, check_circular=False)


def _tagged(patterns: Patterns) -> Json:
    return [[{"t": s} if isinstance(s, str) else {"v": list(s)} for s in own] for own in patterns]


def read(text: str) -> tuple[Starts, MultipleRules]:
    """The version and empty lists of children may be missing, and unknown keys are ignored."""
    from distlearn.text import json_shapes

    found = json_shapes.MultipleGrammar.decode(load(text), "grammar", grammar_json.VERSION)
    nonterminal, variable = cache(Nonterminal), cache(Variable)
    rules = []
    for rule in found.rules:
        patterns = [tuple([variable(*s.v) if s.v else s.t for s in own]) for own in rule.patterns]
        children = tuple(map(nonterminal, rule.children))
        rules.append(MultipleRule(nonterminal(rule.head), tuple(patterns), children))
    return tuple(map(nonterminal, found.starts)), tuple(rules)
