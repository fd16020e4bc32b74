"""The plain tests of membership against the brute-force definitions."""

from itertools import product

import pytest
from hypothesis import given, settings

from distlearn import LetterCounts, RewritingSystem, Term, TreeGrammar
from distlearn.work import Budget
from distlearn_proofs.certificates import obligation
from distlearn_proofs.certificates.membership import plainly_in
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_properties.definitions.conjunctive import (
    conjunctive_language_up_to,
    feature_language_up_to,
)
from distlearn_properties.definitions.multiple import multiple_language_up_to
from distlearn_properties.definitions.trees import tree_language_up_to, trees_up_to
from distlearn_properties.strategies.conjunctive import conjunctive_grammars, feature_grammars
from distlearn_properties.strategies.multiple import multiple_grammars
from distlearn_properties.strategies.regular import automata
from distlearn_properties.strategies.trees import SYMBOLS, tree_grammars

from .saved_cases import named

STRINGS = [word for n in range(4) for word in product("ab", repeat=n)]
TREES = trees_up_to(SYMBOLS, 4)
few = settings(max_examples=settings().max_examples // 5)


def members(language, examples=STRINGS):
    return {each for each in examples if plainly_in(language, each, Budget(10**8))}


def spelt(text):
    return {tuple(word.strip("ε")) for word in text.split()}


@few
@given(conjunctive_grammars())
def test_conjunctive_grammars(grammar):
    assert members(grammar) == conjunctive_language_up_to(grammar, 3)


@few
@given(feature_grammars())
def test_feature_grammars(grammar):
    assert members(grammar) == feature_language_up_to(grammar, 3)


@few
@given(multiple_grammars())
def test_multiple_grammars(grammar):
    assert members(grammar) == multiple_language_up_to(grammar, 3)


@few
@given(tree_grammars())
def test_tree_grammars(grammar):
    assert members(grammar, TREES) == tree_language_up_to(grammar, 4)


@few
@given(automata())
def test_automata(automaton):
    assert members(automaton) == set(automaton.to_grammar().words(3))


def test_a_tree_rule_may_permute_its_arguments():
    grammar = TreeGrammar.from_text("S -> A(a, b)\nA(x, y) -> g(A(y, x)) | f(x, y)")
    inside = {Term.from_text(each) for each in ("f(a, b)", "g(f(b, a))")}
    outside = {Term.from_text(each) for each in ("f(b, a)", "g(f(a, b))")}
    assert members(grammar, inside | outside) == inside


def test_copying_grammars_and_deep_intersections():
    runs = [("a",) * n for n in range(10)]
    assert {len(each) for each in members(named("powers-of-two"), runs)} == {1, 2, 4, 8}
    assert members(named("anbncn"), spelt("abc aabbcc aabbc abcabc")) == spelt("abc aabbcc")


def test_letter_counts_know_their_alphabet():
    assert members(LetterCounts.from_text("a = b")) == spelt("ε ab ba")
    assert members(LetterCounts.from_text("a <= 1")) == spelt("ε a")


def test_a_rewriting_system_tries_every_order_of_steps():
    system = RewritingSystem("b", [("ab", "a"), ("ba", "b"), ("aa", "a")])
    assert members(system) == spelt("b ba baa bab")
    assert () in members(RewritingSystem("b", [], has_empty_word=True))


@pytest.mark.parametrize(("steps", "trusted"), [(10**6, 0), (5, 1)])
def test_a_test_that_takes_too_long_names_the_parser_that_it_trusts(monkeypatch, steps, trusted):
    monkeypatch.setattr(obligation, "MAX_STEPS", steps)
    claim = Obligation("", {"language": named("wcw")}, {})
    assert [claim.has("language", tuple(each)) for each in ("abcab", "abcba")] == [True, False]
    assert claim.trusted == ["the optimised parser of MultipleGrammar"] * trusted
