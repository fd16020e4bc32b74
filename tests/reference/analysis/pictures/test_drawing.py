import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pygraphviz import AGraph

from distlearn import (
    Automaton,
    Grammar,
    InputError,
    LimitError,
    Nonterminal,
    ProbabilisticAutomaton,
    Rule,
    Skeleton,
    SubstitutionGraph,
    Term,
    Tree,
    to_dot,
    to_svg,
)
from distlearn.files.samples import read_sample

DOCS = Path(__file__).parents[4] / "docs"
SVG = "{http://www.w3.org/2000/svg}"
AS_THEY_ARE = [
    *("<script>", "</text>", "<b>", "[red]", '"', "'", "\\", '\\"', "\\N", "\\n", "%", "$", "{"),
    *("&amp;", "&#60;", "-->", "<!--", "<title>", '"]; 9 [label="', "é", "👩\u200d💻"),
]
SHOWN = {token: token for token in AS_THEY_ARE} | {
    "\x00": r"\x00",
    "\x1b[2J": r"\x1b[2J",
    "a\nb": r"a\nb",
    "\u202eab": r"\u202eab",
    "\uffff": r"\uffff",
    "שלום": "\u200eשלום\u200e",
}


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def loaded(value):
    """Each edge's label between those of its ends, as Graphviz's own parser reads the DOT."""
    graph = AGraph(string=to_dot(value))
    name = {node: node.attr["label"].replace(r"\N", "") for node in graph}
    edges = sorted(graph.edges(), key=lambda edge: (int(edge[0]), int(edge[1])))
    return [(name[edge[0]], edge.attr["label"] or "", name[edge[1]]) for edge in edges]


def test_tokens_stay_text_in_a_term():
    term = Term.node("f", *map(Term.node, SHOWN))
    svg = to_svg(term)
    assert texts(svg) == ["f", *SHOWN.values()]
    tags = {each.tag.removeprefix(SVG) for each in ElementTree.fromstring(svg).iter()}
    assert tags == {"svg", "g", "polygon", "text", "path"}
    assert len(loaded(term)) == len(SHOWN)


@pytest.mark.parametrize(
    "picture",
    [
        lambda tokens: Automaton(0, [(0, token, 1) for token in tokens], [1]),
        lambda tokens: SubstitutionGraph([(token,) for token in tokens]),
        lambda tokens: Skeleton([len(tokens), *tokens]),
        lambda tokens: Tree((Rule(Nonterminal("<script>"), tuple(tokens)),)),
    ],
)
def test_tokens_stay_text_in_every_picture(picture):
    assert set(SHOWN.values()) <= set(texts(to_svg(picture(list(SHOWN)))))


def test_a_label_longer_than_graphviz_reads_is_wrapped():
    token = "x" * 17_000 + '\\"&' * 100
    assert "".join(texts(to_svg(Term.node(token)))).replace("↩", "") == token


def test_children_are_drawn_in_their_order_below_their_parent():
    svg = ElementTree.fromstring(to_svg(Term.from_text("f(z, g(y, a), m)")))
    at = {t.text: (float(t.get("x")), float(t.get("y"))) for t in svg.iter(f"{SVG}text")}
    assert at["z"][0] < at["g"][0] < at["m"][0]
    assert at["y"][0] < at["a"][0]
    assert at["f"][1] < at["g"][1] < at["y"][1]


def test_an_empty_rule_has_a_leaf():
    tree = Grammar.from_text("S -> a S b | ε").parse("ab")
    assert loaded(tree) == [("S", "", "a"), ("S", "", "S"), ("S", "", "b"), ("S", "", "ε")]


def test_an_automaton_has_its_start_its_arcs_and_its_probabilities():
    plain = Automaton(0, [(0, "a", 1), (0, "b", 1), (1, "a", 0)], [1])
    assert loaded(plain) == [("0", r"a\nb", "1"), ("1", "a", "0"), ("", "", "0")]
    assert re.findall(r"(\d) \[.*doublecircle", to_dot(plain)) == ["1"]
    runs = ProbabilisticAutomaton("q", {("q", "a", "q"): "1/3"}, {"q": "2/3"})
    assert loaded(runs)[0] == (r"0\n[2/3]", "a [1/3]", r"0\n[2/3]")


def test_a_context_stands_between_the_substrings_that_share_it():
    edges = loaded(SubstitutionGraph(["ab", "ac"]))
    assert {frozenset([tail, head]) for tail, _, head in edges} == {
        frozenset(pair) for pair in [("b", "a □"), ("c", "a □"), ("a b", "□"), ("a c", "□")]
    }
    assert texts(to_svg(SubstitutionGraph(["a"]))) == ["no two substrings share a context"]


def test_a_large_picture_is_refused_but_its_dot_is_not():
    deep = Term([*[("f", 1)] * 5000, ("a", 0)])
    with pytest.raises(LimitError, match="5,000 edges"):
        to_svg(deep)
    assert to_dot(deep).count(" -- ") == 5000
    assert deep._repr_svg_() is None


def test_an_automaton_of_many_arcs_is_laid_out_in_silence(capfd):
    arcs = [
        (q, token, (q * step + 1) % 53) for q in range(53) for token, step in (("a", 1), ("b", 5))
    ]
    assert texts(to_svg(Automaton(0, arcs, [0]))).count("b") == 53
    assert capfd.readouterr() == ("", "")


def test_a_grammar_has_no_picture():
    with pytest.raises(InputError, match="not of a Grammar"):
        to_dot(Grammar.from_text("S -> a"))


def test_the_picture_in_the_docs_has_what_the_product_draws():
    def content(svg):  # places depend on the fonts at hand
        groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
        return sorted([(each.tag, each.text or "") for each in group] for group in groups)

    graph = SubstitutionGraph(read_sample(DOCS / "examples/palindromes.txt").words)
    saved = (DOCS / "substitution-graph.svg").read_text(encoding="utf-8")
    assert content(saved) == content(graph._repr_svg_())
    assert content(saved) != content(to_svg(SubstitutionGraph(graph.sample[1:])))
