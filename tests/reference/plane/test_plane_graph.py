import json
import math
import pickle
from collections import Counter, defaultdict
from functools import cache
from itertools import permutations, product

import networkx as nx
import pytest
from hypothesis import given, settings, strategies as st

from distlearn import InputError, PlaneGraph
from distlearn.plane.kind import PLANE_GRAPHS
from distlearn.plane.maps import boundary_of, rooted
from distlearn_properties.definitions.plane import (
    counts,
    graph_of,
    rooted_drawings,
)
from distlearn_properties.strategies.plane import drawings, plane_graphs

# Figure 1 of Eyraud, Janodet and Oates (2012).
FIGURE = PlaneGraph.from_faces([1, 3, 5, 4, 2], [[1, 2, 4, 3], [3, 4, 5, 3, 6]])
TRIANGLE = '{"outer": [1, 3, 2], "faces": [[1, 2, 3]]}'
few = settings(max_examples=settings().max_examples // 3)


def least_renaming(drawing):
    """Two drawings are isomorphic exactly if this, the least of all their renamings, is equal."""

    def renamed(vertex, edge):
        walks = [tuple((vertex[v], edge[e]) for v, e in face) for face in drawing]
        outer, *faces = (min(w[at:] + w[:at] for at in range(len(w))) for w in walks)
        return outer, *sorted(faces)

    vertices, edges = (permutations(range(count)) for count in counts(drawing))
    return min(renamed(*each) for each in product(vertices, edges))


@cache
def isomorphism_classes():
    classes = defaultdict(list)
    for drawing in rooted_drawings(4):
        classes[least_renaming(drawing)].append(drawing)
    return list(classes.values())


def agrees_with_isomorphism(key):
    keys = [set(map(key, members)) for members in isomorphism_classes()]
    return all(len(each) == 1 for each in keys) and len(set().union(*keys)) == len(keys)


def rooted_map(drawing):
    """A planted fault: the first vertex of the outer face matters."""
    return drawing


def up_to_mirroring(drawing):
    return frozenset({graph_of(drawing), graph_of(drawing).mirror()})


def on_the_sphere(drawing):
    return frozenset(graph_of(drawing[at:] + drawing[:at]) for at in range(len(drawing)))


def test_equality_is_brute_force_isomorphism():
    assert agrees_with_isomorphism(graph_of)


@pytest.mark.parametrize("fault", [rooted_map, up_to_mirroring, on_the_sphere])
def test_a_wrong_canonical_form_is_caught(fault):
    assert not agrees_with_isomorphism(fault)


@pytest.mark.parametrize("edges", [5, pytest.param(8, marks=pytest.mark.deep)])
def test_the_graphs_have_as_many_rootings_as_there_are_loopless_maps(edges):
    """There are 2(4n + 1)! / ((n + 1)! (3n + 2)!) with n edges."""
    graphs = Counter(map(graph_of, rooted_drawings(edges)))
    for graph, count in graphs.items():
        assert len({rooted(graph.darts, root)[0] for root in boundary_of(graph.darts)}) == count
    f = math.factorial
    assert Counter(graph.edge_count for graph in graphs.elements()) == {
        n: 2 * f(4 * n + 1) // (f(n + 1) * f(3 * n + 2)) for n in range(1, edges + 1)
    }


@few
@given(drawings(10), st.randoms(use_true_random=True))
def test_names_and_the_order_of_faces_change_nothing(drawing, random):
    vertex, edge = (random.sample(range(100), count) for count in counts(drawing))
    walks = [[(f"v{vertex[v]}", edge[e]) for v, e in face] for face in drawing]
    outer, *faces = (w[(at := random.randrange(len(w))) :] + w[:at] for w in walks)
    random.shuffle(faces)
    graph = PlaneGraph.from_faces(outer, faces)
    assert graph == graph_of(drawing)
    assert (graph.vertex_count, graph.edge_count) == counts(drawing)


@few
@given(drawings())
def test_the_mirror_image_has_every_walk_reversed(drawing):
    walks = (tuple((f[at][0], f[at - 1][1]) for at in range(len(f)))[::-1] for f in drawing)
    assert graph_of(drawing).mirror() == graph_of(tuple(walks))


def test_mirror_images_stay_distinct():
    assert FIGURE != FIGURE.mirror() != FIGURE.mirror().mirror() == FIGURE


@few
@given(plane_graphs())
def test_a_graph_is_read_back(graph):
    assert PLANE_GRAPHS.parse(PLANE_GRAPHS.show(graph)) == [graph]
    assert PLANE_GRAPHS.from_data(PLANE_GRAPHS.to_data(graph)) == graph
    assert pickle.loads(pickle.dumps(graph)) == eval(repr(graph)) == graph
    assert all(each.edge_count < graph.edge_count for each in PLANE_GRAPHS.smaller(graph))


def test_a_file_holds_one_graph_a_list_or_one_on_each_line():
    both = [json.loads(TRIANGLE), FIGURE.to_data()]
    expected = [PLANE_GRAPHS.of(TRIANGLE), FIGURE]
    for text in (
        json.dumps(both, indent=2),
        json.dumps(both).replace("3", "3.0"),
        f"\ufeff{TRIANGLE}\r\n\r\n\t{FIGURE} \r\n",
        "\r".join(json.dumps(each, indent=1) for each in both),
        json.dumps({"sample": both, "version": 1}),
    ):
        assert PLANE_GRAPHS.parse(text) == expected
    assert PLANE_GRAPHS.parse(" \n") == []


TORUS = [[0, 3, 1, 4, 2, 5], [0, 4, 1, 5, 2, 3], [0, 5, 1, 3, 2, 4]]


@pytest.mark.parametrize(
    ("faces", "cause"),
    [
        ([[1, 2, 3], [1, 2, 4]], "from 1 to 2 twice"),  # the paper's own example
        ([[1, 2], [1, 2]], "name edges that are parallel"),
        ([[1, 3, 2]], "from 1 to 3 and none goes back"),
        ([[1, 3, 2, 1], [1, 2, 3, 1]], "does not repeat its first vertex"),
        ([[1, 2], [3, 4]], "not connected"),
        ([[1, 2], [1, 3]], "at vertex 1 do not close"),
        (TORUS, "V − E . F is 0"),
        ([[1]], "two or more"),
        (["132", "123"], "a face is a list"),
        ([[1, 2.5]], "not 2.5"),
        ([[0, True]], "not True"),
    ],
)
def test_face_lists_of_no_plane_graph_are_refused_with_the_cause(faces, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        PLANE_GRAPHS.parse(f"{TRIANGLE}\n{json.dumps({'outer': faces[0], 'faces': faces[1:]})}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"[{TRIANGLE}, 3]", "item 2 of the list: expected a plane graph"),
        (f"{TRIANGLE}\n\n{TRIANGLE[:-1]}", "line 3: malformed JSON"),
        ("[" * 100_000, "nested too deeply"),
        ('{"version": 2, "outer": [1, 2]}', "upgrade"),
    ],
    ids=["item", "line", "deep", "version"],
)
def test_a_bad_file_is_refused_with_the_place(text, cause):
    with pytest.raises(InputError, match=cause):
        PLANE_GRAPHS.parse(text)


@pytest.mark.parametrize("darts", [(), (0,), (0, 1), (1, 1), "10", [[1, 2]], (1, 0, 3, 2)])
def test_only_a_plane_map_makes_a_graph(darts):
    with pytest.raises(InputError):
        PlaneGraph(darts)


def test_networkx_orients_as_a_real_drawing_does():
    place = {1: (0, 0), 2: (4, 0), 3: (0, 4), 4: (4, 4), 5: (2, 8), 6: (1.5, 5)}
    edges = nx.Graph([(1, 2), (1, 3), (2, 4), (3, 4), (3, 5), (3, 6), (4, 5)])

    def clockwise(v):
        x, y = place[v]
        return sorted(edges[v], key=lambda w: -math.atan2(place[w][1] - y, place[w][0] - x))

    embedding = nx.PlanarEmbedding()
    embedding.set_data({v: clockwise(v) for v in edges})
    assert embedding.traverse_face(1, 2) == [1, 2, 4, 5, 3]
    assert PlaneGraph.from_networkx(embedding, outer=(1, 2)) == FIGURE
    assert PlaneGraph.from_networkx(FIGURE.to_networkx()) == FIGURE


def test_what_networkx_and_a_plane_graph_do_not_share_is_refused():
    digon = PlaneGraph.from_faces([(1, "a"), (2, "b")], [[(1, "b"), (2, "a")]])
    with pytest.raises(InputError, match="subdivide"):
        digon.to_networkx()
    assert nx.is_isomorphic(digon.to_networkx(subdivide=True).to_undirected(), nx.cycle_graph(4))
    for edges, outer, cause in [
        ({0: [1]}, None, "pass outer"),
        ({0: [1], 2: []}, (0, 1), "not connected"),
        ({0: [1], 2: [3]}, (0, 1), "not connected"),
    ]:
        with pytest.raises(InputError, match=cause):
            PlaneGraph.from_networkx(nx.check_planarity(nx.Graph(edges))[1], outer)
    with pytest.raises(InputError, match="expected a PlanarEmbedding"):
        PlaneGraph.from_networkx(nx.path_graph(2), (0, 1))
