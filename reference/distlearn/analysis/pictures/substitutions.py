"""Diagrams of substitution graphs. A context stands for the clique of the substrings in it."""

from collections.abc import Mapping, Sequence
from math import isqrt

from distlearn.analysis.pictures.diagram import GREY, PALE, Diagram, Edge, Style, label
from distlearn.graphs import components, grouped
from distlearn.words.word import Context, Word, shortlex

_HUB: Style = {"shape": "plaintext", "style": "solid", "fontcolor": GREY, "margin": 0.04}


def of_cliques(shared_contexts: Mapping[Context, Sequence[Word]]) -> Diagram:
    """Each class has its least substring on the left, then its contexts, then the others.

    Contexts that hold the same substrings are one node.
    """
    hubs = grouped((tuple(clique), (*l, "□", *r)) for (l, r), clique in shared_contexts.items())
    least = {min(each, key=shortlex) for each in components(hubs)}
    words = sorted({word for clique in hubs for word in clique}, key=shortlex)
    number = {word: place for place, word in enumerate(words)}
    nodes: list[Style] = [{"label": label(word)} for word in words]
    edges = []
    for clique, contexts in hubs.items():
        hub = len(nodes)
        nodes.append({**_HUB, "label": label(*contexts)})
        edges += [
            Edge(number[word], hub) if word in least else Edge(hub, number[word]) for word in clique
        ]
    return Diagram(
        nodes=nodes or [{**_HUB, "label": "no two substrings share a context"}],
        edges=edges,
        edge_style={"tailport": "e", "headport": "w"},
        graph_style={
            "rankdir": "LR",
            "ranksep": 0.45,
            "nodesep": 0.1,
            "pack": 14,
            "packmode": f"array_icrt{max(3, isqrt(len(least)))}",
        },
        node_style={
            "shape": "box",
            "style": "rounded,filled",
            "fillcolor": PALE,
            "margin": "0.1,0.03",
            "width": 0.35,
            "height": 0.3,
        },
    )
