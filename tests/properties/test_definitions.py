import math

import pytest
from hypothesis import given

from distlearn import Context, Grammar
from distlearn_properties import definitions, strategies


def test_violations_of_a_and_aa():
    a, aa, hole = ("a",), ("a", "a"), Context((), ())
    assert set(definitions.violations({a, aa})) == {
        (a, aa, hole, Context(a, ())),
        (a, aa, hole, Context((), a)),
    }


def test_a_window_draws_no_conclusion_from_a_longer_word():
    assert definitions.is_substitutable({("a",), ("a", "a")}, window=2)
    assert not definitions.is_substitutable({("a",), ("a", "a")}, window=3)


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("S -> S S | 'a'", "aaaa", 5),
        ("S -> A A\nA -> 'a' | ε", "a", 2),
        ("S -> S | 'a'", "a", math.inf),
        ("S -> 'a' | A\nA -> A | 'b'", "a", 1),
        ("S -> S S | ε", "", math.inf),
    ],
)
def test_tree_counts(text, word, expected):
    assert definitions.tree_count(Grammar.from_text(text), tuple(word)) == expected


@given(strategies.finite_substitutable_languages())
def test_generated_finite_languages_are_substitutable(language):
    assert language.members
    assert definitions.is_substitutable(language.members)


@given(strategies.substitutable_targets())
def test_generated_targets_show_no_violation(target):
    window = next(length for length in range(9, 0, -1) if len(list(target.words(length))) < 40)
    assert definitions.is_substitutable(set(target.words(window)), window)
