"""Plane grammars as JSON: a rule has a "head", its "boundary", and a "body" that lists faces."""

import json
from collections.abc import Iterable

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.plane.forms import PlaneRule
from distlearn.plane.rule_faces import Face, faces_of_body, rule_of
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import check_version, is_name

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
    data = load(text)
    if isinstance(data, dict):
        check_version(data, VERSION, "grammar")
    match data:
        case {"starts": list(starts), "rules": list(entries)} if all(map(is_name, starts)):
            return tuple(map(Nonterminal, starts)), [_rule(*each) for each in enumerate(entries)]
    raise InputError(
        'a JSON plane grammar is an object with "starts", a list of names, and "rules"'
    )


def _rule(index: int, entry: Json) -> PlaneRule:
    try:
        match entry:
            case {"head": str(head), "boundary": list(walk), "body": list(body)} if is_name(head):
                return rule_of(head, tuple(walk), list(map(_face, body)))
        raise InputError('a rule has "head", a name, and the lists "boundary" and "body"')
    except InputError as error:
        raise InputError(f"rules[{index}]: {error.cause}") from None


def _face(entry: Json) -> Face:
    if not (
        isinstance(entry, dict)
        and isinstance(entry.get("face"), list)
        and is_name(entry.get("n", "terminal"))
    ):
        raise InputError('a face has "face", a list of vertices, and if it is a nonterminal "n"')
    return Face(entry.get("n"), tuple(entry["face"]))
