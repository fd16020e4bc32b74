import pickle
from functools import cache

import networkx as nx
import pytest
from hypothesis import given, settings

from distlearn import InputError, LimitError, Nonterminal, PlaneGrammar, PlaneGraph
from distlearn.catalogue import find_target
from distlearn.files.languages import parse_language
from distlearn.plane import parser
from distlearn.plane.forms import Form, PlaneRule
from distlearn.plane.kind import PLANE_GRAPHS
from distlearn_properties.definitions.plane import derived_graphs, plane_graphs_up_to
from distlearn_properties.strategies.plane import plane_grammars

ARCADES, SPIRALS = find_target("arcades").language, find_target("spirals").language
APOLLONIAN = find_target("apollonian").language
few = settings(max_examples=settings().max_examples // 4)
small_graphs = cache(lambda: plane_graphs_up_to(5))


def parser_agrees(grammar, up_to):
    """On all small graphs, and on the members, their mirror images, and those less an edge."""
    members = derived_graphs(grammar, up_to)
    near = {each for graph in members for each in (graph.mirror(), *PLANE_GRAPHS.smaller(graph))}
    return {graph for graph in {*small_graphs(), *members, *near} if graph in grammar} == members


def networkx_confirms(graph):
    embedding = graph.to_networkx(subdivide=True)
    embedding.check_structure()
    assert nx.is_connected(embedding.to_undirected())
    assert len(embedding.traverse_face(*embedding.graph["outer"])) == 2 * len(graph.face_lists()[0])


@few
@given(plane_grammars())
def test_parsing_and_enumeration_agree_with_derivation(grammar):
    listed = list(grammar.examples(7))
    assert listed == sorted(derived_graphs(grammar, 7), key=PLANE_GRAPHS.order)
    assert parser_agrees(grammar, 7)
    for graph in listed[-3:]:
        networkx_confirms(graph)


def test_a_parser_that_ignores_anchors_is_caught(monkeypatch):
    assert parser_agrees(SPIRALS, 10)
    monkeypatch.setattr(
        parser.Chart, "_by_unit_rules", lambda _, goal: [(goal[0], goal[1][1:] + goal[1][:1])]
    )
    turning = PlaneGrammar.from_text(SPIRALS.to_text() + "A(1 2 3) -> A(2 3 1)")
    assert set(SPIRALS.examples(8)) < {graph for graph in turning.examples(8) if graph in SPIRALS}
    assert not parser_agrees(SPIRALS, 10)


def test_networkx_catches_a_map_that_is_not_plane():
    with pytest.raises(nx.NetworkXException, match="Euler"):
        networkx_confirms(PlaneGraph.of_canonical((3, 2, 5, 4, 1, 0)))


@few
@given(plane_grammars())
def test_a_grammar_is_read_back_and_tidied_without_change(grammar):
    assert parse_language(grammar.to_text()) == parse_language(grammar.to_json()) == grammar
    assert pickle.loads(pickle.dumps(grammar)) == grammar
    tidy = grammar.tidied()
    assert list(tidy.examples(8)) == list(grammar.examples(8))
    assert all(tidy.accepts(grammar.characteristic_sample()))
    assert all(grammar.accepts([*tidy.characteristic_sample(), *grammar.characteristic_sample()]))


def test_the_papers_grammar_has_a_graph_for_each_rule():
    square = PlaneGraph.from_faces([1, 4, 3, 2], [[1, 2, 3, 5, 3, 4]])
    arch = PlaneGraph.from_faces([1, 4, 3, 2], [[1, 2, 3, 4, 6, 5], [1, 5, 6, 7, 6, 4]])
    assert ARCADES.characteristic_sample() == (square, arch)
    assert arch.mirror() not in ARCADES


def test_text_as_people_type_it():
    typed = """\ufeff# arches\r\n %plane-grammar # the kind\r\n\r\n%start A\r
        "B"(a, b, c, d, f, e) ::= [a, b, c, d, f, e]  # a face\r
        A (1 2 3 4)\t→ B(1 2 3 4 6 5)A(1 5 6 4)\r
          | [3 5 3 4 1 2]"""
    grammar = parse_language(typed)
    assert (grammar.starts, set(grammar.rules)) == (ARCADES.starts, set(ARCADES.rules))
    odd = PlaneGrammar.from_text('%start "a #b\\n"\n"a #b\\n"(1 2 3) -> [1 2 3]')
    assert parse_language(odd.to_text()) == odd
    assert parse_language(PlaneGrammar([], []).to_text()) == PlaneGrammar([], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no rules"),
        ("S -> a", "line 1: column 1: .* expected a rule"),
        ("S(123) -> [123]", "spaces between"),
        ("S(1 2 3) -> [1 2 3] |", "no face"),
        ("S(1 2 3) -> [1 2 3", "expected a face"),
        ("\nS(1 2 3) -> [1 3 2]", "line 2: .*twice"),
        ("S(1 2 3) -> [1 2 4]", "a face is missing"),
        ("S(1 2 3) -> A(1 2 3)", "'A' has no rule"),
        ("%start T\nS(1 2 3) -> [1 2 3]", "'T' has no rule"),
        ("S(1 2 3) -> [1 2 4] S(2 3 1 4)", "3 vertices in one place and 4"),
        ("S(1 2 3) -> S(1 4 1 2 3)", "repeats no vertex"),
        ('{"starts": ["S"]}', '"rules"'),
        ('{"version": 2}', "upgrade"),
        (
            '{"starts": [], "rules": [{"head": "S", "boundary": [1, 2], "body": [1]}]}',
            r"rules\[0\]",
        ),
    ],
)
def test_a_bad_grammar_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        (PlaneGrammar.from_json if text.startswith("{") else PlaneGrammar.from_text)(text)


def test_a_bad_rule_is_refused():
    head, (darts, _, _) = APOLLONIAN.rules[0]
    for rule in ["S", PlaneRule("S", Form(darts)), PlaneRule(head, Form(darts, (1,), (head,)))]:
        with pytest.raises(InputError):
            PlaneGrammar([Nonterminal("S")], [rule])


def test_a_deep_derivation_needs_no_recursion():
    faces = [[0, 1, 1200], *(f for v in range(2, 1200) for f in ([1, v, v + 1], [v, 0, v + 1]))]
    assert PlaneGraph.from_faces([0, 2, 1], faces) in APOLLONIAN


def test_limits_and_ends():
    with pytest.raises(LimitError, match="max_words"):
        list(APOLLONIAN.examples(100, max_words=50))
    assert len(list(PlaneGrammar.from_text("S(1 2 3) -> [1 2 3]").examples(10**12))) == 1
    doubling = [f"A{i}(1:a 2:b) -> A{i + 1}(1:a 2:c) A{i + 1}(1:c 2:b)" for i in range(60)]
    huge = PlaneGrammar.from_text("\n".join([*doubling, "A60(1:a 2:b) -> [1:a 2:b]"]))
    with pytest.raises(LimitError, match="max_length"):
        huge.characteristic_sample()
    assert len(huge.tidied().rules) < 10
