"""The conditions that spare the parser are necessary, and do rule something out."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from distlearn import Grammar
from distlearn.primes.neighbours import neighbours
from distlearn.primes.weights import letter_weights, weigh
from distlearn_properties import strategies
from distlearn_properties.definitions import language_up_to

WORDS = strategies.words("abcd", min_length=1, max_length=5)


@given(st.lists(st.tuples(WORDS, WORDS), max_size=4))
def test_weights_satisfy_the_equations(equations):
    weights = letter_weights("abcd", equations)
    assert all(weigh(u, weights) == weigh(v, weights) for u, v in equations)


def test_weights_tell_brackets_apart_by_their_order():
    weights = letter_weights("()[]", [(tuple("()"), tuple(w)) for w in ("[]", "()()")])
    assert weigh(tuple("([])"), weights) == ()
    assert weigh(tuple("([)]"), weights) != ()


@given(strategies.grammars())
def test_the_letters_of_a_word_are_neighbours(grammar):
    meet = neighbours(grammar.acyclic_form)
    for word in language_up_to(grammar, 5) - {()}:
        assert all(meet(left, right) for left, right in pairwise([(), *zip(word), ()]))


def test_other_letters_are_not_neighbours():
    meet = neighbours(Grammar.from_text("S -> a S b | c").acyclic_form)
    sides = ["", "a", "b", "c"]
    found = {(x, y) for x in sides for y in sides if meet(tuple(x), tuple(y))}
    assert found == {
        ("", "a"),
        ("", "c"),
        ("b", ""),
        ("c", ""),
        *map(tuple, ["aa", "ac", "cb", "bb"]),
    }
