"""Rewriting systems: their languages and their files."""

import pickle
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given, strategies as st

from distlearn import InputError, Language, LimitError, RewritingSystem, WordList, shortlex
from distlearn.files.languages import parse_language
from distlearn.files.rewriting_systems import is_rewriting_system
from distlearn_properties.definitions import rewritings, strings_up_to
from distlearn_properties.strategies import words

AWKWARD = ["a", "'", '"', "\\", "#", "|-", "ε", "%axiom", '"axiom":', "a b", "\n", "e\u0301", "|"]
ANCBN = RewritingSystem("c", [("acb", "c")])


@st.composite
def systems(draw, alphabet="abc"):
    sides = words(alphabet, min_length=1, max_length=3)
    pairs = draw(st.lists(st.sets(sides, min_size=2, max_size=2), max_size=4))
    rules = [sorted(pair, key=shortlex, reverse=True) for pair in pairs]
    return RewritingSystem(draw(st.none() | sides | sides), rules, draw(st.booleans()))


@given(systems())
def test_membership_and_enumeration_follow_the_definition(system):
    strings = strings_up_to("abc", 4)
    expected = [
        system.axiom in rewritings(word, system.rules) if word else system.has_empty_word
        for word in strings
    ]
    assert system.accepts(strings) == expected
    assert list(system.words(4)) == [w for w, is_in in zip(strings, expected, strict=True) if is_in]


@given(systems("ab"))
def test_confluence_follows_the_definition(system):
    # Two left sides of at most three letters overlap within five.
    reached = {word: rewritings(word, system.rules) for word in strings_up_to("ab", 5)}
    forms = ([each for each in found if len(reached[each]) == 1] for found in reached.values())
    assert system.is_confluent() == all(len(each) == 1 for each in forms)


def test_a_search_stops_at_its_limit():
    rules = [("ab", "aa"), ("bc", "bb")]
    with pytest.raises(LimitError, match="max_steps"):
        RewritingSystem("c", rules, max_steps=1000).accepts(["abc" * 20])
    assert "abc" * 2 not in RewritingSystem("c", rules, max_steps=1000)


@pytest.mark.parametrize(
    ("rules", "word"),
    [
        ([("ba", "ab")], "bac" * 40),
        ([("aca", "c"), ("bcb", "c")], "aca" * 40),
        ([("ab", "aa"), ("bc", "bb"), ("z", "c")], "z" * 40),
    ],
    ids=["confluent", "monadic", "renaming"],
)
def test_independent_steps_are_not_tried_in_every_order(rules, word):
    assert word not in RewritingSystem("c", rules, max_steps=100)


def test_a_deep_word():
    assert "a" * 2000 + "c" + "b" * 2000 in ANCBN
    assert "a" * 2000 + "b" * 2000 in RewritingSystem("ab", [("aabb", "ab")])


def test_enumeration_ends_and_has_a_limit():
    assert list(RewritingSystem("a", [("bc", "a")]).words(10**12)) == [("a",), ("b", "c")]
    with pytest.raises(LimitError, match="length 4"):
        list(RewritingSystem("a", [("b", "a"), ("aa", "a")]).words(9, max_words=8))


def test_it_is_a_frozen_value():
    assert isinstance(ANCBN, Language)
    assert ANCBN.accepts(["acb", "z"]) == [True, False]
    assert pickle.loads(pickle.dumps(ANCBN)) in {ANCBN}
    with pytest.raises(FrozenInstanceError):
        ANCBN.axiom = None


@given(systems(AWKWARD))
def test_files_read_back(system):
    for text in (system.to_text(), system.to_json()):
        assert is_rewriting_system(text)
        assert parse_language(text) == system


@given(words(AWKWARD))
def test_a_grammar_is_not_taken_for_one(word):
    grammar = WordList([word]).to_grammar()
    assert not is_rewriting_system(grammar.to_text())
    assert not is_rewriting_system(grammar.to_json())


def test_a_token_that_looks_like_a_horn_clause_reads_back():
    system = RewritingSystem([") :-"], [])
    assert parse_language(system.to_text()) == system


def test_a_pickle_keeps_the_limit():
    assert pickle.loads(pickle.dumps(RewritingSystem("a", [], max_steps=7))).max_steps == 7


def test_typed_text():
    text = "\ufeff# mine\r\n\r\n 'a''c'\t'b' ⊢ \"c\"  # a rule\r\n%axiom 'c' \r\n"
    assert is_rewriting_system(text)
    assert parse_language(text) == ANCBN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("'a' 'b' |- 'a'", "needs a line"),
        ("%axiom c", "line 1.*straight quotes"),
        ("%axiom 'c'\n%axiom 'd'", "line 2.*second"),
        ("%axiom 'c'\n'c' |- 'a' 'c'", "line 2.*does not reduce"),
        ("%axiom 'c'\n'a' |- 'b'", "line 2.*does not reduce"),
        ("%axiom 'c'\n'a' |- ε", "line 2"),
        ('%axiom "\\q"', "no JSON string"),
        ('{"rules": []}', '"axiom"'),
        ('{"axiom": "c", "rules": []}', "axiom must be a list"),
        ('{"axiom": null, "rules": [1]}', r"rules\[0\] must be an object"),
        ('{"axiom": null, "rules": [{"left": ["a"]}]}', r'rules\[0\] needs "right"'),
        ('{"axiom": null, "rules": [{"left": ["a"], "right": []}]}', "non-empty"),
        ('{"axiom": null, "rules": [], "empty_word": 1}', "true or false"),
        ('{"axiom": null, "rules": [], "version": 2}', "upgrade"),
    ],
)
def test_bad_files(text, cause):
    with pytest.raises(InputError, match=cause):
        (RewritingSystem.from_json if text[0] == "{" else RewritingSystem.from_text)(text)


def test_confluence_is_decided_for_many_rules_that_begin_alike():
    rules = [(("x", f"y{n}", "z"), ("a", f"b{n}")) for n in range(10_000)]
    assert RewritingSystem("a", rules).is_confluent()


def test_membership_does_not_wait_for_too_many_critical_pairs():
    """Every word of two letters or more leads to aa, and each left side overlaps many others."""
    rules = [
        (left, "aa") for left in strings_up_to("ab", 5) if len(left) > 1 and left != ("a", "a")
    ]
    assert RewritingSystem("aa", rules).is_confluent()
    hurried = RewritingSystem("aa", rules, max_steps=50)
    with pytest.raises(LimitError, match=r"overlap.*max_steps"):
        hurried.is_confluent()
    assert hurried.accepts(["bab", "b"]) == [True, False]
