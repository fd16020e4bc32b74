import json

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import InputError, MultipleGrammar, MultipleRule, Nonterminal, Variable
from distlearn.files.languages import parse_language
from distlearn_properties.strategies.multiple import multiple_grammars

S, A = Nonterminal("S"), Nonterminal("A")
X, Y = Variable(0, 0), Variable(0, 1)
GRAMMAR = MultipleGrammar(
    [S],
    [
        MultipleRule(S, ((X, Y),), (A,)),
        MultipleRule(A, (("a", X), (Y, "b")), (A,)),
        MultipleRule(A, ((), ("c",))),
    ],
)
TEXT = "%mcfg\nS(x1 x2) :- A(x1, x2)\nA('a' x1, x2 'b') :- A(x1, x2)\nA(ε, 'c')\n"


def require_round_trip(grammar):
    assert parse_language(grammar.to_text()) == grammar == parse_language(grammar.to_json())


def test_the_written_forms():
    assert GRAMMAR.to_text() == TEXT
    data = json.loads(GRAMMAR.to_json())
    assert (data["formalism"], data["version"], data["starts"]) == ("mcfg", 1, ["S"])
    patterns = [[{"t": "a"}, {"v": [0, 0]}], [{"v": [0, 1]}, {"t": "b"}]]
    assert data["rules"][1] == {"head": "A", "patterns": patterns, "children": ["A"]}


@settings(max_examples=15)
@given(multiple_grammars(max_rank=8))
def test_any_rules_round_trip(grammar):
    require_round_trip(grammar)
    require_round_trip(MultipleGrammar(grammar.starts, grammar.rules[:1]))
    require_round_trip(MultipleGrammar([], grammar.rules))


SPELLINGS = st.text("'\"\\(),#%.:-ε x1\n\t\u0301\ufeff\u2028e", min_size=1, max_size=3)


@settings(max_examples=150)
@given(SPELLINGS, SPELLINGS, SPELLINGS)
def test_any_token_and_name_round_trip(token, other, name):
    head = Nonterminal(name)
    rules = [MultipleRule(S, ((token, X, other),), (head,)), MultipleRule(head, ((other, token),))]
    require_round_trip(MultipleGrammar([S, head], rules))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "  \r\n\r\n"),
        TEXT.replace(" ", "\t").replace("\n", "\r"),
        TEXT.replace(" ", "\u00a0").replace("'", '"'),
        "S(xy) <- A(x,y).\nA(a x, y b) <- A(x,y). A('', c).",
        "S(x₁x₂) ← A(x₁, x₂)\nA(a x₁, x₂ b) ← A(x₁, x₂)\nA(ϵ, c) ←",
        "S(X Y) -> A(X, Y)\nA(a X, Y b) -> A(X, Y)\nA(ε, c) -> ε",
        "# it's (a) title\n%start S\nA(ε, c) # isn't ')'\n% more\nS (p q):-A(p,q);\n"
        "A(a one, two b) :- A(one, two)",
    ],
)
def test_what_people_type(text):
    assert MultipleGrammar.from_text(text) == GRAMMAR


def test_a_bare_name_among_quoted_terminals_is_taken_for_a_slip():
    with pytest.raises(InputError, match="line 2: q is no variable"):
        MultipleGrammar.from_text("S('a')\nS(p 'a' q) :- S(p)")


def test_primes_hashes_and_unused_components():
    grammar = MultipleGrammar.from_text("S'(x # x') :- A(x, x', _)\nA(the, man, b)")
    assert list(grammar.words()) == [("the", "#", "man")]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("S(ax) :- S(x)", "put spaces"),
        ("S(ab) :- S(x)", "put spaces"),
        ("S(x1 x2) :- S(x1)", "x2 is no variable"),
        ("S(x y) :- S(x)", "y is no variable"),
        ("S(x z) :- S(x)", "z is no variable"),
        ("S(x'a') :- S(x)", "holds a quote"),
        ("S(a S b)", "is a nonterminal"),
        ("S(x) :- B(x)", "B has no rule"),
        ("S(x) :- A(x)", "dimension 1 here and 2 on line 1"),
        ("A(a, )", "write ε"),
        ("S(a ε)", "among other symbols"),
        ("S(eps)", "two ways"),
        ("S(a | b)", "no operator"),
        ("S(‘a’)", "curly"),
        ("S('a)", "quote"),
        ("S(x) :- S(x), S(x)", "twice"),
        ("S(x) :- S(a x)", "not one variable"),
        ("S(x) :- S(x),", "end of the line"),
        ("S(x) :-", "x is no variable"),
        ("S(a) S(b)", "one rule on a line"),
        ("S -> a S b", "in brackets"),
        ("%strat S", "'%strat S' is not understood; the directives are %mcfg, %start, %ruleless"),
        ("%start A", "one component"),
        ("%start T", "T has no rule"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(rule, message):
    with pytest.raises(InputError, match=message) as caught:
        MultipleGrammar.from_text(f"S(x y) :- A(x, y)\nA(a, b)\n\n{rule}")
    assert caught.value.line == 4


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"formalism": "other"},
        {"starts": ["A"]},
        {"rules": None},
        {"rules": [{"head": "S", "patterns": []}]},
        {"rules": [{"head": "S", "patterns": [["a"]]}]},
        {"rules": [{"head": "S", "patterns": [[{"v": [0, 0]}]]}]},
        {"rules": [{"head": "S", "patterns": [[{"v": [0, True]}]], "children": ["S"]}]},
        {"rules": [{"head": "S", "patterns": [[{"v": [0, 10**9]}]], "children": ["B"]}]},
    ],
)
def test_damaged_json_is_refused(change):
    with pytest.raises(InputError):
        MultipleGrammar.from_json(json.dumps(json.loads(GRAMMAR.to_json()) | change))


def test_a_missing_directive_is_named():
    with pytest.raises(InputError, match="add the line %mcfg"):
        parse_language(TEXT.removeprefix("%mcfg"))
    with pytest.raises(InputError, match='write "formalism": "mcfg"'):
        parse_language(GRAMMAR.to_json().replace("mcfg", "MCFG"))
