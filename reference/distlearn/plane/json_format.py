"""Plane grammars as JSON: a rule has a "head", its "boundary", and a "body" that lists faces."""

import json
from collections.abc import Iterable

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.plane.forms import PlaneRule
from distlearn.plane.rule_faces import Face, faces_of_body, rule_of
from distlearn.text.json_data import load

VERSION = 1


def write(starts: Starts, rules: Iterable[PlaneRule]) -> str:
    """One line of ASCII, without a line end."""
    entries = []
    for head, body in rules:
        boundary, faces = faces_of_body(body)
        listed = [{"face": walk, **({"n": label} if label else {})} for label, walk in faces]
        entries.append({"head": head.name, "boundary": boundary, "body": listed})
    names = [start.name for start in starts]
    return json.dumps(
        {"version": VERSION, "formalism": "plane-grammar", "starts": names, "rules": entries}
    )


def read(text: str) -> tuple[Starts, list[PlaneRule]]:
    """The version may be missing, and unknown keys are ignored."""
    from distlearn.text import json_shapes

    found = json_shapes.PlaneGrammar.decode(load(text), "plane grammar", VERSION)
    rules = []
    for index, rule in enumerate(found.rules):
        faces = [Face(each.n or None, each.face) for each in rule.body]
        try:
            rules.append(rule_of(rule.head, rule.boundary, faces))
        except InputError as error:
            raise InputError(f"rules[{index}]: {error.cause}") from None
    return tuple(map(Nonterminal, found.starts)), rules
