import pytest
from hypothesis import given

from distlearn import (
    Grammar,
    LimitError,
    Nonterminal,
    characteristic_sample,
    chomsky_normal_form,
    show,
    trim,
)
from distlearn.context_free.normal_forms import without_empty_rules
from distlearn_properties import strategies
from distlearn_properties.definitions import language_up_to


@given(strategies.grammars())
def test_transformations_keep_the_language(grammar):
    language = language_up_to(grammar, 5)
    assert language_up_to(trim(grammar), 5) == language
    assert language_up_to(without_empty_rules(grammar), 5) == language - {()}
    assert language_up_to(chomsky_normal_form(grammar), 5) == language


@given(strategies.grammars())
def test_chomsky_normal_form_has_its_shape(grammar):
    normal = chomsky_normal_form(grammar)
    [start] = normal.starts
    for head, body in normal.rules:
        assert tuple(map(type, body)) in [(str,), (Nonterminal, Nonterminal), ()]
        assert body or head == start
        assert start not in body


def test_trim_drops_barren_symbols_before_unreachable_ones():
    grammar = Grammar.from_text("S -> A B | 'a' | E\nA -> 'a'\nB -> B 'b'\nC -> 'c'\nE -> ε")
    assert trim(grammar) == Grammar.from_text("S -> 'a' | E\nE -> ε")


def test_many_nullable_symbols_in_one_body_do_not_blow_up():
    grammar = Grammar.from_text(f"S -> {'A ' * 60}\nA -> 'a' | ε")
    assert [len(word) for word in without_empty_rules(grammar).words()] == list(range(1, 61))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("S -> a S b | c", ["c", "a c b"]),
        ("S -> 'a' S | ε", ["ε", "a", "a a"]),
        ("S -> a S a | b S b | c", ["c", "a c a", "b c b"]),
        ("S -> x x A | A y | B\nA -> b | a | A A\nB -> B z", ["a y", "b y", "a a y", "x x a"]),
        ("S -> 'a' S", []),
    ],
)
def test_characteristic_sample_has_the_least_witness_of_each_rule(text, expected):
    assert list(map(show, characteristic_sample(Grammar.from_text(text)))) == expected


def test_an_exponentially_long_characteristic_word_is_refused():
    lines = [f"N{n} -> N{n + 1} N{n + 1}" for n in range(80)]
    with pytest.raises(LimitError):
        characteristic_sample(Grammar.from_text("\n".join([*lines, "N80 -> 'a'"])))
