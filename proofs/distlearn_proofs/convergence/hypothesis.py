"""The substitutable strategy on a symbolic sample, in any formalism and with any grouping key."""

import heapq
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from graphlib import TopologicalSorter
from itertools import combinations, product
from typing import Generic, TypeVar

from distlearn.formalisms.formalism import (
    Context,
    Decomposition,
    Formalism,
    Operation,
    Part,
    Result,
)
from distlearn.formalisms.grouping import AnyGrouping
from distlearn.graphs import reachable
from distlearn.strategies.substitutable import connected_classes
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal

Node = TypeVar("Node", bound=Hashable)


class Connections(Generic[Node]):
    """The components of a graph whose edges are unknowns, found by eliminating one node at a time.

    This is Gaussian elimination with AND and OR in place of × and +. No gate depends on itself, so
    each is exact. Clauses such as "u is reached if its neighbour v is" would let a cycle support
    itself.
    """

    def __init__(self, formula: Formula, edges: Iterable[tuple[Node, Node, Literal]]) -> None:
        self._formula = formula
        graph: defaultdict[Node, dict[Node, list[Literal]]] = defaultdict(dict)

        def add(one: Node, other: Node, way: Literal) -> None:
            graph[other][one] = ways = graph[one].setdefault(other, [])
            ways.append(way)

        for edge in edges:
            add(*edge)
        nodes = list(graph)
        number = {node: place for place, node in enumerate(nodes)}
        # Each node's edges to later ones, which stand for the paths through earlier ones.
        self._later: dict[Node, dict[Node, Literal]] = {}
        queue = sorted((len(graph[node]), number[node]) for node in nodes)
        while queue:
            degree, place = heapq.heappop(queue)
            if (node := nodes[place]) not in graph or degree != len(graph[node]):
                continue
            later = {other: formula.any_of(ways) for other, ways in graph.pop(node).items()}
            self._later[node] = later
            for one, other in combinations(later, 2):
                add(one, other, formula.all_of([later[one], later[other]]))
            for other in later:
                del graph[other][node]
                heapq.heappush(queue, (len(graph[other]), number[other]))

    def spread(self, sources: Mapping[Node, Iterable[Literal]]) -> dict[Node, Literal]:
        """For each node, whether some node of its component has a true source."""
        all_of, any_of = self._formula.all_of, self._formula.any_of
        reasons = defaultdict(list, {node: list(each) for node, each in sources.items()})
        reached = {}
        for node, later in self._later.items():
            reached[node] = own = any_of(reasons.pop(node, ()))
            if own != FALSE:
                for other, edge in later.items():
                    reasons[other].append(all_of([edge, own]))
        for node, later in reversed(self._later.items()):
            if reached[node] != TRUE:
                ways = [all_of([edge, reached[other]]) for other, edge in later.items()]
                reached[node] = any_of([reached[node], *ways])
        return reached | {node: any_of(each) for node, each in reasons.items()}


class SymbolicHypothesis(Generic[Part, Context, Operation, Result]):
    """The grammar of Clark (2013, Algorithm 1): a nonterminal for each part, edges as unit rules.

    `sample` says of each example whether it is given. A *class* here is a component of the graph
    that has every edge, so it holds the component that any sample gives.
    """

    def __init__(
        self,
        formula: Formula,
        formalism: Formalism[Part, Context, Operation, Result],
        grouping: AnyGrouping,
        sample: Mapping[Part, Literal],
    ) -> None:
        self._formula, self._formalism, self._sample = formula, formalism, sample
        self._decompositions = cache(lambda part: list(formalism.decompositions(part)))
        self._uncut = set(sample)
        table: defaultdict[Hashable, list[tuple[Part, Literal]]] = defaultdict(list)
        key_of = grouping.key_in(formalism)
        for example, given in sample.items():
            formula.progress("cutting examples", len(table), None)
            for context, part in formalism.cuts(example):
                self._uncut.discard(example)
                if (key := key_of(context, part)) is not None:
                    table[key].append((part, given))
        groups = [each for each in table.values() if len({part for part, _ in each}) > 1]
        classes = connected_classes(formalism, ([part for part, _ in each] for each in groups))
        self._name_of = classes.name_of

        # A key is a node too, with an edge to each part that the sample shows to have it.
        edges: defaultdict[Part, list[tuple[Hashable, Hashable, Literal]]] = defaultdict(list)
        for group in groups:
            node = object()
            edges[self._class(group[0][0])] += [(part, node, given) for part, given in group]
        self._connections = {name: Connections(formula, own) for name, own in edges.items()}
        self._alone: Connections[Hashable] = Connections(formula, ())

        self._rules: defaultdict[Decomposition[Operation, Part], list[tuple[Part, ...]]]
        self._rules = defaultdict(list)
        for head in self._smaller_first([*sample, *self._name_of]):
            for operation, children in self._decompositions(head):
                self._rules[operation, tuple(map(self._class, children))].append((head, *children))

    def accepts(self, examples: Iterable[Part]) -> dict[Part, Literal]:
        """For each example, a literal that is true exactly if the sample's grammar generates it."""
        formula, examples = self._formula, list(examples)
        derivers: dict[Part, dict[Part, dict[Hashable, Literal]]] = {}
        for part in self._smaller_first(examples):
            derivers[part] = self._derivers(part, derivers)
        starts = dict[Hashable, Literal](self._sample.items())
        return {
            # An example with no cut, such as ε, is accepted if it is given.
            example: self._sample[example]
            if example in self._uncut
            else formula.any_of(
                formula.all_of([starts[start], derives])
                for own in derivers[example].values()
                for start, derives in own.items()
                if start in starts
            )
            for example in examples
        }

    def _derivers(
        self, part: Part, known: Mapping[Part, Mapping[Part, Mapping[Hashable, Literal]]]
    ) -> dict[Part, dict[Hashable, Literal]]:
        """For each class that can derive the part, whether each of its members does."""
        all_of = self._formula.all_of
        by_one_rule: dict[Part, defaultdict[Hashable, list[Literal]]]
        by_one_rule = defaultdict(lambda: defaultdict(list))
        for operation, pieces in self._decompositions(part):
            self._formula.progress("encoding", len(known), None)
            for names in product(*(known[piece] for piece in pieces)):
                tables = [known[piece][name] for piece, name in zip(pieces, names, strict=True)]
                for head, *children in self._rules.get((operation, names), ()):
                    body = [table[child] for table, child in zip(tables, children, strict=True)]
                    by_one_rule[self._class(head)][head].append(all_of(body))
        return {
            name: self._connections.get(name, self._alone).spread(sources)
            for name, sources in by_one_rule.items()
        }

    def _class(self, part: Part) -> Part:
        return self._name_of.get(part, part)

    def _smaller_first(self, parts: Iterable[Part]) -> Iterable[Part]:
        """The parts and all that they are composed of, each after its own pieces."""

        def pieces(part: Part) -> list[Part]:
            self._formula.progress("decomposing", 0, None)
            return [piece for _, own in self._decompositions(part) for piece in own]

        everything = sorted(reachable(parts, pieces), key=self._formalism.order)
        return TopologicalSorter({part: pieces(part) for part in everything}).static_order()
