"""Least yields, least contexts and the characteristic sample (section 5.3.2 of the paper)."""

import heapq
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from distlearn.errors import LimitError
from distlearn.graphs import reachable
from distlearn.languages.least import least_below
from distlearn.languages.nonterminal import Nonterminal
from distlearn.plane.forms import Form, PlaneRule, bodies_by_head, filled, handle, replaced
from distlearn.plane.maps import Map


class Yield(NamedTuple):
    """The fewest inner edges in a pattern of a nonterminal, and the body that gives it."""

    size: int
    body: Form


class Place(NamedTuple):
    """The fewest edges in a context of a nonterminal, and the hole of a rule that gives it."""

    size: int
    rule: PlaneRule | None
    hole: int


def least_size(body: Form, yields: Mapping[Nonterminal, Yield]) -> int:
    """The inner edges of the body's least yield."""
    return body.inner_edges + sum(yields[label].size for label in body.labels)


def least_yields(rules: Sequence[PlaneRule]) -> dict[Nonterminal, Yield]:
    """For each nonterminal that derives a pattern. It comes after those in its body."""

    def size(index: int, below: list[tuple[int, int]]) -> tuple[int, int]:
        return rules[index].body.inner_edges + sum(edges for edges, _ in below), index

    least = least_below([(head, body.labels) for head, body in rules], size)
    return {head: Yield(edges, rules[index].body) for head, (edges, index) in least.items()}


def useful_rules(starts: Iterable[Nonterminal], rules: Sequence[PlaneRule]) -> list[PlaneRule]:
    """Those that take part in the derivation of some graph."""
    yields = least_yields(rules)
    bodies = bodies_by_head(rule for rule in rules if all(map(yields.__contains__, rule[1].labels)))
    heads = reachable(starts, lambda head: (each for body in bodies[head] for each in body.labels))
    return [PlaneRule(head, body) for head in heads for body in bodies[head]]


def least_places(
    starts: Iterable[Nonterminal], rules: Sequence[PlaneRule], yields: Mapping[Nonterminal, Yield]
) -> dict[Nonterminal, Place]:
    """For the nonterminals of useful rules. Each comes after the head of its rule."""
    bodies = bodies_by_head(rules)
    places: dict[Nonterminal, Place] = {}
    offers = [(each, Place(bodies[each][0].rank, None, 0)) for each in starts if bodies[each]]
    queue = sorted((place.size, index) for index, (_, place) in enumerate(offers))
    while queue:
        head, place = offers[heapq.heappop(queue)[1]]
        if head not in places:
            places[head] = place
            for body in bodies[head]:
                whole = place.size + least_size(body, yields)
                for hole, label in enumerate(body.labels):
                    size = whole - yields[label].size
                    heapq.heappush(queue, (size, len(offers)))
                    offers.append((label, Place(size, PlaneRule(head, body), hole)))
    return places


def rule_witnesses(
    starts: Iterable[Nonterminal], rules: Sequence[PlaneRule], max_edges: int
) -> set[Map]:
    """For each rule, a least context of its head, filled with the least yield of its body."""
    rules = useful_rules(starts, rules)
    yields = least_yields(rules)
    places = least_places(starts, rules, yields)
    edges = max((places[head].size + least_size(body, yields) for head, body in rules), default=0)
    if edges > max_edges:
        cause = f"the grammar needs a graph of over {max_edges:,} edges to show one of its rules"
        raise LimitError(cause, max_edges, "max_length")
    patterns: dict[Nonterminal, Form] = {}
    for head, (_, body) in yields.items():
        patterns[head] = replaced(body, [patterns[label] for label in body.labels])
    contexts: dict[Nonterminal, Form] = {}
    for label, (_, rule, hole) in places.items():
        if rule is None:
            contexts[label] = handle(label, patterns[label].rank)
        else:
            others = [
                None if at == hole else patterns[each] for at, each in enumerate(rule[1].labels)
            ]
            contexts[label] = replaced(contexts[rule.head], [replaced(rule.body, others)])
    return {
        filled(
            contexts[head].darts,
            contexts[head].anchors,
            [replaced(body, [patterns[label] for label in body.labels]).darts],
        )
        for head, body in rules
    }
