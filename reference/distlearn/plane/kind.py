"""Plane graphs, as a kind of example."""

from collections.abc import Iterator, Sequence

from distlearn.languages.kind import Kind, Order
from distlearn.plane.graph import PlaneGraph
from distlearn.plane.graph_files import parse_plane_graphs
from distlearn.plane.maps import face_of, rooted
from distlearn.text.json_data import Json, load


class PlaneGraphs(Kind[PlaneGraph]):
    """Their size is the number of edges, so each size has finitely many."""

    noun = "plane graph"
    unit = "edge"

    def of(self, value: object) -> PlaneGraph:
        """A graph, or its face lists as a dict or as a JSON text."""
        if isinstance(value, PlaneGraph):
            return value
        if isinstance(value, str):
            value = load(value)
        return PlaneGraph.from_data(value if isinstance(value, dict) else None)

    def parse(self, text: str) -> Sequence[PlaneGraph]:
        return parse_plane_graphs(text)

    def order(self, example: PlaneGraph) -> Order:
        return example.edge_count, (str(example.darts),)

    def size(self, example: PlaneGraph) -> int:
        return example.edge_count

    def to_data(self, example: PlaneGraph) -> Json:
        return example.to_data()

    def from_data(self, data: Json) -> PlaneGraph:
        return PlaneGraph.from_data(data)

    def smaller(self, example: PlaneGraph) -> Iterator[PlaneGraph]:
        """The graphs that lack one inner edge, and any part that only this edge connected."""
        darts = example.darts
        outer = {dart >> 1 for dart in face_of(darts, 1)}
        for edge in range(example.edge_count):
            if edge not in outer:
                following = list(darts)
                for dart in (2 * edge, 2 * edge + 1):
                    following[darts.index(dart)] = darts[dart ^ 1]
                yield PlaneGraph(rooted(following, 0)[0])


PLANE_GRAPHS = PlaneGraphs()
