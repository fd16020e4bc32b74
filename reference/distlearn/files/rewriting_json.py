"""Rewriting systems as JSON. Tokens are taken exactly as they are written."""

import json

from distlearn.errors import InputError
from distlearn.files.json_data import Json, load
from distlearn.files.json_fields import check_version, is_name
from distlearn.rewriting.rules import Description, reducing_rule
from distlearn.words.word import Word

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
    entries, has_empty_word = data.get("rules"), data.get("empty_word", False)
    if not isinstance(has_empty_word, bool):
        raise InputError('"empty_word" must be true or false')
    if not (isinstance(entries, list) and all(isinstance(each, dict) for each in entries)):
        raise InputError('a JSON rewriting system needs "rules", a list of objects')
    rules = (
        reducing_rule(
            read_word(entry.get("left"), f"rules[{index}].left"),
            read_word(entry.get("right"), f"rules[{index}].right"),
        )
        for index, entry in enumerate(entries)
    )
    return Description(axiom, tuple(rules), has_empty_word)


def read_word(value: Json, place: str) -> Word:
    """A list of tokens. An error names it as `place`."""
    if not (isinstance(value, list) and all(map(is_name, value))):
        raise InputError(f"{place} must be a list of non-empty strings of valid Unicode")
    return tuple(value)
