import dataclasses
import pickle
import subprocess
import sys

import pytest

from distlearn import Grammar, InputError, LimitError, Nonterminal, Rule

S = Nonterminal("S")


@pytest.mark.parametrize(
    ("starts", "rules"),
    [
        (["S"], []),
        ([S], [Rule("S", ("a",))]),
        ([S], [Rule(S, ["a"])]),
        ([S], [Rule(S, "ab")]),
        ([S], [Rule(S, S)]),
        ([S], [Rule(S, ("",))]),
        ([S], [Rule(S, (1,))]),
        ([S], [Rule(S, (("S",),))]),
        ([S], [(S, ("a",))]),
        ([Nonterminal("")], []),
        (S, []),
    ],
)
def test_a_malformed_grammar_is_refused_when_built(starts, rules):
    with pytest.raises(InputError):
        Grammar(starts, rules)


def test_a_terminal_is_not_the_nonterminal_of_that_name():
    grammar = Grammar([S], [Rule(S, ("a", S)), Rule(S, ("S",))])
    assert list(grammar.words(2)) == [("S",), ("a", "S")]


def test_a_grammar_is_a_frozen_picklable_set_of_rules():
    grammar = Grammar.from_text("S -> 'a' S | 'b'")
    assert "ab" in grammar
    same = Grammar([S], [*reversed(grammar.rules), *grammar.rules])
    assert len({grammar, same, pickle.loads(pickle.dumps(grammar))}) == 1
    assert grammar != Grammar([S], grammar.rules[:1])
    with pytest.raises(dataclasses.FrozenInstanceError):
        grammar.rules = ()


@pytest.mark.parametrize("error", [InputError("cause", 3, "file"), LimitError("big", 5, "size")])
def test_errors_survive_a_trip_between_processes(error):
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_importing_the_reference_loads_no_heavy_library():
    code = "import sys, distlearn; print({'z3', 'sympy', 'hypothesis'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
