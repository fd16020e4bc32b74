"""Plane grammars as text: `A(1 2 3) -> [1 2 3] | [1 2 4] A(2 3 1 4)`, in the paper's notation."""

import json
import re
from collections.abc import Sequence

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.plane.face_lists import Step, Walk
from distlearn.plane.forms import PlaneRule
from distlearn.plane.rule_faces import Face, faces_of_body, rule_of
from distlearn.text.json_data import load
from distlearn.text.json_fields import is_name
from distlearn.text.lines import check_text

DIRECTIVE = "%plane-grammar"
_BARE = r"[\w'\u0300-\u036f]++"
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_NAME = f"{_BARE}|{_QUOTED}"
_LEXEME = re.compile(
    rf"(?P<label>{_NAME})\s*\((?P<hole>[^][()#]*)\)|\[(?P<face>[^][()#]*)\]"
    r"|(?P<arrow>->|→|::=)|(?P<bar>\|)|(?P<comment>#.*)|\S+"
)
_STARTS = re.compile(rf"%start((?:[\s,]++(?:{_NAME}))*+)\s*(?:#.*)?")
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
    starts: list[Nonterminal] | None = None
    rules: list[PlaneRule] = []
    head = None
    for number, line in enumerate(text.splitlines(), start=1):
        line = line.lstrip("\ufeff").strip()
        try:
            if named := _STARTS.fullmatch(line):
                names = map(_name, re.findall(_NAME, named[1]))
                starts = [*(starts or ()), *map(Nonterminal, names)]
            elif line.partition("#")[0].strip() not in ("", DIRECTIVE):
                head, bodies = _line(line, head)
                rules += (rule_of(head[0], head[1], faces) for faces in bodies)
        except InputError as error:
            raise InputError(error.cause, number) from None
    if starts is None and not rules:
        raise InputError(f"the grammar has no rules, such as {_EXAMPLE}")
    return (rules[0].head,) if starts is None else tuple(starts), rules


def _line(line: str, head: tuple[str, Walk] | None) -> tuple[tuple[str, Walk], list[list[Face]]]:
    """A line that starts with a bar gives the last head more bodies."""
    lexemes = [each for each in _LEXEME.finditer(line) if each.lastgroup != "comment"]
    kinds = [each.lastgroup for each in lexemes]
    if kinds[:2] == ["hole", "arrow"]:
        head = _name(lexemes[0]["label"]), _walk(lexemes[0]["hole"])
    elif head is None or kinds[0] != "bar":
        raise InputError(f"expected a rule, such as {_EXAMPLE}")
    bodies: list[list[Face]] = [[]]
    for lexeme in lexemes[1 if kinds[0] == "bar" else 2 :]:
        if lexeme.lastgroup == "bar":
            bodies.append([])
        elif lexeme.lastgroup == "hole":
            bodies[-1].append(Face(_name(lexeme["label"]), _walk(lexeme["hole"])))
        elif lexeme.lastgroup == "face":
            bodies[-1].append(Face(None, _walk(lexeme["face"])))
        else:
            raise InputError(f"expected a face, such as [1 2 3] or A(1 2 3), not {lexeme[0]!r:.40}")
    if not all(bodies):
        raise InputError("a right side has no face")
    return head, bodies


def _name(spelling: str) -> str:
    name = load(spelling) if spelling.startswith('"') else spelling
    if not is_name(name):
        raise InputError(f"{spelling!r:.40} is not a name")
    return str(name)


def _walk(text: str) -> Walk:
    steps: list[Step] = []
    for step in ":".join(map(str.strip, text.split(":"))).replace(",", " ").split():
        vertex, colon, edge = step.partition(":")
        steps.append((vertex, edge) if colon else vertex)
    if len(steps) < 2:
        raise InputError(f"a face has two or more vertices, with spaces between, not {text!r:.40}")
    return tuple(steps)
