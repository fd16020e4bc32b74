"""A word that takes too much work or memory is refused, until the limit on length is raised."""

from fractions import Fraction
from math import comb

import pytest

from distlearn import (
    ConjunctiveGrammar,
    Grammar,
    LimitError,
    MultipleGrammar,
    PlaneGrammar,
    ProbabilisticAutomaton,
    ProbabilisticGrammar,
    TreeGrammar,
)
from distlearn.context_free import acyclic_form, allowance, chart

AMBIGUOUS = "S -> S S | 'a'"
CATALAN = comb(58, 29) // 30
"""The number of binary trees with 30 leaves."""
WORD = "a" * 30


def weigh(word, **limit):
    return ProbabilisticGrammar.from_text("S -> S S [1/3] | 'a' [2/3]").probability(word, **limit)


@pytest.mark.parametrize(("constant", "cause"), [("_STEPS", "work"), ("_BYTES", "memory")])
@pytest.mark.parametrize(
    ("call", "allowed", "expected"),
    [
        (lambda word, **limit: Grammar.from_text(AMBIGUOUS).accepts([word], **limit), 1000, [True]),
        (lambda word, **limit: bool(Grammar.from_text(AMBIGUOUS).parse(word, **limit)), 1000, True),
        (Grammar.from_text(AMBIGUOUS).count_trees, 20_000, CATALAN),
        (weigh, 20_000, CATALAN * Fraction(2**30, 3**59)),
    ],
)
def test_a_costly_word_counts_as_too_long(monkeypatch, constant, cause, call, allowed, expected):
    monkeypatch.setattr(allowance, constant, allowed)
    assert call("a", max_length=1)
    with pytest.raises(LimitError, match=f"30 tokens takes so much {cause}.*max_length"):
        call(WORD)
    assert call(WORD, max_length=10**7) == expected


@pytest.mark.parametrize("constant", ["_STEPS", "_BYTES"])
def test_arrays_keep_to_the_allowance(monkeypatch, constant):
    monkeypatch.setattr(acyclic_form, "_FEWEST_IN_ARRAYS", 1)
    monkeypatch.setattr(acyclic_form, "_RULES_FOR_A_LEVEL", 0)
    monkeypatch.setattr(chart, "_MANY_TOKENS", 1)
    monkeypatch.setattr(chart, "fill_chart", None)
    monkeypatch.setattr(allowance, constant, 10)
    with pytest.raises(LimitError, match="too long"):
        Grammar.from_text(AMBIGUOUS).accepts(["a" * 8])
    assert Grammar.from_text(AMBIGUOUS).accepts(["a" * 8], max_length=10**7) == [True]


def test_a_dense_cycle_of_unit_rules_is_refused_while_it_is_solved(monkeypatch):
    monkeypatch.setattr(allowance, "_STEPS", 10_000)
    units = "".join(f"A{n} [1/21] | " for n in range(20))
    grammar = ProbabilisticGrammar.from_text(
        "".join(f"A{n} -> {units}'a' [1/21]\n" for n in range(20))
    )
    with pytest.raises(LimitError, match="work"):
        grammar.probability("a")
    assert grammar.probability("a", max_length=10**6) == 1


def test_a_multiple_grammar_keeps_to_the_allowance(monkeypatch):
    monkeypatch.setattr(allowance, "_STEPS", 1000)
    grammar = MultipleGrammar.from_text(
        "S(x y) :- A(x, y)\nA(x u, y v) :- A(x, y), A(u, v)\nA(a, a)"
    )
    assert grammar.accepts(["aa"]) == [True]
    with pytest.raises(LimitError, match="12 tokens takes so much work"):
        grammar.accepts(["a" * 12])
    assert grammar.accepts(["a" * 12], max_length=10**8) == [True]


FAN = {"outer": [0, 12, 1, 2], "faces": [[0, at, 1, at + 1] for at in range(2, 12)]}
UNITS = "S -> A0 'a' | 'a'\n" + "".join(
    f"A{at} -> {''.join(f'A{later} | ' for later in range(at + 1, 100))}S\n" for at in range(100)
)


@pytest.mark.parametrize(
    ("kind", "text", "example", "allowed", "cause"),
    [
        (TreeGrammar, "S -> A(c)\nA(x) -> A(A(x)) | a(x)", "a(" * 40 + "c" + ")" * 40, 1000, "41"),
        (PlaneGrammar, "S(1 2 3 4) -> S(1 2 3 5) S(1 5 3 4) | [1 2 3 4]", FAN, 100, "22 edges"),
    ],
    ids=["tree", "graph"],
)
@pytest.mark.parametrize("constant", ["_STEPS", "_BYTES"])
def test_trees_and_graphs_keep_to_the_allowance(
    monkeypatch, constant, kind, text, example, allowed, cause
):
    monkeypatch.setattr(allowance, constant, allowed)
    with pytest.raises(LimitError, match=f"of {cause}.* takes so much.*max_length"):
        kind.from_text(text).accepts([example])
    assert kind.from_text(text).accepts([example], max_length=10**9) == [True]


@pytest.mark.parametrize(
    ("kind", "text", "length"),
    [
        (Grammar, UNITS, 10),
        (ConjunctiveGrammar, UNITS, 10),
        (MultipleGrammar, "S(x a y) :- B(x, y)\nB(x, x) :- A(x)\nA(a x) :- A(x)\nA(a)", 121),
    ],
    ids=["units", "conjunctive units", "copies"],
)
def test_unit_rules_and_copies_count_as_work(monkeypatch, kind, text, length):
    monkeypatch.setattr(allowance, "_STEPS", 20_000)
    with pytest.raises(LimitError, match="so much work"):
        kind.from_text(text).accepts(["a" * length])
    assert kind.from_text(text).accepts(["a" * length], max_length=10**7) == [True]


def test_an_automaton_refuses_a_probability_of_too_many_digits(monkeypatch):
    monkeypatch.setattr(allowance, "_STEPS", 100)
    runs = ProbabilisticAutomaton("q", {("q", "a", "q"): "1/3"}, {"q": "2/3"})
    assert runs.probability("a" * 1000) == Fraction(2, 3**1001)
    with pytest.raises(LimitError, match="so much work"):
        runs.probability("a" * 2000)
    assert runs.probability("a" * 2000, max_length=2000) == Fraction(2, 3**2001)
