"""What makes a rule well formed."""

from distlearn.errors import InputError
from distlearn.languages.nonterminal import is_nonterminal
from distlearn.plane.face_lists import check_plane
from distlearn.plane.forms import Form, PlaneRule, form_of
from distlearn.plane.maps import face_of, is_simple, tails_of


def _checked_body(body: Form) -> Form:
    """The body in canonical form. Its boundary and its holes must be different simple cycles."""
    darts, anchors, labels = body
    check_plane(darts)
    if len(anchors) != len(labels) or not all(anchor in range(len(darts)) for anchor in anchors):
        raise InputError("each label of a body needs an anchor, which is one of its darts")
    tails = tails_of(darts)
    faces = [face_of(darts, anchor) for anchor in (1, *anchors)]
    if not all(is_simple(face, tails) for face in faces):
        raise InputError("the face of a nonterminal repeats no vertex and no edge")
    if len(set(map(min, faces))) < len(faces):
        raise InputError("a face has two labels")
    return form_of(darts, 0, zip(anchors, labels, strict=True))


def checked_rule(rule: PlaneRule) -> PlaneRule:
    """The rule in canonical form, or else an `InputError`."""
    if not (
        isinstance(rule, PlaneRule)
        and isinstance(rule.body, Form)
        and all(map(is_nonterminal, (rule.head, *rule.body.labels)))
    ):
        raise InputError(f"not a PlaneRule with named Nonterminals and a Form: {rule!r:.60}")
    return PlaneRule(rule.head, _checked_body(rule.body))
