"""The graph is read back from the picture's coordinates alone."""

import cmath
import re
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from networkx import PlanarEmbedding

from distlearn import PlaneGrammar, PlaneGraph, to_dot, to_svg
from distlearn.plane.kind import PLANE_GRAPHS

SPIRALS = PlaneGrammar.from_text(
    (Path(__file__).parents[4] / "docs/examples/spirals.pgg").read_text()
)
TRIANGLES = PlaneGrammar.from_text("S(1 2 3) -> [1 2 3] | S(1 2 4) S(2 3 4) S(3 1 4)")
CHIRAL = PlaneGraph.from_faces([1, 3, 5, 4, 2], [[1, 2, 4, 3], [3, 4, 5, 3, 6]])
DIGONS = [PlaneGraph((2, 3, 0, 1)), PlaneGraph((3, 4, 5, 0, 1, 2))]


def geometry(dot):
    found = re.findall(r'(\d+) \[(\w+).*pos="(.*),(.*)!"', dot)
    places = {int(n): complex(float(x), float(y)) for n, _, x, y in found}
    bends = {int(n) for n, first, _, _ in found if first != "label"}
    return places, [(int(v), int(w)) for v, w in re.findall(r"(\d+) -- (\d+)", dot)], bends


def turn(a, b, c):
    return ((b - a).conjugate() * (c - a)).imag


def read_back(places, edges, bends):
    """The drawn graph, with a vertex in the middle of each edge, as parallel edges need."""
    for one, other in combinations(edges, 2):
        a, b, c, d = (places[vertex] for vertex in (*one, *other))
        assert turn(a, b, c) * turn(a, b, d) >= 0 or turn(c, d, a) * turn(c, d, b) >= 0, "crossing"
    places, neighbours = dict(places), {}
    for v, w in edges:
        path = [v, w] if {v, w} & bends else [v, (v, w), w]
        places[v, w] = (places[v] + places[w]) / 2
        for a, b in pairwise(path):
            neighbours.setdefault(a, []).append(b)
            neighbours.setdefault(b, []).append(a)
    for v, ring in neighbours.items():
        ring.sort(key=lambda w: -cmath.phase(places[w] - places[v]))
    embedding = PlanarEmbedding()
    embedding.set_data(neighbours)
    # At the leftmost vertex, the outer face lies just after the last edge clockwise.
    left = min(neighbours, key=lambda v: (places[v].real, places[v].imag))
    return PlaneGraph.from_networkx(embedding, (left, neighbours[left][-1]))


def divided(graph):
    return PlaneGraph.from_networkx(graph.to_networkx(subdivide=True))


def with_each_face_outside(graph):
    outer, faces = graph.face_lists()
    every = [outer, *faces]
    return [PlaneGraph.from_faces(f, [g for g in every if g is not f]) for f in every]


def check(graph):
    assert read_back(*geometry(to_dot(graph))) == divided(graph), graph


@pytest.mark.parametrize(
    "graph",
    [
        *with_each_face_outside(CHIRAL),
        CHIRAL.mirror(),
        *DIGONS,
        PlaneGraph.from_faces([1, 2]),
        PlaneGraph.from_faces([1, 2, 1, 3, 4, 3, 1, 5]),
        PlaneGraph.from_faces([1, 2, 3, 1, 4, 5], [[3, 2, 1], [5, 4, 1]]),
        list(SPIRALS.examples(40))[-1],
    ],
)
def test_a_picture_keeps_the_rotations_and_the_outer_face(graph):
    check(graph)


def test_a_mirror_image_or_another_outer_face_would_be_caught():
    places, edges, bends = geometry(to_dot(CHIRAL))
    assert read_back({v: p.conjugate() for v, p in places.items()}, edges, bends) != divided(CHIRAL)
    assert len({divided(graph) for graph in with_each_face_outside(CHIRAL)}) == 3


def test_the_svg_has_the_vertices_where_the_dot_has_them():
    places, edges, bends = geometry(to_dot(CHIRAL))
    circles = ElementTree.fromstring(CHIRAL._repr_svg_()).iterfind(".//{*}g[{*}ellipse]")
    drawn = {
        int(each.find("{*}text").text) - 1: complex(
            float(each[0].get("cx")), -float(each[0].get("cy"))
        )
        for each in circles
    }
    assert drawn.keys() == places.keys()
    assert read_back(drawn, edges, bends) == divided(CHIRAL)


@pytest.mark.deep
def test_many_graphs_keep_their_rotations_and_outer_faces():
    graphs = {*TRIANGLES.examples(12), *SPIRALS.examples(14), *DIGONS}
    graphs |= {small for graph in graphs for small in PLANE_GRAPHS.smaller(graph)}
    graphs |= {turned for graph in graphs for turned in with_each_face_outside(graph)}
    assert len(graphs) > 200
    for graph in [*graphs, list(SPIRALS.examples(200))[-1]]:
        check(graph)
    assert to_svg(list(SPIRALS.examples(200))[-1]).startswith("<svg")
