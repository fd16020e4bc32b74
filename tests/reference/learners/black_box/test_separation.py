"""A gap may be empty unless it parts two words."""

import pytest

from distlearn.learners.black_box.naming import named
from distlearn.learners.black_box.separation import separated

GAP = 1


@pytest.mark.parametrize(
    ("left", "right", "words"),
    [
        (["a", ")"], ["b", "("], ["a b", "a (", "a(", ") b", ")b", ") (", ")("]),
        (["a", ""], ["b"], ["a b", " b", "b"]),
        (["a"], ["b", ""], ["a b", "a ", "a"]),
        (["a", ""], ["b", ""], ["a b", "a ", "a", " b", "b", " ", ""]),
    ],
)
def test_the_words_of_two_slots_around_a_gap(left, right, words):
    rules = {0: [(2, GAP, 3)], GAP: [(" ",), ()], 2: map(tuple, left), 3: map(tuple, right)}
    grammar = named(separated({head: list(own) for head, own in rules.items()}, {GAP}), 0, {})
    assert sorted(map("".join, grammar.words(3))) == sorted(words)
