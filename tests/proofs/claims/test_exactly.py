"""Each of the claims' own arguments proves a true statement, and no false one."""

import pytest

from distlearn import ContextualFeatureGrammar
from distlearn.progress import silent
from distlearn_proofs import check_substitutable
from distlearn_proofs.claims.stating.exactly import balanced, generates, substitutable_in_pairs
from distlearn_proofs.claims.stating.given import Given, grammar, rules


def is_proved(check):
    return check.run(silent).outcome == "proved"


@pytest.mark.parametrize(
    ("text", "is_anbn"),
    [
        ("S -> a T; T -> S b | b", True),
        ("S -> a S b | a b | b a", False),
        ("S -> a S b | a b | a a b", False),
        ("S -> a S b | a b | a b b", False),
        ("S -> a S b | a S | a b", False),
        ("S -> a a S b b | a b", False),
    ],
)
def test_only_anbn_is_the_balanced_part_of_its_shape(text, is_anbn):
    shape = rules("S -> a S | a B; B -> b B | b")
    assert is_proved(balanced(rules(text), shape, "a", "b")) is is_anbn


@pytest.mark.parametrize(
    ("target", "is_its_language"), [("a c", True), ("a c | b c", False), ("b c", False)]
)
def test_a_category_asks_for_all_its_features(target, is_its_language):
    text = """{□ 'x', □ 'y'} -> 'a'
        {□ 'x'} -> 'b'
        {□ 'z'} -> 'c'
        {□} -> {□ 'x', □ 'y'} {□ 'z'}"""
    features = Given("", lambda _: ContextualFeatureGrammar.from_text(text))
    assert is_proved(generates(features, rules(f"S -> {target}"))) is is_its_language


def test_features_that_no_string_has_together_prove_nothing():
    text = """{□ 'x'} -> 'a'
        {□ 'y'} -> 'b'
        {□ 'z'} -> 'c'
        {□} -> {□ 'x', □ 'y'} {□ 'z'}"""
    features = Given("", lambda _: ContextualFeatureGrammar.from_text(text))
    assert not any(is_proved(generates(features, rules(f"S -> {t} c"))) for t in "ab")


def test_the_larger_grammar_keeps_a_word_whose_features_come_from_two_rules():
    text = """{□ 'x'} -> 'a'
        {□ 'y'} -> 'a'
        {□, □ 'z'} -> 'c'
        {□} -> {□ 'x', □ 'y'} {□ 'z'}"""
    features = Given("", lambda _: ContextualFeatureGrammar.from_text(text))
    assert "ac" in features.make(silent)
    assert not is_proved(generates(features, rules("S -> c")))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (grammar("two-loops"), True),
        (rules("S -> a b c | d b e"), True),
        (rules("S -> a b c | d b e | a f c"), False),
    ],
)
def test_pairs_in_the_semigroup_agree_with_the_window(language, expected):
    assert is_proved(substitutable_in_pairs(language)) is expected
    assert bool(check_substitutable(language.make(silent), 6, dimension=2)) is expected
