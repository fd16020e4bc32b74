"""Rewriting systems as JSON. Tokens are taken exactly as they are written."""

import json

from distlearn.rewriting.rules import Description, reducing_rule
from distlearn.text.json_data import load

VERSION = 1


def write(system: Description) -> str:
    """One line of ASCII, without a line end.

    >>> print(write(Description(("c",), (), False)))
    {"version": 1, "axiom": ["c"], "empty_word": false, "rules": []}
    """
    axiom, rules, has_empty_word = system
    listed = [rule._asdict() for rule in rules]
    return json.dumps(
        {"version": VERSION, "axiom": axiom, "empty_word": has_empty_word, "rules": listed}
    )


def read(text: str) -> Description:
    """The version and "empty_word" may be missing, and unknown keys are ignored."""
    from distlearn.text import json_shapes

    found = json_shapes.RewritingSystem.decode(load(text), "rewriting system", VERSION)
    rules = tuple(reducing_rule(rule.left, rule.right) for rule in found.rules)
    return Description(found.axiom, rules, found.empty_word)
