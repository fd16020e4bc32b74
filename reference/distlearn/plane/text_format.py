"""Plane grammars as text: `A(1 2 3) -> [1 2 3] | [1 2 4] A(2 3 1 4)`, in the paper's notation."""

import json
import re
from collections.abc import Sequence

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.plane.face_lists import Step, Walk
from distlearn.plane.forms import PlaneRule
from distlearn.plane.rule_faces import Face, faces_of_body, rule_of
from distlearn.text.frame import Frame
from distlearn.text.lines import Numbered, check_text
from distlearn.text.notation import LINE_END
from distlearn.text.quoted_tokens import unquote
from distlearn.text.scanner import Scanner, lexeme

DIRECTIVE = "%plane-grammar"
_BARE = r"[\w'\u0300-\u036f]++"
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_NAME = f"{_BARE}|{_QUOTED}"
_NONTERMINAL = rf"({_NAME})\s*\(([^][()#]*)\)"
_HEAD = lexeme(rf"{_NONTERMINAL}\s*+(?:->|→|::=)")
_FACE = lexeme(rf"{_NONTERMINAL}|\[([^][()#]*)\]")
_END_OF_BODY = lexeme(r"[|#]|\Z")
_STARTS = lexeme(rf"%start((?:[\s,]++(?:{_NAME}))*+){LINE_END.pattern}")
_EXAMPLE = "A(1 2 3) -> [1 2 3] | [1 2 4] B(2 3 1 4)"


def write(starts: Starts, rules: Sequence[PlaneRule]) -> str:
    """One rule on a line."""
    lines = [DIRECTIVE]
    if not rules or starts != (rules[0].head,):
        lines.append(" ".join(["%start", *(_spelt(start.name) for start in starts)]))
    for head, body in rules:
        boundary, faces = faces_of_body(body)
        lines.append(" ".join([_face(Face(head.name, boundary)), "->", *map(_face, faces)]))
    return "\n".join([*lines, ""])


def _spelt(name: str) -> str:
    return name if re.fullmatch(_BARE, name) else json.dumps(name)


def _face(face: Face) -> str:
    walk = " ".join(f"{s[0]}:{s[1]}" if isinstance(s, tuple) else str(s) for s in face.walk)
    return f"[{walk}]" if face.label is None else f"{_spelt(face.label)}({walk})"


def read(text: str) -> tuple[Starts, list[PlaneRule]]:
    """Without a `%start` line, the first head is the start symbol."""
    check_text(text)
    lines = [line.lstrip("\ufeff") for line in text.splitlines()]
    starts, alternatives = Frame(DIRECTIVE, _STARTS, _NAME, _head, _body).read(lines)
    if starts is None and not alternatives:
        raise InputError(f"the grammar has no rules, such as {_EXAMPLE}")
    with Numbered(alternatives) as numbered:
        rules = [rule_of(name, boundary, faces) for (name, boundary), faces in numbered]
    if starts is None:
        return (rules[0].head,), rules
    with Numbered(starts) as spellings:
        return tuple(Nonterminal(_name(each)) for each in spellings), rules


def _head(line: Scanner) -> tuple[str, Walk]:
    name, boundary = line.expect(_HEAD, f"a rule, such as {_EXAMPLE}").groups()
    return _name(name), _walk(boundary)


def _body(line: Scanner) -> list[Face]:
    faces = []
    while not line.sees(_END_OF_BODY):
        name, hole, face = line.expect(_FACE, "a face, such as [1 2 3] or A(1 2 3)").groups()
        faces.append(Face(_name(name), _walk(hole)) if name else Face(None, _walk(face)))
    if not faces:
        raise InputError("a right side has no face")
    return faces


def _name(spelling: str) -> str:
    return unquote(spelling) if spelling.startswith('"') else spelling


def _walk(text: str) -> Walk:
    steps: list[Step] = []
    for step in ":".join(map(str.strip, text.split(":"))).replace(",", " ").split():
        vertex, colon, edge = step.partition(":")
        steps.append((vertex, edge) if colon else vertex)
    if len(steps) < 2:
        raise InputError(f"a face has two or more vertices, with spaces between, not {text!r:.40}")
    return tuple(steps)
