"""Rewriting systems as JSON. Tokens are taken exactly as they are written."""

import json

from distlearn.errors import InputError
from distlearn.rewriting.rules import Description, reducing_rule
from distlearn.text.json_data import load
from distlearn.text.json_fields import check_version, read_entries, read_word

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
    data = load(text)
    if not (isinstance(data, dict) and "axiom" in data):
        raise InputError('a JSON rewriting system is an object with the keys "axiom" and "rules"')
    check_version(data, VERSION, "rewriting system")
    axiom = None if data["axiom"] is None else read_word(data["axiom"], '"axiom"')
    entries, has_empty_word = read_entries(data, "rewriting system")
    rules = (
        reducing_rule(
            read_word(entry.get("left"), f"rules[{index}].left"),
            read_word(entry.get("right"), f"rules[{index}].right"),
        )
        for index, entry in enumerate(entries)
    )
    return Description(axiom, tuple(rules), has_empty_word)
