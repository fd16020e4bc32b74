"""Multiple context-free grammars as JSON. A variable is `{"v": [child, component]}`, from 0."""

from functools import cache

from distlearn.context_free.json_format import document
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.multiple.rules import MultipleRule, MultipleRules, Patterns, Variable
from distlearn.text.json_data import Json


def to_data(starts: Starts, rules: MultipleRules) -> Json:
    tagged = cache(_tagged)
    entries = [
        {"head": head.name, "patterns": tagged(patterns), "children": [c.name for c in children]}
        for head, patterns, children in rules
    ]
    return {"formalism": "mcfg", **document(starts, entries)}


def _tagged(patterns: Patterns) -> Json:
    return [[{"t": s} if isinstance(s, str) else {"v": list(s)} for s in own] for own in patterns]


def from_data(data: object) -> tuple[Starts, MultipleRules]:
    from distlearn.text import json_shapes

    found = json_shapes.MultipleGrammar.decode(data, "grammar")
    del data  # or the garbage collector would walk it again and again as the rules are built
    nonterminal, variable = cache(Nonterminal), cache(Variable)
    rules = []
    for rule in found.rules:
        patterns = [tuple([variable(*s.v) if s.v else s.t for s in own]) for own in rule.patterns]
        children = tuple(map(nonterminal, rule.children))
        rules.append(MultipleRule(nonterminal(rule.head), tuple(patterns), children))
    return tuple(map(nonterminal, found.starts)), tuple(rules)
