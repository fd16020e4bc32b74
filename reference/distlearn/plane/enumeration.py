"""The graphs of a grammar, by their number of edges."""

from collections.abc import Iterator, Sequence, Set
from itertools import product
from math import prod
from operator import attrgetter

from distlearn.graphs import grouped, reachable
from distlearn.languages.enumeration import Listing, Tally
from distlearn.languages.layers import Layers
from distlearn.languages.least import least_sizes, sizes_around
from distlearn.languages.nonterminal import Starts
from distlearn.plane.forms import Form, PlaneRule, filled, handle, replaced
from distlearn.plane.least import abstract_rules, useful_rules
from distlearn.plane.maps import Map, canonical
from distlearn.progress import Progress, counting

_BYTES_FOR_AN_EDGE, _EDGES_IN_A_STEP = 24, 2


def maps_by_size(
    starts: Starts, rules: Sequence[PlaneRule], up_to: int, max_words: int, progress: Progress
) -> Iterator[set[Map]]:
    """The canonical forms of each size in turn."""
    proper = useful_rules(starts, _without_unit_rules(useful_rules(starts, rules)))
    boundaries = {head: body.rank for head, body in proper if head in starts}
    listing = Listing(up_to, max_words, progress, "listing graphs", "graphs of {} edges")
    candidates = 0

    def compositions(body: Form, pools: Sequence[Set[Map]]) -> Iterator[Map]:
        """Gluing is slow, so the limit is on all the candidates for one size together."""
        nonlocal candidates
        listing.check(candidates := candidates + prod(map(len, pools)), size)
        for patterns in counting(product(*pools), listing.step, progress):
            yield filled(body.darts, body.anchors, patterns)

    abstract, weight = abstract_rules(proper), attrgetter("inner_edges")
    least = least_sizes(abstract, weight)
    around = sizes_around(boundaries, abstract, weight, least)
    own = grouped((head, (body, weight(body), body.labels)) for head, body in proper)
    tally = Tally(unit_bytes=_BYTES_FOR_AN_EDGE, units_in_a_step=_EDGES_IN_A_STEP)
    layers = Layers({}, own.__getitem__, compositions, least, around, tally)
    for size in layers.sizes(up_to):
        candidates = 0
        yield {
            canonical(each) for start in boundaries for each in layers.of_size(start, size, listing)
        }


def _without_unit_rules(rules: Sequence[PlaneRule]) -> list[PlaneRule]:
    """Each head gets the other bodies that its unit rules lead to, turned as those turn them."""
    bodies = grouped(rules)

    def one_step(form: Form) -> Iterator[Form]:
        return (replaced(form, [body]) for body in (bodies[form.labels[0]] if form.is_unit else ()))

    return [
        PlaneRule(head, form)
        for head, own in bodies.items()
        for form in reachable([handle(head, own[0].rank)], one_step)
        if not form.is_unit
    ]
