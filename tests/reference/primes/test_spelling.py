"""Writing a grammar as a canonical grammar is written."""

import pytest
from hypothesis import given

from distlearn import Grammar, learn
from distlearn.primes.spelling import spelt_canonically
from distlearn_properties import strategies
from distlearn_properties.definitions import language_up_to


@pytest.mark.parametrize(
    ("text", "sample"),
    [
        ("S -> b S b | c | a S a", ["c", "aca", "bcb"]),
        ("S -> a b", ["ab"]),
        ("S -> a", ["a"]),
        ("S -> a | b", ["a", "b"]),
        ("S -> A c\nA -> b | a", ["ac", "bc"]),
        ("T -> S\nS -> A S b | c\nA -> a", ["c", "acb"]),
        ("S -> a | ( U S )\nU -> n | S o", ["a", "(na)", "(aoa)"]),
    ],
)
def test_a_reduced_grammar_is_spelt_as_the_learner_spells_it(text, sample):
    grammar = Grammar.from_text(text)
    assert spelt_canonically(grammar).to_text() == learn(sample, "strong").to_text()
    with_empty_word = spelt_canonically(grammar, has_empty_word=True)
    assert with_empty_word.to_text() == learn(["", *sample], "strong").to_text()


@given(strategies.grammars(empty_rules=False))
def test_spelling_keeps_the_language(grammar):
    assert language_up_to(spelt_canonically(grammar), 5) == language_up_to(grammar, 5)
