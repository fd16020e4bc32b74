"""Conjunctive grammars as JSON: a rule has "conjuncts", a list of context-free bodies."""

from functools import cache

from distlearn.conjunctive.rules import ConjunctiveRule, ConjunctiveRules
from distlearn.context_free.json_format import document, tagged
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import Json


def to_data(starts: Starts, rules: ConjunctiveRules) -> Json:
    entries: list[Json] = [
        {"head": head.name, "conjuncts": [list(map(tagged, body)) for body in conjuncts]}
        for head, conjuncts in rules
    ]
    return document(starts, entries)


def from_data(data: object) -> tuple[Starts, ConjunctiveRules]:
    from distlearn.text import json_shapes

    found = json_shapes.ConjunctiveGrammar.decode(data, "grammar")
    del data  # or the garbage collector would walk it again and again as the rules are built
    nonterminal = cache(Nonterminal)
    rules = []
    for rule in found.rules:
        conjuncts = [tuple([s.t or nonterminal(s.n) for s in body]) for body in rule.conjuncts]
        rules.append(ConjunctiveRule(nonterminal(rule.head), tuple(conjuncts)))
    return tuple(map(Nonterminal, found.starts)), tuple(rules)
