"""Each of the claims' own arguments proves a true statement, and no false one."""

import pytest
from hypothesis import given, reject, settings

from distlearn import ContextualFeatureGrammar
from distlearn.progress import silent
from distlearn.work import UndecidedError
from distlearn_proofs import check_substitutable
from distlearn_proofs.claims.stating.exactly import (
    _by_categories,
    _by_rarest_features,
    generates,
    substitutable_in_pairs,
)
from distlearn_proofs.claims.stating.given import Given, grammar, rules
from distlearn_properties.strategies import feature_grammars


def is_proved(check):
    return check.run(silent).outcome == "proved"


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


@pytest.mark.deep
@settings(max_examples=300)
@given(feature_grammars())
def test_a_feature_grammar_lies_between_its_two_bounds(features):
    try:
        smaller, larger = _by_categories(features), _by_rarest_features(features)
    except UndecidedError:
        reject()
    assert set(smaller.words(4)) <= set(features.words(4)) <= set(larger.words(4))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (grammar("two-loops"), True),
        (rules("S -> a b c | d b e"), True),
        (rules("S -> a b c | d b e | a f c"), False),
        (rules("S -> a | a a"), False),  # no word has a pair
    ],
)
def test_pairs_in_the_semigroup_agree_with_the_window(language, expected):
    assert is_proved(substitutable_in_pairs(language)) is expected
    assert bool(check_substitutable(language.make(silent), 6, dimension=2)) is expected
