"""Diagrams of plane graphs, which keep the rotation at each vertex and the outer face."""

from distlearn.analysis.pictures.diagram import PALE, Diagram, Edge, Style
from distlearn.analysis.pictures.plane_layout import Rings, places_of
from distlearn.plane.graph import PlaneGraph


def of_plane_graph(graph: PlaneGraph) -> Diagram:
    """Vertices are numbered as in `face_lists`. Of parallel edges, all but one have a bend."""
    rings, outer = _with_bends(graph)
    places, count = places_of(rings, outer), graph.vertex_count
    number = {vertex: at for at, vertex in enumerate(sorted(rings))}

    def node(vertex: int) -> Style:
        look: Style = {"label": vertex} if vertex <= count else {"shape": "point", "width": 0.01}
        return {**look, "pos": f"{places[vertex].real:.1f},{places[vertex].imag:.1f}!"}

    return Diagram(
        nodes=list(map(node, number)),
        edges=[Edge(number[v], number[w]) for v in number for w in rings[v] if v < w],
        graph_style={"layout": "neato", "inputscale": 72},
        node_style={
            "shape": "circle",
            "style": "filled",
            "fillcolor": PALE,
            "fixedsize": "shape",
            "width": 0.28,
            "fontsize": 10,
        },
    )


def _with_bends(graph: PlaneGraph) -> tuple[Rings, tuple[int, int]]:
    """The graph without parallel edges, and a half-edge that has the outer face on its right."""
    divided, count = graph.to_networkx(subdivide=True), graph.vertex_count
    clockwise = divided.get_data()
    straight = {frozenset(ends): m for m, ends in sorted(clockwise.items()) if m > count}
    dropped = set(straight.values())

    def beyond(vertex: int, middle: int) -> int:
        return sum(clockwise[middle]) - vertex if middle in dropped else middle

    kept = {v: [beyond(v, w) for w in own] for v, own in clockwise.items() if v not in dropped}
    tail, middle = divided.graph["outer"]
    return kept, (tail, beyond(tail, middle))
