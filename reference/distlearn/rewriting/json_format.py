"""Rewriting systems as JSON. The key "empty_word" may be missing."""

from distlearn.rewriting.rules import RewritingRules, reducing_rule
from distlearn.text.json_data import VERSION, Json
from distlearn.words.word import Word


def to_data(axiom: Word | None, rules: RewritingRules, has_empty_word: bool) -> Json:
    listed = [rule._asdict() for rule in rules]
    return {"version": VERSION, "axiom": axiom, "empty_word": has_empty_word, "rules": listed}


def from_data(data: object) -> tuple[Word | None, RewritingRules, bool]:
    from distlearn.text import json_shapes

    found = json_shapes.RewritingSystem.decode(data, "rewriting system")
    rules = tuple(reducing_rule(rule.left, rule.right) for rule in found.rules)
    return found.axiom, rules, found.empty_word
