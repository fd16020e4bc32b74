import pickle
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given

from distlearn import Context, ContextualFeatureGrammar, InputError
from distlearn.conjunctive.features.rules import SENTENCE, BinaryRule, LexicalRule
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.definitions.conjunctive import (
    conjunctive_language_up_to,
    feature_language_up_to,
    features_up_to,
)
from distlearn_properties.strategies.conjunctive import feature_grammars

read = ContextualFeatureGrammar.from_text
STRINGS = strings_up_to("ab", 5)
# Clark, Eyraud and Habrard 2010, section 3.3
ANBN = read("""
    {□ 'b', □ 'a' 'b' 'b'} -> 'a'
    {'a' □, 'a' 'a' 'b' □} -> 'b'
    {□} -> {□ 'b'} {'a' 'a' 'b' □}
    {□} -> {□ 'a' 'b' 'b'} {'a' □}
    {□ 'b'} -> {□ 'a' 'b' 'b'} {□}
    {'a' □} -> {□} {'a' 'a' 'b' □}
""")


def spelt(grammar, up_to):
    return ["".join(word) for word in grammar.words(up_to)]


@given(feature_grammars())
def test_parser_enumerator_translation_and_trimming_agree_with_the_definition(grammar):
    expected = feature_language_up_to(grammar, 5)
    assert grammar.accepts(STRINGS) == [word in expected for word in STRINGS]
    assert list(grammar.words(5)) == [word for word in STRINGS if word in expected]
    assert conjunctive_language_up_to(grammar.to_conjunctive(), 5) == expected
    assert feature_language_up_to(grammar.trimmed(), 5) == expected


def test_the_papers_grammar_is_exact():
    assert spelt(ANBN, 20) == ["a" * n + "b" * n for n in range(1, 11)]
    for word, found in features_up_to(ANBN, 6).items():
        assert not word or found == {each for each in ANBN.features if each.wrap(word) in ANBN}


def test_an_empty_category_matches_every_non_empty_string_over_the_alphabet():
    grammar = read("{□} -> {} {'a' □}\n{'a' □} -> 'b'\n{} -> 'a'")
    assert spelt(grammar, 3) == ["ab", "bb", "aab", "abb", "bab", "bbb"]
    assert grammar.accepts(["b", "cb"]) == [False, False]


def test_features_from_different_cuts_are_pooled():
    """abc gets □x only as a·bc, and □y only as ab·c. A word needs both."""
    letters = "".join(f"{{□ '{each}'}} -> '{each}'\n" for each in "abcd")
    rules = """
        {□ 'ab'} -> {□ 'a'} {□ 'b'}
        {□ 'bc'} -> {□ 'b'} {□ 'c'}
        {□} -> {□ 'x', □ 'y'} {□ 'd'}
        {□ 'x'} -> {□ 'a'} {□ 'bc'}
    """
    assert spelt(read(letters + rules), 5) == []
    assert spelt(read(letters + rules + "{□ 'y'} -> {□ 'ab'} {□ 'c'}"), 5) == ["abcd"]


def test_trimming_drops_dead_rules_and_idle_features():
    grammar = read("{□, □ 'x'} -> 'a'\n{□} -> {□ 'y'} {□}\n{□ 'x'} -> {□} {□}\n{□} -> {□} {□}")
    assert grammar.trimmed() == read("{□} -> 'a'\n{□} -> {□} {□}")


@pytest.mark.parametrize(
    "arguments",
    [
        ([(frozenset(), "a")], []),
        ([LexicalRule(frozenset(), "")], []),
        ([LexicalRule({SENTENCE}, "a")], []),
        ([LexicalRule((SENTENCE,), "a")], []),
        ([], [BinaryRule(frozenset("a"), frozenset(), frozenset())]),
        ([], [LexicalRule(frozenset(), "a")]),
        ([], [], [Context("a", "b")]),
        (None, []),
    ],
)
def test_malformed_rules_are_refused(arguments):
    with pytest.raises(InputError):
        ContextualFeatureGrammar(*arguments)


def test_it_is_a_frozen_value():
    assert "ab" in ANBN
    reordered = ContextualFeatureGrammar(ANBN.lexical_rules, ANBN.binary_rules[::-1])
    assert {pickle.loads(pickle.dumps(ANBN)), reordered} == {ANBN}
    assert ContextualFeatureGrammar(ANBN.lexical_rules, ANBN.binary_rules, (), True) != ANBN
    with pytest.raises(FrozenInstanceError):
        ANBN.features = ()
