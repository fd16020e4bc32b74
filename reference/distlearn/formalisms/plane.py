"""Plane graphs, cut along simple cycles (Eyraud, Janodet and Oates 2012, sections 3 and 5).

Patterns and contexts are rooted at a dart of the cycle, so there is one way to glue them.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from distlearn.formalisms.cutting import Cutting
from distlearn.formalisms.formalism import Decomposition, Productions
from distlearn.formalisms.plane_size import check_size
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.plane.cycles import simple_cycles, split_polygon, splits
from distlearn.plane.face_lists import walks_of
from distlearn.plane.forms import Form, PlaneRule, fill, filled, polygon
from distlearn.plane.grammar import PlaneGrammar
from distlearn.plane.graph import PlaneGraph
from distlearn.plane.least import useful_rules
from distlearn.plane.maps import (
    Cycle,
    Map,
    boundary_of,
    canonical,
    emptied,
    face_of,
    faces_of,
    inside,
    likely_roots,
    rooted,
    rotations,
    turned,
)
from distlearn.plane.tidy import renamed, tidy
from distlearn.progress import Progress, counting, silent
from distlearn.settings import Settings

Operation: TypeAlias = tuple[Map, tuple[int, ...]]
"""A rule's body, and the anchors of its holes."""


class PlaneContext(NamedTuple):
    """A map with the hole on the left of dart 0."""

    darts: Map
    outer: int
    """The least dart of the outer face."""


def _context(emptied_map: Sequence[int], root: int, outer: Cycle) -> PlaneContext:
    darts, number = rooted(emptied_map, root)
    return PlaneContext(darts, min(map(number.__getitem__, outer)))


