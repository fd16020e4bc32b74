"""Sentential forms and rules (Eyraud, Janodet and Oates 2012, section 4)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.plane.maps import Map, boundary_of, face_of, rooted


class Form(NamedTuple):
    """A rooted map whose outer face is a simple cycle. Its holes are faces yet to be replaced."""

    darts: Map
    anchors: tuple[int, ...] = ()
    """For each hole, the dart on which the root of its filling will lie."""
    labels: tuple[Nonterminal, ...] = ()

    @property
    def rank(self) -> int:
        """The length of its boundary."""
        return len(face_of(self.darts, 1))

    @property
    def inner_edges(self) -> int:
        """What it adds to the size of a graph whose face it replaces."""
        return len(self.darts) // 2 - self.rank

    @property
    def is_unit(self) -> bool:
        """Whether it is one hole and nothing else, so that it can only rename and turn."""
        return len(self.anchors) == 1 and not self.inner_edges


class PlaneRule(NamedTuple):
    """A face labelled `head` may be replaced by the body, whose root goes on the face's anchor."""

    head: Nonterminal
    body: Form


def form_of(following: Sequence[int], root: int, holes: Iterable[tuple[int, Nonterminal]]) -> Form:
    """The canonical form, in which isomorphism is equality."""
    darts, number = rooted(following, root)
    ordered = sorted([(number[anchor], label) for anchor, label in holes])
    return Form(darts, tuple([hole[0] for hole in ordered]), tuple([hole[1] for hole in ordered]))


def polygon(rank: int) -> Map:
    """A cycle with nothing inside."""
    following = [(dart + (-2 if dart & 1 else 2)) % (2 * rank) for dart in range(2 * rank)]
    return rooted(following, 0)[0]


def handle(label: Nonterminal, rank: int) -> Form:
    """The nonterminal alone, from which its derivations start."""
    return Form(polygon(rank), (0,), (label,))


def fill(following: list[int], anchor: int, pattern: Map) -> list[int]:
    """Glue a pattern into a face, in place. The result says where each of its darts went."""
    place = list(range(len(following), len(following) + len(pattern)))
    boundary = boundary_of(pattern)
    for own, theirs in zip(boundary, face_of(following, anchor), strict=True):
        place[own] = theirs
    following += [place[after] for after in pattern]  # the copy of the boundary is never reached
    for dart in boundary:
        following[place[dart]] = place[pattern[dart]]
    return place


def filled(darts: Map, anchors: Iterable[int], patterns: Iterable[Map]) -> Map:
    """The map with a pattern in each of these faces."""
    following = list(darts)
    for anchor, pattern in zip(anchors, patterns, strict=True):
        fill(following, anchor, pattern)
    return rooted(following, 0)[0]


def replaced(form: Form, bodies: Sequence[Form | None]) -> Form:
    """Replace each hole by its body. Where that is None, the hole stays."""
    following = list(form.darts)
    holes = []
    for anchor, label, body in zip(form.anchors, form.labels, bodies, strict=True):
        if body is None:
            holes.append((anchor, label))
        else:
            place = fill(following, anchor, body.darts)
            holes += zip(map(place.__getitem__, body.anchors), body.labels, strict=True)
    return form_of(following, 0, holes)


def ranks_of(rules: Iterable[PlaneRule]) -> Mapping[Nonterminal, int]:
    """The number of edges round each nonterminal, which must be the same wherever it occurs."""
    ranks: dict[Nonterminal, int] = {}
    for head, body in rules:
        for anchor, label in zip((1, *body.anchors), (head, *body.labels), strict=True):
            rank = len(face_of(body.darts, anchor))
            if ranks.setdefault(label, rank) != rank:
                cause = f"{label.name!r} has {ranks[label]} vertices in one place and {rank}"
                raise InputError(f"{cause} in another")
    return ranks
