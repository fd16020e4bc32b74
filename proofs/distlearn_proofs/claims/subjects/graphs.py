"""Plane graph languages (Eyraud, Janodet and Oates 2012)."""

from collections.abc import Collection, Iterable, Iterator
from typing import cast

from distlearn import PlaneGrammar, PlaneGraph, Progress, Settings, substitutable_build
from distlearn.formalisms.plane import PlaneContext, PlanePatterns
from distlearn.options import CLASS_DEFAULTS
from distlearn.plane.maps import Map, rotations
from distlearn_proofs.claims.stating.checks import equals, substitutable, within
from distlearn_proofs.claims.stating.claim import Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.given import Checkable, Given, named, window
from distlearn_proofs.claims.stating.learning import identified, learned
from distlearn_proofs.claims.stating.logic import all_of, fails, for_each
from distlearn_proofs.claims.stating.sources import DERIVED, GROWTH, MISPRINT, TEMPTING, lecture

_PAPER, _LECTURE = "Eyraud, Janodet and Oates 2012", lecture("plane graphs")
_INSIDE = "bundles thick-triangles flagged-bundles spirals"
_SQUARE = Given(
    "{a square with one diagonal}",
    lambda _: [PlaneGraph.from_faces([1, 4, 3, 2], [[1, 2, 3], [1, 3, 4]])],
)


class _Unrooted(PlanePatterns):
    """A component holds patterns, and not how their boundaries align."""

    def shared_contexts(self, sample: Collection[Map]) -> Iterator[tuple[PlaneContext, list[Map]]]:
        for context, parts in super().shared_contexts(sample):
            yield context, [each for part in parts for each in rotations(part)]


def _forgetting_rotation(graphs: Iterable[object]) -> Checkable:
    build = substitutable_build(lambda *_: _Unrooted(CLASS_DEFAULTS["boundary"]))
    return cast(Checkable, build(cast(list[PlaneGraph], list(graphs)), Settings(literal=True)))


def _is_mirror_apart(_: Progress) -> list[bool]:
    graph = PlaneGraph.from_faces([1, 3, 5, 4, 2], [[1, 2, 4, 3], [3, 4, 5, 3, 6]])
    renamed = PlaneGraph.from_faces(list("cedba"), [list("cfcde"), list("abdc")])
    return [graph == renamed, graph == graph.mirror()]


SUBJECT: Subject = Subject(
    "graphs",
    "Plane graphs",
    (
        Claim(
            "isomorphism-keeps-orientation",
            "The graph with faces [1243] and [34536] is isomorphic to itself renamed, and not to "
            "its mirror image.",
            f"{_PAPER}; {_LECTURE}",
            equals(
                Given(
                    "whether that graph equals its renaming, and its mirror image", _is_mirror_apart
                ),
                [True, False],
            ),
        ),
        Claim(
            "four-graph-languages-are-substitutable",
            "In bundles, thick triangles, flagged bundles and spirals, patterns that share a "
            "context share all.",
            f"{DERIVED}, from the definition in {_LECTURE}",
            all_of(
                *(
                    substitutable(named(name), size)
                    for name, size in zip(_INSIDE.split(), (6, 6, 7, 12), strict=True)
                )
            ),
        ),
        Claim(
            "the-example-grammar-is-not-substitutable",
            "The language of the paper's example grammar is not substitutable, nor does the paper "
            "say so.",
            f"{DERIVED}, on Figure 3 of {_PAPER}",
            fails(substitutable(named("arcades"), 11)),
        ),
        Claim(
            "two-triangles-join-along-an-edge",
            "Once any path may split a pattern, the learner derives a square with one diagonal "
            "from its two triangles.",
            f"{DERIVED}, mending Definition 3 of {_PAPER}",
            equals(
                learned(_SQUARE, "plane-substitutable", literal=True)
                .of_type(PlaneGrammar)
                .then(
                    "the edges in each graph of size 5 or less",
                    lambda it: [each.edge_count for each in it.examples(5)],
                ),
                [5],
            ),
        ),
        false(
            "components-may-forget-rotation",
            "A component of patterns need not record how their boundaries align: the hypothesis "
            "stays inside a substitutable target.",
            f"{TEMPTING}. Algorithm 1 of {_PAPER} leaves the alignment undefined",
            within(
                window("spirals", 8).then(
                    "the grammar, with patterns glued in any rotation,", _forgetting_rotation
                ),
                named("spirals"),
                10,
            ),
            "substitutable-graph-languages-are-identified",
            "For the spirals, it derives a graph that is none: $word.",
        ),
        Claim(
            "substitutable-graph-languages-are-identified",
            "With patterns and contexts rooted at an edge, positive examples identify a "
            "substitutable plane graph language.",
            f"{_PAPER}, Theorem 21; {_LECTURE}",
            for_each(
                lambda name: identified(name, "plane-substitutable", 10),
                L=_INSIDE,
            ),
        ),
    ),
    (
        Cited(
            "Isomorphism of plane graphs, and of a pattern with a part of one, is decidable in "
            "polynomial time.",
            _LECTURE,
            GROWTH,
        ),
        Cited(
            "Concatenation, as defined, drops the ends of the shared path and cannot join two "
            "triangles.",
            f"{_PAPER}, Definition 3",
            MISPRINT,
        ),
        Cited(
            "A graph can have exponentially many patterns, so the learner is not efficient.",
            f"{_PAPER}; {_LECTURE}",
            GROWTH,
        ),
    ),
)
