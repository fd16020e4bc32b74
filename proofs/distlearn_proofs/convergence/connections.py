"""Connected components of a graph whose edges are unknowns."""

import heapq
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import combinations
from typing import Generic, TypeVar

from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal

Node = TypeVar("Node", bound=Hashable)


class Connections(Generic[Node]):
    """Which nodes are connected, as gates, by eliminating one node at a time.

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
