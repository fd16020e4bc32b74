from dataclasses import replace

import pytest
from hypothesis import given, settings

from distlearn import Context, Grammar, InputError, Nonterminal, Rule, WordList, shortlex, trim
from distlearn.words.word import context_order
from distlearn_proofs import Intrusion, ReplayError, check_context_deterministic
from distlearn_proofs.checks.grammars.finite_properties import determinism
from distlearn_properties.strategies import grammars

from .brute_force import intrusions

S, T = Nonterminal("S"), Nonterminal("T")
DYCK = Grammar.from_text("S -> S S | a S b | ε")
ANBN = Grammar.from_text("S -> a T | ε\nT -> S b")
BOTH = pytest.mark.parametrize("engine", ["enumerate", "z3"])


@BOTH
def test_anbn_is_context_deterministic_and_dyck_is_not(engine):
    assert check_context_deterministic(ANBN, 8, engine=engine).outcome == "holds"
    witness = check_context_deterministic(DYCK, 8, engine=engine).witness
    assert witness == Intrusion(S, Context(("a",), ("b",)), ("b", "a"))


@BOTH
def test_each_start_must_derive_every_word(engine):
    rules = Grammar([S, T], [Rule(S, ()), Rule(T, ("□",))])
    witness = check_context_deterministic(rules, 3, engine=engine).witness
    assert witness == Intrusion(T, Context((), ()), ())


@BOTH
def test_a_finite_language_is_decided(engine):
    for text in ("S -> a T\nT -> b | T\nU -> a", "S -> ε", "S -> a S"):
        verdict = check_context_deterministic(Grammar.from_text(text), 9, engine=engine)
        assert verdict.outcome == "proved"


def test_a_window_must_show_every_rule():
    assert "at least 2" in check_context_deterministic(ANBN, 1, engine="enumerate").reason


def assert_least(rules, engine):
    def order(found):
        nonterminal, context, string = found
        return len(context.wrap(string)), nonterminal, shortlex(string), context_order(context)

    least = min(intrusions(trim(rules), 4), key=order, default=None)
    witness = check_context_deterministic(rules, 4, engine=engine).witness
    assert witness == (least and Intrusion(*least))


@settings(max_examples=60)
@given(grammars(max_rules=6, max_body=3))
def test_enumeration_finds_the_least_intrusion(rules):
    assert_least(rules, "enumerate")


@settings(max_examples=8)
@given(grammars(max_rules=6, max_body=3))
def test_z3_finds_the_least_intrusion(rules):
    assert_least(rules, "z3")


def test_a_false_witness_is_caught(monkeypatch):
    witness = check_context_deterministic(DYCK, 4).witness
    assert witness.refutes(DYCK, 4)
    assert not witness.refutes(DYCK, 3)
    for change in ({"string": ("a", "b")}, {"string": ("b",)}, {"nonterminal": T}):
        assert not replace(witness, **change).refutes(DYCK, 4)
    assert not Intrusion(S, Context(("a",), ()), ("b",)).refutes(DYCK, 4)
    monkeypatch.setattr(determinism, "solve_for_intrusion", lambda *_: witness)
    with pytest.raises(ReplayError):
        check_context_deterministic(ANBN, 4, engine="z3")


def test_giving_up_and_bad_input():
    assert "time limit" in check_context_deterministic(ANBN, 5000, timeout=0.05, engine="z3").reason
    with pytest.raises(InputError, match="needs a Grammar"):
        check_context_deterministic(WordList(["a"]), 4)
