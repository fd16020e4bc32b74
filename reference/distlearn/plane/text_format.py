"""Plane grammars as text: `A(1 2 3) -> [1 2 3] | [1 2 4] A(2 3 1 4)`, in the paper's notation."""

import json
import re
from collections.abc import Sequence

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.plane.face_lists import Step, Walk
from distlearn.plane.forms import PlaneRule
from distlearn.plane.rule_faces import Face, faces_of_body, rule_of
from distlearn.text.frame import Frame, Head, alternatives
from distlearn.text.lines import Numbered, check_text
from distlearn.text.notation import LINE_END, header, unquote
from distlearn.text.scanner import Scanner, lexeme

_BARE = r"[\w'\u0300-\u036f]++"
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_NAME = f"{_BARE}|{_QUOTED}"
_NONTERMINAL = rf"({_NAME})\s*\(([^][()#]*)\)"
_HEAD = lexeme(rf"{_NONTERMINAL}\s*+(?:->|→|::=)")
_FACE = lexeme(rf"{_NONTERMINAL}|\[([^][()#]*)\]")
_END_OF_BODY = lexeme(r"[|#]|\Z")
_FRAME = Frame(
    directives=("%plane-grammar", "%start"),
    listing=lexeme(rf"%(start)((?:[\s,]++(?:{_NAME}))*+){LINE_END.pattern}"),
    skipped=header("(?:%plane-grammar)?"),
    name=_NAME,
    read_name=lambda name: unquote(name) if name[0] == '"' else name,  # ' is a prime here
    example="A(1 2 3) -> [1 2 3] | [1 2 4] B(2 3 1 4)",
)


def write(starts: Starts, rules: Sequence[PlaneRule]) -> str:
    """One rule on a line."""
    lines = []
    for head, body in rules:
        boundary, faces = faces_of_body(body)
        lines.append(" ".join([_face(Face(head.name, boundary)), "->", *map(_face, faces)]))
    return _FRAME.write(starts, [head for head, _ in rules], lambda s: _spelt(s.name), lines)


def _spelt(name: str) -> str:
    return name if re.fullmatch(_BARE, name) else json.dumps(name)


def _face(face: Face) -> str:
    walk = " ".join(f"{s[0]}:{s[1]}" if isinstance(s, tuple) else str(s) for s in face.walk)
    return f"[{walk}]" if face.label is None else f"{_spelt(face.label)}({walk})"


def read(text: str) -> tuple[Starts, list[PlaneRule]]:
    check_text(text)
    lines = [line.lstrip("\ufeff") for line in text.splitlines()]
    starts, _, spelt = _FRAME.read(lines, alternatives(_head, _body))
    with Numbered(spelt) as numbered:
        rules = [rule_of(name, boundary, faces) for (name, boundary), faces in numbered]
    return tuple(Nonterminal(name) for _, name in starts), rules


def _head(line: Scanner) -> Head[Walk]:
    name, boundary = line.expect(_HEAD, f"a rule, such as {_FRAME.example}").groups()
    return _FRAME.read_name(name), _walk(boundary)


def _body(line: Scanner) -> list[Face]:
    faces = []
    while not line.sees(_END_OF_BODY):
        name, hole, face = line.expect(_FACE, "a face, such as [1 2 3] or A(1 2 3)").groups()
        faces.append(Face(_FRAME.read_name(name), _walk(hole)) if name else Face(None, _walk(face)))
    if not faces:
        raise InputError("a right side has no face")
    return faces


def _walk(text: str) -> Walk:
    steps: list[Step] = []
    for step in ":".join(map(str.strip, text.split(":"))).replace(",", " ").split():
        vertex, colon, edge = step.partition(":")
        steps.append((vertex, edge) if colon else vertex)
    if len(steps) < 2:
        raise InputError(f"a face has two or more vertices, with spaces between, not {text!r:.40}")
    return tuple(steps)