class PlanePatterns(Cutting[PlaneGraph, Map, PlaneContext, Operation, PlaneGrammar]):
    """A part is what a simple cycle of at most `boundary` edges encloses, as a rooted map.

    A whole graph fits the empty context at each of its roots, so all of them share a class, and
    nothing depends on the one that `part_of` picks.
    """

    def __init__(self, boundary: int, progress: Progress = silent) -> None:
        self.boundary = boundary
        self._progress = progress
        self._split_polygon = cache(split_polygon)
        self._rootings: dict[Map, tuple[list[Map], int]] = {}

    def _rotations(self, pattern: Map) -> list[Map]:
        """The pattern at each of its roots. They are computed once for all those roots."""
        if pattern not in self._rootings:
            every = rotations(pattern)
            self._rootings.update((each, (every, at)) for at, each in enumerate(every))
        every, at = self._rootings[pattern]
        return every[at:] + every[:at]

    def part_of(self, example: PlaneGraph) -> Map:
        return example.darts

    def example_of(self, part: Map) -> PlaneGraph:
        return PlaneGraph(part)

    def cuts(self, example: Map) -> Iterator[tuple[PlaneContext, Map]]:
        outer = face_of(example, 1)
        for cycle in simple_cycles(example, self.boundary):
            outside = emptied(example, cycle)
            for root, pattern in zip(cycle, self._rotations(inside(example, cycle)), strict=True):
                yield _context(outside, root, outer), pattern

    def shared_contexts(self, sample: Collection[Map]) -> Iterator[tuple[PlaneContext, list[Map]]]:
        """A context is shared at all of its roots or at none, so a few roots are tried first."""
        table: defaultdict[PlaneContext, list[tuple[Map, Cycle]]] = defaultdict(list)
        for example in counting(sample, "cutting graphs", self._progress, every=1):
            outer = face_of(example, 1)
            for cycle in simple_cycles(example, self.boundary):
                outside = emptied(example, cycle)
                for root in likely_roots(outside, cycle):
                    occurrence = example, turned(cycle, cycle.index(root))
                    table[_context(outside, root, outer)].append(occurrence)
        for (darts, outer_dart), occurrences in table.items():
            if len(occurrences) > 1:
                patterns = {inside(*occurrence) for occurrence in occurrences}
                if len(patterns) > 1:
                    outer = face_of(darts, outer_dart)
                    for root, *parts in zip(
                        face_of(darts, 0), *map(self._rotations, patterns), strict=True
                    ):
                        yield _context(darts, root, outer), parts

    def glue(self, context: PlaneContext, part: Map) -> Map:
        following = list(context.darts)
        fill(following, 0, part)
        return canonical(rooted(following, context.outer ^ 1)[0])

    def decompositions(self, part: Map) -> Iterator[Decomposition[Operation, Map]]:
        """A pattern with one face is an atom. Any other is split along a path."""
        return self._decompositions(part, lambda pattern: (0, pattern))

    def _decompositions(
        self, part: Map, rerooted: Callable[[Map], tuple[int, Map]]
    ) -> Iterator[Decomposition[Operation, Map]]:
        """`rerooted` may move the root of a child some steps along its boundary."""
        if len(faces_of(part)) == 2:
            yield (part, ()), ()
            return
        boundary = boundary_of(part)
        for left, right in splits(part, self.boundary):
            across = (len(left) + len(right) - len(boundary)) // 2
            darts, one, other = self._split_polygon(
                len(boundary), boundary.index(left[0]), len(left) - across, across
            )
            steps, first = rerooted(inside(part, left))
            more_steps, second = rerooted(inside(part, right))
            yield (darts, (one[steps], other[more_steps])), (first, second)

    def needed_decompositions(
        self, merged: Mapping[Map, Map]
    ) -> Callable[[Map], Iterable[Decomposition[Operation, Map]]]:
        """Rotating a class's patterns gives another class, so one rotation can stand for all."""

        @cache
        def rerooted(pattern: Map) -> tuple[int, Map]:
            names = [merged.get(each, each) for each in self._rotations(pattern)]
            return names.index(min(names)), min(names)

        def needed(part: Map) -> Iterator[Decomposition[Operation, Map]]:
            if (name := merged.get(part)) is not None:
                rootings = self._rotations(part)
                # If a rotation maps the class to itself, a unit rule says so, and then only one of
                # those rotations needs to be decomposed.
                same = {at: p for at, p in enumerate(rootings) if merged.get(p) == name}
                if len(same) > 1 and part == name:
                    darts = polygon(len(rootings))
                    yield (darts, (boundary_of(darts)[sorted(same)[1]],)), (part,)
                if part != min(same.values()):
                    return
            yield from self._decompositions(part, rerooted)

        return needed

    def compose(self, operation: Operation, parts: Sequence[Map]) -> Map:
        return filled(*operation, parts)

    def order(self, part: Map) -> tuple[int, str]:
        return len(part) // 2, str(part)

    def grammar(self, productions: Productions[Map, Operation]) -> PlaneGrammar:
        """The grammar, less the classes that derive nothing as their splits are too long."""
        starts, rules = _rules(productions)
        return PlaneGrammar.of_checked(*renamed(starts, useful_rules(starts, rules)))

    def tidy_grammar(self, productions: Productions[Map, Operation]) -> PlaneGrammar:
        return PlaneGrammar.of_checked(*tidy(*_rules(productions), self._progress))

    def show_part(self, part: Map) -> str:
        boundary, *faces = walks_of(part, [boundary_of(part), *faces_of(part)[1:]])
        return json.dumps({"boundary": boundary, "faces": faces})

    def show_context(self, context: PlaneContext) -> str:
        darts = context.darts
        others = [face for face in faces_of(darts) if not {0, context.outer} & set(face)]
        cycles = [face_of(darts, 0), face_of(darts, context.outer), *others]
        hole, outer, *faces = walks_of(darts, cycles)
        return json.dumps({"□": hole, "outer": outer, "faces": faces}, ensure_ascii=False)

    def check_size(self, sample: Collection[Map], settings: Settings) -> None:
        check_size(sample, self.boundary, settings)


def _rules(productions: Productions[Map, Operation]) -> tuple[Starts, list[PlaneRule]]:
    names = [Nonterminal(str(number)) for number in range(len(productions.names))]
    rules = []
    for head, bodies in zip(names, productions.bodies, strict=True):
        for (darts, anchors), children in bodies:
            labels = tuple([names[child] for child in children])
            step = 1 if anchors[:1] <= anchors[-1:] else -1  # a form lists its holes in order
            rules.append(PlaneRule(head, Form(darts, anchors[::step], labels[::step])))
    return tuple(names[start] for start in productions.starts), rules
