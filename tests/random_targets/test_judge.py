"""The judge finds planted faults of both signs, and the runner tells the outcomes apart."""

import pytest

import distlearn
from distlearn import Automaton, ConjunctiveGrammar, Grammar, MultipleGrammar, TreeGrammar
from distlearn.errors import LimitError

from . import automata, table, trees
from .clauses import as_grammar, as_multiple_grammar
from .judge import difference, right_linear_rules
from .runs import CRASHED, FLAGGED, OVER_TIME, RIGHT, WRONG, Run, run
from .suites import GENERATORS
from .target import Target


def target_of(language):
    return Target("planted", language, (), lambda: language.__contains__)


def repeated(letter, times):
    return " ".join(letter * times)


A_STAR = Automaton(0, [(0, "a", 0)], [0])
COUNT_TO_99 = Automaton(0, [(state, "a", state + 1) for state in range(99)], range(100))


@pytest.mark.parametrize(
    "form",
    [lambda x: x, Automaton.to_grammar, lambda x: MultipleGrammar.from_grammar(x.to_grammar())],
)
def test_right_linear_results_are_compared_at_every_length(form):
    assert difference(target_of(A_STAR), form(COUNT_TO_99)) == ("a",) * 100
    assert difference(target_of(COUNT_TO_99), form(A_STAR)) == ("a",) * 100
    assert difference(target_of(COUNT_TO_99), form(COUNT_TO_99)) is None


def test_right_linear_rules_may_be_long_empty_or_cyclic():
    text = "S -> a a S | A\nA -> S | a | ε"
    assert difference(target_of(A_STAR), Grammar.from_text(text)) is None
    assert difference(target_of(A_STAR), Grammar.from_text(text.replace("| ε", ""))) == ()
    assert difference(target_of(A_STAR), Grammar.from_text(text + " | a b")) == ("a", "b")
    assert right_linear_rules(Grammar.from_text("S -> a S a | ε")) is None
    assert right_linear_rules(MultipleGrammar.from_text("S(a x x) :- S(x). S(a).")) is None


DYCK = "S -> a S b | S S | a b"
POWERS = "S(x x) :- S(x). S(a)."
RUNS = "S -> P C & A Q\nP -> a P b | ε\nQ -> b Q c | ε\nA -> a A | ε\nC -> c C | ε"
ARMS = "S -> A(t, u)\nA(x, y) -> A(a(x), b(y)) | p(x, y)"
SHALLOW_DYCK = (
    "S -> D1\n"
    + "".join(f"D{n} -> a b | D{n} D{n} | a D{n + 1} b\n" for n in range(1, 5))
    + "D5 -> a b | D5 D5"
)


@pytest.mark.parametrize(
    ("kind", "smaller", "larger"),
    [
        (Grammar, DYCK, DYCK + " | ε"),
        (Grammar, DYCK, f"{DYCK} | {repeated('a', 26)}"),
        (Grammar, SHALLOW_DYCK, DYCK),
        (MultipleGrammar, " ".join(f"S({repeated('a', 2**n)})." for n in range(6)), POWERS),
        (ConjunctiveGrammar, RUNS, f"{RUNS}\nS -> a a a b b b c c"),
        (TreeGrammar, ARMS, f"{ARMS} | p(a(a(a(x))), y)"),
    ],
)
def test_a_planted_fault_is_found_from_either_side(kind, smaller, larger):
    smaller, larger = kind.from_text(smaller), kind.from_text(larger)
    for target, result in [(smaller, larger), (larger, smaller)]:
        word = difference(target_of(target), result)
        assert word in larger
        assert word not in smaller
        assert difference(target_of(target), target) is None


@pytest.mark.parametrize(
    ("learner", "convert"),
    [
        ("finite-kernel", as_grammar),
        ("mcfg-congruential", as_multiple_grammar),
        ("tree-finite-kernel", trees.as_tree_grammar),
    ],
)
def test_the_loss_of_a_rule_that_the_sample_needs_is_found(learner, convert):
    found = 0
    for target in map(GENERATORS["class"][learner], range(5)):
        heads = [clause.head for clause in target.clauses]
        for clause in (each for each in target.clauses if heads.count(each.head) > 1):
            result = convert([each for each in target.clauses if each != clause])
            if not all(result.accepts(target.sample)):
                word = difference(target, result)
                assert target.language.accepts([word]) != result.accepts([word])
                found += 1
    assert found >= 5


def spin():
    while True:
        pass


def refuse():
    raise LimitError("too much", 1, "max_size")


@pytest.mark.parametrize(
    ("learn", "outcome", "said"),
    [
        (lambda: automata.automaton(0).language, RIGHT, ""),
        (lambda: Grammar.from_text("S -> S"), WRONG, "the result lacks"),
        (refuse, FLAGGED, "too much"),
        (spin, OVER_TIME, "sample:"),
        (lambda: 1 / 0, CRASHED, "ZeroDivisionError"),
        (object, CRASHED, "the judge failed"),
    ],
)
def test_the_runner_tells_the_outcomes_apart(monkeypatch, learn, outcome, said):
    monkeypatch.setattr(distlearn, "learn", lambda *_, **__: learn())
    result = run("lstar", "automata", "function", 0, seconds=0.05 if learn is spin else 60)
    assert result.outcome == outcome
    assert said in result.details


def test_a_row_counts_a_late_success_as_over_time():
    runs = [Run(0, RIGHT, 1), Run(1, RIGHT, 11), Run(2, WRONG, 12)]
    expected = "| `lstar` | automata | language | 3 | 1 | 1 | 0 | 1 | 0 | 11.00 | 12.00 |"
    assert table.row("lstar", "automata", "language", runs) == expected


def test_the_table_has_a_row_for_each_oracle(capsys):
    table.main(["--learner", "lstar", "--count", "2", "--seconds", "600"])
    rows = capsys.readouterr().out.strip().splitlines()[2:]
    assert [each.split(" | ")[2:5] for each in rows] == [
        ["language", "2", "2"],
        ["function", "2", "2"],
    ]
