from collections import Counter
from itertools import islice

import pytest
from hypothesis import given

from distlearn import Grammar, InputError, LimitError, shortlex, show
from distlearn_properties import definitions, strategies


@given(strategies.grammars())
def test_words_are_the_language_in_shortlex_order(grammar):
    assert list(grammar.words(6)) == sorted(definitions.language_up_to(grammar, 6), key=shortlex)


@pytest.mark.parametrize(
    ("text", "up_to", "expected"),
    [
        ("S -> 'a' S | ε", 2, ["ε", "a", "a a"]),
        ("S -> A A 'b'\nA -> B B | 'a'\nB -> ε", None, ["b", "a b", "a a b"]),
        ("S -> S 'a' | 'b'", 3, ["b", "b a", "b a a"]),
        ("S -> S S | 'a'", 3, ["a", "a a", "a a a"]),
        ("S -> 'a' S", None, []),
        ("S -> 'ab' 'c' | 'a' 'bc' | 'b'", 10**12, ["b", "a bc", "ab c"]),
    ],
)
def test_known_languages(text, up_to, expected):
    assert list(map(show, Grammar.from_text(text).words(up_to))) == expected


def test_an_infinite_language_is_listed_lazily():
    words = Grammar.from_text("S -> 'a' S | 'b' S | ε").words()
    assert list(islice(words, 7)) == definitions.strings_up_to("ab", 2)


def test_too_many_words_of_one_length_are_refused():
    grammar = Grammar.from_text("S -> 'a' S | 'b' S | ε")
    assert len(list(grammar.words(6, max_words=64))) == 127
    with pytest.raises(LimitError, match="length 7"):
        list(grammar.words(7, max_words=64))


@given(strategies.grammars())
def test_random_words_are_words_and_repeat_with_the_seed(grammar):
    language = definitions.language_up_to(grammar, 5)
    if not language:
        with pytest.raises(InputError):
            grammar.random_words(1, up_to=5)
        return
    drawn = grammar.random_words(20, seed=7, up_to=5)
    assert len(drawn) == 20
    assert set(drawn) <= language
    assert drawn == grammar.random_words(20, seed=7, up_to=5)


def test_random_words_are_uniform_in_length_and_then_in_derivation():
    grammar = Grammar.from_text("S -> 'c' | 'a' 'a' | 'b' A\nA -> 'a' | 'b' | 'c'")
    drawn = Counter(map(show, grammar.random_words(8000, seed=1)))
    assert drawn == pytest.approx(
        {"c": 4000, "a a": 1000, "b a": 1000, "b b": 1000, "b c": 1000}, rel=0.1
    )
    assert grammar.random_words(20, seed=1) != grammar.random_words(20, seed=2)
