"""A rule of a plane grammar as face lists, which both its text and its JSON spell."""

from collections.abc import Sequence
from typing import NamedTuple

from distlearn.languages.nonterminal import Nonterminal
from distlearn.plane.face_lists import Walk, arcs_of, map_of, walks_of
from distlearn.plane.forms import Form, PlaneRule
from distlearn.plane.maps import boundary_of, face_of, faces_of
from distlearn.plane.validation import checked_rule
from distlearn.text.json_data import Json


class Face(NamedTuple):
    """A nonterminal, anchored at the first vertex of the walk, or with no label a terminal face."""

    label: str | None
    walk: Sequence[Json]


def rule_of(head: str, boundary: Sequence[Json], faces: Sequence[Face]) -> PlaneRule:
    """The faces must cover the inside of the boundary, and all walks go anticlockwise."""
    first, *others = [(end, start, name) for start, end, name in arcs_of(boundary)]
    darts, anchors = map_of([[first, *reversed(others)], *(arcs_of(walk) for _, walk in faces)])
    holes = {
        anchor: Nonterminal(label)
        for anchor, (label, _) in zip(anchors[1:], faces, strict=True)
        if label is not None
    }
    body = Form(tuple(darts), tuple(holes), tuple(holes.values()))
    return checked_rule(PlaneRule(Nonterminal(head), body))


def faces_of_body(body: Form) -> tuple[Walk, list[Face]]:
    """The boundary and the faces that `rule_of` takes."""
    darts = body.darts
    holes = [face_of(darts, anchor) for anchor in body.anchors]
    labelled = {dart for hole in holes for dart in hole}
    terminal = [face for face in faces_of(darts)[1:] if face[0] not in labelled]
    boundary, *walks = walks_of(darts, [boundary_of(darts), *terminal, *holes])
    labels = [*(None for _ in terminal), *(label.name for label in body.labels)]
    return boundary, list(map(Face, labels, walks))
