"""The graph walks against the transitive closure."""

import random

from distlearn.graphs import components, reachable, strong_components

NODES = range(7)


def closure(edges):
    pairs = {*edges, *((node, node) for node in NODES)}
    for middle in NODES:
        pairs |= {(u, v) for u in NODES for v in NODES if {(u, middle), (middle, v)} <= pairs}
    return pairs


def test_components_are_the_classes_of_the_closure():
    rng = random.Random(0)
    for _ in range(40):
        groups = [rng.sample(NODES, rng.randint(1, 3)) for _ in range(4)]
        joined = closure((u, v) for group in groups for u in group for v in group)
        expected = {tuple(v for v in NODES if (u, v) in joined) for each in groups for u in each}
        assert sorted(tuple(sorted(each)) for each in components(groups)) == sorted(expected)


def test_strong_components_come_after_all_that_they_lead_to():
    rng = random.Random(0)
    for _ in range(40):
        graph = {node: rng.sample(NODES, rng.randint(0, 2)) for node in NODES}
        leads = closure((u, v) for u in NODES for v in graph[u])
        assert sorted(reachable([0, 0], graph.get)) == [v for v in NODES if (0, v) in leads]
        found = list(strong_components(NODES, graph.get))
        assert sorted(node for each in found for node in each) == list(NODES)
        place = {node: at for at, each in enumerate(found) for node in each}
        for u, v in leads:
            assert place[u] == place[v] if (v, u) in leads else place[u] > place[v]
