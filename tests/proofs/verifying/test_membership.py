"""The plain tests of membership against the brute-force definitions."""

from itertools import product

import pytest
from hypothesis import given, settings

from distlearn import (
    Automaton,
    ConjunctiveGrammar,
    ContextualFeatureGrammar,
    LetterCounts,
    MultipleGrammar,
    Nonterminal,
    RewritingSystem,
    Term,
    TreeGrammar,
)
from distlearn.work import Budget
from distlearn_proofs import verify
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

from .saved_cases import by_hand, named

STRINGS = [word for n in range(4) for word in product("ab", repeat=n)]
TREES = trees_up_to(SYMBOLS, 4)
few = settings(max_examples=settings().max_examples // 5)


def members(language, examples=STRINGS, steps=10**8):
    return {each for each in examples if plainly_in(language, each, Budget(steps))}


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


def from_s_and_t(kind, text):
    rules = kind.from_text(text.replace("; ", "\n")).rules
    return kind([Nonterminal("S"), Nonterminal("T")], rules)


def features(text, has_empty_word=False):
    grammar = ContextualFeatureGrammar.from_text(text.replace("; ", "\n"))
    return ContextualFeatureGrammar(grammar.lexical_rules, grammar.binary_rules, (), has_empty_word)


A_STAR_B = "{□ 'b'} -> 'a'; {□} -> 'b'; {□} -> {□ 'b'} {□}"
B_A_STAR = "{□} -> 'b'; {'b' □} -> 'a'; {□ 'a'} -> {□} {□}; {□} -> {□} {'b' □}"
COPIES = "S(x x y) :- A(x), B(y); T(y x) :- P(x, y); A(a); A(ε); B(b); P(a, b b); P(a a, b)"
DELETES = "S(x) :- P(x, y); T(b y) :- P(x, y); P(a, b b b b); P(a x, y a) :- P(x, y)"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (Automaton(0, [(0, "a", 1), (1, "b", 0)], [1]), "a aba"),
        (LetterCounts.from_text("a <= 1, b = 1"), "b ab ba"),
        (RewritingSystem("b", [("ab", "b"), ("bb", "a")]), "b ab aab bbb"),
        (
            from_s_and_t(
                ConjunctiveGrammar, "S -> a X & X b; T -> b E; X -> E | X a | X b; E -> ε"
            ),
            "b ab aab abb",
        ),
        (from_s_and_t(ConjunctiveGrammar, "S -> A A b; T -> ε; A -> a | ε"), "ε b ab aab"),
        (features(A_STAR_B), "b ab aab"),
        (features(B_A_STAR, has_empty_word=True), "ε b ba baa"),
        (from_s_and_t(MultipleGrammar, COPIES), "b aab bba baa"),
        (from_s_and_t(MultipleGrammar, DELETES), "a aa aaa"),
    ],
)
def test_the_short_words_of_a_small_language(language, words):
    assert members(language, steps=2000) == spelt(words)


def test_a_tree_body_may_match_in_several_ways():
    """A(x) is x or g(x), so B(x) is x under at most two g."""
    grammar = from_s_and_t(
        TreeGrammar, "S -> f(B(a), b); T -> B(b); B(x) -> A(A(x)); A(x) -> x | g(x)"
    )
    inside = ["f(a, b)", "f(g(a), b)", "f(g(g(a)), b)", "b", "g(b)", "g(g(b))"]
    outside = ["a", "f(b, a)", "f(a, a)", "f(a, g(b))", "g(g(g(b)))", "g(b, b)"]
    trees = map(Term.from_text, inside + outside)
    assert members(grammar, trees, 2000) == set(map(Term.from_text, inside))


@pytest.mark.parametrize("word", ["zz", "az"])
def test_a_feature_grammar_has_no_word_with_a_token_outside_its_alphabet(word):
    """Its language is a a⁺, so the claim is true."""
    pair = {"first": features("{} -> 'a'; {□} -> {} {}"), "second": named("a-plus")}
    forged = by_hand("refuted", "included", pair, {"word": list(word), "only_in": "first"})
    assert verify(forged).reason == f"{' '.join(word)} is not in the first language"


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
