"""The substitution graph learner for plane graphs.

Eyraud, Janodet and Oates 2012, "Learning substitutable binary plane graph grammars", PMLR 21:
Definition 14 and Algorithm 1. A graph is its faces, and a face is the closed walk that has it on
the left.

Two and three parallel edges give any number of them:

>>> two = PlaneGraph.from_faces([(2, "a"), (1, "b")], [[(1, "a"), (2, "b")]])
>>> three = PlaneGraph.from_faces(
...     [(2, "a"), (1, "c")], [[(1, "a"), (2, "b")], [(1, "b"), (2, "c")]]
... )
>>> [(G.vertex_count, G.edge_count) for G in build([two, three], 8).examples(5)]
[(2, 2), (2, 3), (2, 4), (2, 5)]
"""

import json
from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from distlearn.plane.face_lists import Name, arcs_of
from distlearn.plane.grammar import PlaneGrammar
from distlearn.plane.graph import PlaneGraph
from distlearn.spec.loops import from_text
from distlearn.spec.notation import sharing, table

PAPER_CONSULTED = True


class Dart(NamedTuple):
    """An edge, walked one way."""

    tail: Name
    head: Name
    # Mended: the paper's graphs are simple, but gluing can make parallel edges, which need names.
    name: Name

    def reverse(self) -> "Dart":
        return Dart(self.head, self.tail, self.name)


Walk: TypeAlias = tuple[Dart, ...]
Faces: TypeAlias = frozenset[Walk]
Production: TypeAlias = tuple[str, Walk, tuple[tuple[str | None, Walk], ...]]
"""A head, its boundary, and the faces that replace it. Each has a nonterminal, or is terminal."""


def faces_of(G: PlaneGraph) -> tuple[Walk, Faces]:
    """The outer face, and the inner ones."""
    first, others = G.face_lists()
    outer, *inner = (
        tuple(Dart(tail, head, name or "") for tail, head, name in arcs_of(walk))
        for walk in (first, *others)
    )
    return outer, frozenset(inner)


def boundaries(F: Faces) -> dict[Name, Walk]:
    """The walk round these faces from each of its vertices, or none if it is no simple cycle."""
    darts = {d for face in F for d in face}
    rim = [d for d in darts if d.reverse() not in darts]
    leaving = {d.tail: d for d in rim}
    walk = rim[:1]
    while len(walk) < len(rim):
        walk.append(leaving[walk[-1].head])
    is_simple = len({d.tail for d in walk}) == len(rim)
    return {d.tail: (*walk[i:], *walk[:i]) for i, d in enumerate(walk) if is_simple}


def patterns(inner: Faces, longest: int) -> dict[Faces, dict[Name, Walk]]:
    """The subgraphs of a graph, each with its boundaries."""
    # Mended: the paper takes any contiguous faces, whose outline need not be a face. We take those
    # inside one simple cycle, and bound its length so that there are polynomially many.
    subsets = (frozenset(F) for n in range(len(inner)) for F in combinations(inner, n + 1))
    return {F: walks for F in subsets if 0 < len(walks := boundaries(F)) <= longest}


def shape(outer: Walk, inner: Iterable[Walk], root: Dart) -> Hashable:
    """Equal for two graphs exactly if a plane isomorphism takes one root to the other."""
    after = {d: e for face in (outer, *inner) for d, e in pairwise((*face, face[0]))}
    order = [root]
    for d in order:
        order += [e for e in dict.fromkeys([after[d], d.reverse()]) if e not in order]
    return tuple((order.index(after[d]), order.index(d.reverse()), d in outer) for d in order)


def pattern(F: Faces, boundary: Walk) -> Hashable:
    """What lies inside the boundary, rooted at its first dart."""
    # Mended: the paper's components forget how the boundaries of their members align, so that its
    # rules can glue a pattern in a wrong rotation. Patterns and contexts are rooted here.
    return shape(tuple(d.reverse() for d in reversed(boundary)), F, boundary[0])


def build(LS: Collection[PlaneGraph], longest: int) -> PlaneGrammar:
    """Algorithm 1, for patterns whose boundary has at most `longest` edges."""
    graphs = [(outer, inner, patterns(inner, longest)) for outer, inner in map(faces_of, LS)]
    # Definition 14. The context of a pattern is its graph, with one face in the pattern's place.
    cuts = [
        (shape(outer, [*(inner - F), walk], walk[0]), pattern(F, walk))
        for outer, inner, V in graphs
        for F in V
        for walk in V[F].values()
    ]
    components = sorted(sharing(table(cuts)), key=lambda C: min(map(repr, C)))
    Nt = {G: f"N{i}" for i, C in enumerate(components) for G in C}
    A: set[str] = set()
    P: set[Production] = set()
    for _, inner, V in graphs:
        N = {F: {v: Nt[pattern(F, walk)] for v, walk in V[F].items()} for F in V}
        A |= set(N.get(inner, {}).values())
        rooted = [(F, v, walk) for F in V for v, walk in V[F].items()]
        for F, v, walk in rooted:
            if len(F) == 1:
                P.add((N[F][v], walk, tuple((None, face) for face in F)))
            # Mended: the paper's concatenation cannot join two triangles. Any two patterns that
            # make up F split it here. Algorithm 1 leaves their anchors b and c undefined: both are
            # the first vertex on F's boundary that the two share.
            for halves in [(F1, F - F1) for F1 in V if F1 < F and F - F1 in V]:
                b = next(d.tail for d in walk if all(d.tail in V[half] for half in halves))
                P.add((N[F][v], walk, tuple((N[half][b], V[half][b]) for half in halves)))
    return grammar(A, P)


def grammar(A: set[str], P: set[Production]) -> PlaneGrammar:
    """The axioms and rules as a `PlaneGrammar`, in which every nonterminal must have a rule.

    A pattern has none if all its splits are too long.
    """
    while True:
        heads = {N for N, _, _ in P}
        unusable = {(N, w, body) for N, w, body in P if any(B and B not in heads for B, _ in body)}
        if not unusable:
            break
        P = P - unusable

    def steps(walk: Walk) -> list[tuple[Name, Name]]:
        return [(d.tail, d.name) for d in walk]

    rules = [
        {
            "head": N,
            "boundary": steps(walk),
            "body": [{"face": steps(face), **({"n": B} if B else {})} for B, face in body],
        }
        for N, walk, body in sorted(P, key=repr)
    ]
    return PlaneGrammar.from_json(json.dumps({"starts": sorted(A & heads), "rules": rules}))


def hypotheses(text: Iterable[PlaneGraph], longest: int) -> Iterator[PlaneGrammar]:
    """The grammar after each graph."""
    # Reconstructed: the paper gives no loop. This is that of SGL.
    return from_text(lambda LS: build(LS, longest), text)
