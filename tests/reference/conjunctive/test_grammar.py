import pickle
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given

from distlearn import ConjunctiveGrammar, ConjunctiveRule, InputError, LimitError, Nonterminal
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.definitions.conjunctive import conjunctive_language_up_to
from distlearn_properties.strategies.conjunctive import conjunctive_grammars

read = ConjunctiveGrammar.from_text
S = Nonterminal("S")
STRINGS = strings_up_to("ab", 5)
EQUAL_RUNS = "S -> P C & A Q\nP -> a P b | ε\nQ -> b Q c | ε\nA -> a A | ε\nC -> c C | ε"


def spelt(grammar, up_to):
    return ["".join(word) for word in grammar.words(up_to)]


@given(conjunctive_grammars())
def test_parser_enumerator_and_trimming_agree_with_the_definition(grammar):
    expected = conjunctive_language_up_to(grammar, 5)
    assert grammar.accepts(STRINGS) == [word in expected for word in STRINGS]
    assert list(grammar.words(5)) == [word for word in STRINGS if word in expected]
    assert conjunctive_language_up_to(grammar.trimmed(), 5) == expected


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("S -> S & S", []),
        ("S -> S & a", []),
        ("S -> a & b", []),
        ("S -> ε & a", []),
        ("S -> A & ε\nA -> a | ε", [""]),
        ("S -> A & B\nA -> B | a\nB -> A | b", ["a", "b"]),
        ("S -> A & B\nA -> S | a | b\nB -> S | b | c", ["b"]),
        ("S -> A & B\nA -> a | b\nB -> a | C\nC -> S b | S & c", ["a"]),
        ("S -> E S E & A | a\nE -> ε | b & B\nB -> b\nA -> a | A b", ["a", "ab", "abb"]),
    ],
)
def test_cycles_and_empty_conjuncts_give_the_least_fixed_point(rules, words):
    grammar = read(rules)
    assert spelt(grammar, 3) == words
    assert ["".join(w) for w in strings_up_to("abc", 3) if w in grammar] == words
    assert conjunctive_language_up_to(grammar, 3) == set(map(tuple, words))


def test_three_equal_runs():
    grammar = read(EQUAL_RUNS)
    assert spelt(grammar, 40) == ["a" * n + "b" * n + "c" * n for n in range(14)]
    long = "a" * 100 + "b" * 100 + "c" * 100
    assert grammar.accepts([long, long + "c", "abx"]) == [True, False, False]


def test_powers_of_four_need_recursion_through_conjunctions():
    """The grammar of Jeż 2008."""
    grammar = read(
        "A -> A C & B B | a\nB -> A A & B D | a a\nC -> A B & D D | a a a\nD -> A B & C C"
    )
    assert [len(word) for word in grammar.words(300)] == [1, 4, 16, 64, 256]


def test_a_deep_chain_of_conjunctions_needs_no_recursion():
    rules = [f"N{n} -> N{n + 1} & A" for n in range(2000)] + ["N2000 -> a | b", "A -> a"]
    assert spelt(read("\n".join(rules)), 10**9) == ["a"]


def test_random_words_are_seeded_and_in_the_language():
    grammar = read(EQUAL_RUNS)
    drawn = grammar.random_words(100, seed=1, up_to=30)
    assert set(drawn) <= set(grammar.words(30))
    assert max(map(len, drawn)) >= 24
    assert drawn == grammar.random_words(100, seed=1, up_to=30) != grammar.random_words(100)
    with pytest.raises(InputError, match="no word"):
        read("S -> a & b").random_words(1)


def test_trimming_drops_what_is_barren_or_unreachable():
    grammar = read("S -> A & B | A & a\nA -> a\nB -> B b\nC -> c")
    assert grammar.trimmed() == read("S -> A & a\nA -> a")


def test_limits_are_stated():
    with pytest.raises(LimitError, match="max_words"):
        list(read("S -> A & a S | a\nA -> A A | a | b").words(30, max_words=1000))
    with pytest.raises(LimitError, match="max_length"):
        read(EQUAL_RUNS).accepts(["abc"], max_length=2)
    with pytest.raises(InputError, match="whole number"):
        read(EQUAL_RUNS).words(None)
    with pytest.raises(InputError, match="list of words"):
        read(EQUAL_RUNS).accepts("abc")


@pytest.mark.parametrize(
    "rule",
    [
        (S, (("a",),)),
        ConjunctiveRule(S, ()),
        ConjunctiveRule(S, ("a",)),
        ConjunctiveRule(S, [("a",)]),
        ConjunctiveRule(S, (("",),)),
        ConjunctiveRule("S", (("a",),)),
    ],
)
def test_malformed_rules_are_refused(rule):
    with pytest.raises(InputError):
        ConjunctiveGrammar([S], [rule])


def test_it_is_a_frozen_value():
    grammar = read(EQUAL_RUNS)
    assert "abc" in grammar
    copy = pickle.loads(pickle.dumps(grammar))
    assert {copy, ConjunctiveGrammar(grammar.starts, grammar.rules[::-1])} == {grammar}
    assert grammar != read("S -> a")
    with pytest.raises(FrozenInstanceError):
        grammar.rules = ()
