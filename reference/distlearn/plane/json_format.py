"""Plane grammars as JSON: a rule has a "head", its "boundary", and a "body" that lists faces."""

from collections.abc import Iterable

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.plane.forms import PlaneRule
from distlearn.plane.rule_faces import Face, faces_of_body, rule_of
from distlearn.text.json_data import VERSION, Json


def to_data(starts: Starts, rules: Iterable[PlaneRule]) -> Json:
    entries: list[Json] = []
    for head, body in rules:
        boundary, faces = faces_of_body(body)
        listed: Json = [{"face": walk, **({"n": label} if label else {})} for label, walk in faces]
        entries.append({"head": head.name, "boundary": boundary, "body": listed})
    names = [start.name for start in starts]
    return {"version": VERSION, "formalism": "plane-grammar", "starts": names, "rules": entries}


def from_data(data: object) -> tuple[Starts, list[PlaneRule]]:
    from distlearn.text import json_shapes

    found = json_shapes.PlaneGrammar.decode(data, "plane grammar")
    rules = []
    for index, rule in enumerate(found.rules):
        faces = [Face(each.n or None, each.face) for each in rule.body]
        try:
            rules.append(rule_of(rule.head, rule.boundary, faces))
        except InputError as error:
            raise InputError(f"rules[{index}]: {error.cause}") from None
    return tuple(map(Nonterminal, found.starts)), rules
