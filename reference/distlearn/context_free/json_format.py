"""Grammars as JSON. Tokens and names are taken exactly as they are written."""

from functools import cache

from distlearn.context_free.rules import Rule, Rules, Symbol
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import VERSION, Json


def to_data(starts: Starts, rules: Rules) -> dict[str, Json]:
    """The JSON value, which a larger document may embed.

    >>> to_data((Nonterminal("S"),), (Rule(Nonterminal("S"), ("a",)),))
    {'version': 1, 'starts': ['S'], 'rules': [{'head': 'S', 'body': [{'t': 'a'}]}]}
    """
    return document(starts, rules_data(rules))


def document(starts: Starts, rules: Json) -> dict[str, Json]:
    """The keys that grammars of every formalism have."""
    return {"version": VERSION, "starts": [start.name for start in starts], "rules": rules}


def rules_data(rules: Rules) -> Json:
    """The rules alone, as a tree or a witness has them. Equal symbols share one object."""
    tag = cache(tagged)
    return [{"head": head.name, "body": list(map(tag, body))} for head, body in rules]


def tagged(symbol: Symbol) -> Json:
    """A symbol, marked as a terminal or a nonterminal."""
    return {"t": symbol} if isinstance(symbol, str) else {"n": symbol.name}


def from_data(data: object) -> tuple[Starts, Rules]:
    """The inverse of `to_data`. The version may be missing, and unknown keys are ignored."""
    from distlearn.text import json_shapes

    grammar = json_shapes.Grammar.decode(data, "grammar")
    nonterminal = cache(Nonterminal)
    rules = [
        Rule(nonterminal(rule.head), tuple([each.t or nonterminal(each.n) for each in rule.body]))
        for rule in grammar.rules
    ]
    return tuple(map(nonterminal, grammar.starts)), tuple(rules)
