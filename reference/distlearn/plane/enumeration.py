"""The graphs of a grammar, by their number of edges."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import TypeAlias

from distlearn.errors import LimitError
from distlearn.graphs import reachable
from distlearn.languages.nonterminal import Nonterminal
from distlearn.plane.forms import Form, PlaneRule, bodies_by_head, filled, handle, replaced
from distlearn.plane.least import least_places, least_yields, useful_rules
from distlearn.plane.maps import Map, canonical
from distlearn.progress import Progress, counting

Layers: TypeAlias = dict[int, set[Map]]
"""A nonterminal's patterns, by their number of inner edges."""


def maps_by_size(
    starts: Sequence[Nonterminal],
    rules: Sequence[PlaneRule],
    up_to: int,
    max_words: int,
    progress: Progress,
) -> Iterator[set[Map]]:
    """The canonical forms of each size in turn. No pattern is made before a graph needs it."""
    rules = useful_rules(starts, rules)
    places = least_places(starts, rules, least_yields(rules))
    bodies = _without_unit_rules(rules, places)
    layers: dict[Nonterminal, Layers] = {head: {} for head in places}
    widest = max((len(body.labels) for _, body in rules), default=0)
    largest = max((body.inner_edges for _, body in rules), default=0)
    deepest = max((place.size for place in places.values()), default=0)
    reached = 0
    for size in range(up_to + 1):
        if size > deepest + largest + widest * reached:
            return  # no rule can make so large a pattern from those that there are
        candidates = 0
        # Within one size, a nonterminal with a larger context has smaller patterns.
        for head in reversed(places):
            inner = size - places[head].size
            for body, own in bodies[head]:
                for choice in _choices([layers[label] for label in body.labels], inner - own):
                    candidates += prod(map(len, choice))
                    if candidates > max_words:
                        cause = f"there are too many candidates for graphs of {size} edges"
                        raise LimitError(cause, max_words, "max_words")
                    layers[head].setdefault(inner, set()).update(
                        filled(body.darts, body.anchors, patterns)
                        for patterns in counting(product(*choice), "listing graphs", progress)
                    )
                    reached = max(reached, inner)
        whole = (
            layers[each].get(size - places[each].size, ()) for each in starts if each in places
        )
        yield {canonical(pattern) for layer in whole for pattern in layer}


def _without_unit_rules(
    rules: Sequence[PlaneRule], heads: Iterable[Nonterminal]
) -> Mapping[Nonterminal, list[tuple[Form, int]]]:
    """Each head's other bodies, turned as its unit rules allow, with their inner edges."""
    bodies = bodies_by_head(rules)

    def one_step(form: Form) -> Iterator[Form]:
        return (replaced(form, [body]) for body in (bodies[form.labels[0]] if form.is_unit else ()))

    forms = {head: reachable([handle(head, bodies[head][0].rank)], one_step) for head in heads}
    return {
        head: [(form, form.inner_edges) for form in own if not form.is_unit]
        for head, own in forms.items()
    }


def _choices(holes: Sequence[Layers], total: int) -> list[tuple[set[Map], ...]]:
    """One layer for each hole, in every way that makes the total."""
    partial: list[tuple[int, tuple[set[Map], ...]]] = [(total, ())]
    for at, layers in enumerate(holes, start=1):
        partial = [
            (left - size, (*chosen, layers[size]))
            for left, chosen in partial
            for size in (layers if at < len(holes) else (left,))
            if size <= left and size in layers
        ]
    return [chosen for left, chosen in partial if left == 0]
