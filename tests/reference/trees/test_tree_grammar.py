import json
import pickle

import pytest
from hypothesis import Phase, find, given, settings, strategies as st

from distlearn import InputError, LimitError, Nonterminal, Term, TreeGrammar, TreeRule
from distlearn.files.languages import parse_language
from distlearn.trees import binary_form, matching, shortening
from distlearn.trees.kind import TREES
from distlearn_properties.definitions.trees import tree_language_up_to, trees_up_to
from distlearn_properties.strategies.trees import SYMBOLS, tree_grammars

SIZE = 5
EVERY = sorted(trees_up_to(SYMBOLS, SIZE), key=TREES.order)
FEW = settings(max_examples=settings.default.max_examples // 2)
SWAPPING = "S -> A(a, b)\nA(x, y) -> A(y, x) | A(x, y) | f(B(x), y)\nB(x) -> x | B(B(x)) | g(x)"


class Lenient(matching.Matcher):
    def derives(self, form, target):
        return len(target) > 3 or super().derives(form, target)


def faults(grammar):
    """Which of the grammar's ways to tell its language differ from the definition."""
    language = tree_language_up_to(grammar, SIZE)
    wanted = [tree for tree in EVERY if tree in language]
    found = {
        "parser": [tree for tree, yes in zip(EVERY, grammar.accepts(EVERY), strict=True) if yes],
        "enumerator": list(grammar.examples(SIZE)),
        "tidied": list(grammar.tidied().examples(SIZE)),
        "trimmed": list(grammar.trimmed().examples(SIZE)),
    }
    return {name for name, trees in found.items() if trees != wanted}


@FEW
@given(tree_grammars())
def test_parser_enumerator_and_tidy_form_agree_with_the_definition(grammar):
    assert not faults(grammar)
    assert all(grammar.accepts(grammar.characteristic_sample()))
    assert list(grammar.tidied().examples(7)) == list(grammar.examples(7))
    assert parse_language(grammar.to_text()) == grammar == parse_language(grammar.to_json())


@pytest.mark.parametrize(
    ("module", "name", "fault", "caught"),
    [
        (matching, "permutes", lambda body: False, "parser"),
        (
            binary_form,
            "_without_bare_variable",
            lambda steps: (s for s in steps if s.stub != "\0"),
            "enumerator",
        ),
        (shortening, "Matcher", Lenient, "tidied"),
    ],
)
def test_planted_faults_are_caught(monkeypatch, module, name, fault, caught):
    text = SWAPPING if caught != "tidied" else "S -> A(a) | b\nA(x) -> g(A(h(x))) | f(x, a)"
    assert not faults(TreeGrammar.from_text(text))
    monkeypatch.setattr(module, name, fault)
    assert caught in faults(TreeGrammar.from_text(text))


@pytest.mark.deep
def test_the_strategy_draws_the_hard_cases():
    def has(wanted):
        return lambda grammar: any(wanted(rule.body) for rule in grammar.trimmed().rules)

    for wanted in (matching.permutes, lambda body: body == ((1, 0),)):
        assert find(
            tree_grammars(),
            has(wanted),
            settings=settings(max_examples=2000, phases=[Phase.generate]),
        ).rules


@FEW
@given(tree_grammars([("a", 0), ("b", 0), ("f", 2)]))
def test_yields_are_the_leaves(grammar):
    """A binary tree with n leaves has 2n - 1 nodes."""
    leaves = {tree.leaves for tree in tree_language_up_to(grammar, 5)}
    assert set(grammar.yields().words(3)) == leaves


def test_yields_of_rank_one_have_dimension_two():
    grammar = TreeGrammar.from_text("S -> A(ε)\nA(x) -> s(a, A(t(b, x, c)), d) | x")
    assert grammar.yields().dimension == 2
    assert list(map("".join, grammar.yields().words(11))) == ["", "abcd", "aabbccdd"]


def test_the_characteristic_sample_has_the_least_tree_of_each_rule():
    grammar = TreeGrammar.from_text("S -> A(d, e)\nA(x, y) -> a(A(b(x), c(y))) | f(x, y)\nB -> b")
    assert list(map(str, grammar.characteristic_sample())) == ["f(d, e)", "a(f(b(d), c(e)))"]


def test_limits():
    doubling = TreeGrammar.from_text(
        "\n".join(f"A{n} -> f(A{n + 1}, A{n + 1})" for n in range(80)) + "\nA80 -> a"
    )
    assert list(doubling.examples(1000)) == []
    assert len(doubling.tidied().rules) < 81
    with pytest.raises(LimitError, match="max_length"):
        doubling.characteristic_sample()
    with pytest.raises(LimitError, match="a tree has 3 nodes"):
        doubling.accepts(["f(a, a)"], max_length=2)
    with pytest.raises(LimitError, match="trees of 9 nodes"):
        list(TreeGrammar.from_text("S -> f(S, S) | a").examples(99, max_words=5))
    assert len(list(TreeGrammar.from_text("S -> a | g(g(g(g(a))))").examples(10**12))) == 2


def test_depth_is_no_limit():
    deep = Term.from_text("a(" * 1000 + "c(" + "b(" * 1000 + "#" + ")" * 2001)
    chains = TreeGrammar.from_text("S -> A(#)\nA(x) -> a(A(b(x))) | c(x)")
    assert chains.accepts([deep, *deep.children]) == [True, False]
    one = pickle.loads(pickle.dumps(TreeGrammar.from_text(f"S -> {deep}")))
    assert TreeGrammar.from_json(one.tidied().to_json()) == one
    assert list(one.examples(3000)) == [deep] == list(one.characteristic_sample())


def test_text_as_people_type_it():
    typed = """\ufeff# chains
        %tree-grammar
        %start top  # not the first head
        pair( x₁ ,x₂ ) → pair(a(x₁),b(x₂))  # a comment
        \t| 'F'(x₁, x₂)
        top->pair(#, 'pair')\r
        top ::= c()"""
    assert TreeGrammar.from_text(typed).to_text().splitlines() == [
        "%tree-grammar",
        "%start @'top'",
        "@'pair'(x1, x2) -> @'pair'(a(x1), b(x2)) | 'F'(x1, x2)",
        "@'top' -> @'pair'(#, pair) | c",
    ]


NAMES = st.sampled_from(
    ["S", "x1", "#", "%start", "A->B", "A-", "@'a'", "a b", "|", "É", "'\"", "\n"]
)


@FEW
@given(st.lists(NAMES | st.text(min_size=1, max_size=2), min_size=5, max_size=5), st.integers(0, 2))
def test_any_name_reads_back(names, starts):
    first, second, unruled = (
        Nonterminal(name + mark) for name, mark in zip(names, ("", "1", "22"), strict=False)
    )
    if len({first, second, unruled}) == 3:
        rules = [
            TreeRule(first, ((second, 1), (names[3], 0))),
            TreeRule(first, ((names[4], 0),)),
            TreeRule(second, ((names[4], 2), (1, 0), (unruled, 0))),
        ]
        grammar = TreeGrammar([first, unruled][:starts], rules)
        assert parse_language(grammar.to_text()) == grammar == parse_language(grammar.to_json())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S -> A(a)\nA(x) -> f(x, x)", "line 2: a body copies x"),
        ("S -> A(a)\nA(x) -> a", "line 2: a body deletes x"),
        ("S -> A(a)\nA(x) -> x(a)", "line 2: the variable x"),
        ("S -> A(a)\nA(x, x) -> x", "distinct variables"),
        ("S -> A(a)\nA(x1) -> f(x1, x2)", "x2 is no argument"),
        ("S -> f(B)", "line 1: B has no rule; if it is a terminal, quote it"),
        ("S -> A\nA(x) -> g(x)", "line 2: A has both 0 and 1 arguments"),
        ("A(x) -> g(x)", "a start symbol 0"),
        ("S -> a S b", "column 8: .* expected \\| or the end"),
        ("S -> a |", "expected a label"),
        ("S f(a)", "expected an arrow"),
        ("'S' -> a", "it is a terminal"),
        ("%start T\nS -> a", "line 1: the start symbol T has no rule"),
        ("%mcfg\nS -> a", "the directives are"),
        ("%tree-grammar", "is empty"),
    ],
)
def test_text_errors(text, message):
    with pytest.raises(InputError, match=message):
        TreeGrammar.from_text(text)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer"),
        ({"formalism": "mcfg"}, "formalism"),
        ({"rules": [{"head": "S", "body": [{"t": "f", "arity": 1}]}]}, "do not make up one tree"),
        ({"rules": [{"head": "S", "body": [{"x": True}]}]}, "body\\[0\\].x must be"),
        ({"rules": [{"head": "A", "body": [{"x": 2}]}]}, "once each"),
        ({"rules": [[]]}, "rules\\[0\\] must be an object"),
    ],
)
def test_json_errors(change, message):
    data = json.loads(TreeGrammar.from_text("S -> a").to_json())
    with pytest.raises(InputError, match=message):
        TreeGrammar.from_json(json.dumps(data | change))


@pytest.mark.parametrize(
    "rule",
    [
        ("S", ()),
        TreeRule("S", (("a", 0),)),
        TreeRule(Nonterminal("S"), (("f", 1),)),
        TreeRule(Nonterminal("S"), [("a", 0)]),
        TreeRule(Nonterminal("S"), ("a",)),
    ],
)
def test_malformed_rules_are_refused(rule):
    with pytest.raises(InputError):
        TreeGrammar([], [rule])


def test_random_trees_are_exactly_those_of_the_language():
    grammar = TreeGrammar.from_text(SWAPPING)
    drawn = grammar.random_examples(200, seed=1, up_to=SIZE)
    assert set(drawn) == set(tree_language_up_to(grammar, SIZE))
    assert drawn == grammar.random_examples(200, seed=1, up_to=SIZE)
    with pytest.raises(InputError, match="the smallest has 3"):
        grammar.random_examples(1, up_to=2)
    with pytest.raises(InputError, match="empty"):
        TreeGrammar.from_text("S -> f(S)").random_examples(1)
