"""The fallbacks of the learners with an oracle, and what is left when none of them ends."""

import pickle
from itertools import product

import pytest
from hypothesis import given, settings

from distlearn import Automaton, Grammar, LimitError, UnfinishedError, automaton_of, learn
from distlearn.catalogue import TARGETS
from distlearn.cbfg.regular import of_automaton
from distlearn.learners import over_shapes
from distlearn.learners.regular_fallback import as_tuples, right_linear
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.definitions.conjunctive import feature_language_up_to
from distlearn_properties.strategies.regular import automata

FEW = settings(max_examples=settings.default.max_examples // 2)
ANBN = TARGETS["anbn"].grammar
PERMUTING = Automaton(
    0,
    [(n, x, m) for n in range(5) for x, m in [("a", (n + 1) % 5), ("b", (1, 0, 2, 3, 4)[n])]],
    [0],
)
"""Its words permute five states in all 120 ways, and each way is a congruence class."""


def run(sample, learner, oracle, **options):
    reports = []
    return learn(sample, learner, oracle=oracle, report=reports.append, **options), reports[-1]


def require_named(report, fallback):
    assert report.fallback == fallback
    assert any(f"{fallback} found the result" in line for line in report.lines())


@given(automata("ab"))
def test_a_right_linear_grammar_keeps_the_language(automaton):
    grammar, words = right_linear(automaton.minimal()), list(strings_up_to("ab", 6))
    assert grammar.accepts(words) == automaton.accepts(words)
    assert automaton_of(grammar) == automaton.minimal()
    assert list(as_tuples(automaton.minimal()).words(6)) == list(grammar.words(6))


@FEW
@given(automata("ab"))
def test_a_feature_grammar_keeps_the_language(automaton):
    grammar = of_automaton(automaton.minimal())
    expected = [word for word in strings_up_to("ab", 6) if word in automaton]
    assert list(grammar.words(6)) == expected
    assert set(feature_language_up_to(grammar, 4)) == {w for w in expected if len(w) <= 4}


@pytest.mark.parametrize(
    "learner",
    [
        "congruential",
        "context-deterministic",
        "mcfg-congruential",
        "cbfg",
        "conjunctive",
        "finite-kernel",
        "finite-context",
        "finite-distributional",
        "mcfg-finite-kernel",
        "mcfg-finite-context",
        "pmcfg",
    ],
)
def test_lstar_finds_a_regular_language_that_is_too_much_for_the_learner(learner):
    options = {"max_size": 5000, "max_rules": 2000}
    grammar, report = run(["bb", "aaaaa"], learner, PERMUTING, **options)
    require_named(report, "lstar")
    assert list(grammar.words(12)) == [w for w in strings_up_to("ab", 12) if w in PERMUTING]
    with pytest.raises(LimitError):
        run(["bb", "aaaaa"], learner, PERMUTING, literal=True, **options)


def test_a_selection_finds_palindromes_which_are_not_congruential():
    grammar, report = run([], "congruential", TARGETS["palindromes"].grammar)
    require_named(report, "a selection of primal or dual nonterminals")
    halves = list(strings_up_to("ab", 9))
    expected = {(*w, *middle, *w[::-1]) for w, middle in product(halves, ["", "a", "b"])}
    assert set(grammar.words(19)) - {()} == expected - {()}
    long = "abbab" * 10
    assert grammar.accepts([long + long[::-1], long + long]) == [True, False]


@pytest.mark.parametrize("learner", ["finite-kernel", "finite-context"])
def test_the_definition_is_the_last_resort(monkeypatch, learner):
    def stalled(*_):
        raise LimitError("it has stalled", 0, "max_size")

    assert run(["ab", "aabb"], learner, ANBN, rank=1)[1].fallback is None
    monkeypatch.setattr(over_shapes, "Search", stalled)
    monkeypatch.setattr(over_shapes, "Selection", stalled)
    grammar, report = run(["ab", "aabb"], learner, ANBN, rank=1)
    require_named(report, "the definition")
    assert list(grammar.words(120)) == [("a",) * n + ("b",) * n for n in range(1, 61)]
    assert run(["ab", "aabb"], learner, ANBN, rank=1, literal=True)[1].fallback is None


def test_an_unfinished_run_reports_and_its_error_can_cross_between_processes():
    reports, options = [], {"rank": 0, "max_counterexamples": 6}
    with pytest.raises(UnfinishedError) as caught:
        learn(["ab"], "finite-context", oracle=ANBN, report=reports.append, **options)
    error, again = caught.value, pickle.loads(pickle.dumps(caught.value))
    word = error.counterexample
    assert word == ("a",) * (len(word) // 2) + ("b",) * (len(word) // 2) != ()
    assert error.hypothesis.accepts(["ab", word]) == [True, False]
    assert [each.tested.missed for each in reports] == [" ".join(word)]
    assert isinstance(again, LimitError)
    assert (type(again), str(again)) == (type(error), str(error))
    assert (again.hypothesis, again.counterexample) == (error.hypothesis, word)
    assert (again.parameter, again.limit) == ("max_counterexamples", 6)


def test_so_can_one_that_names_no_limit():
    grammar = Grammar.from_text("S -> a")
    again = pickle.loads(pickle.dumps(UnfinishedError("it lacks b", grammar, ("b",))))
    assert (str(again), again.hypothesis, again.counterexample) == ("it lacks b", grammar, ("b",))
    assert not isinstance(again, LimitError)
