"""The few rules for counted runs have the language of the literal grammar."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import assume, given, settings, strategies as st

import distlearn
from distlearn import Settings
from distlearn.learners.substitutable.counted import CountedRuns
from distlearn.learners.substitutable.over_formalisms import substitutable_build
from distlearn.learners.substitutable.tuples import good_tuples


def learn(sample, **options):
    return distlearn.learn(sample, "mcfg-substitutable", **options)


def check_general(sample, dimension=2, rank=2):
    options = {"dimension": dimension, "rank": rank}
    general = substitutable_build(good_tuples)(set(map(tuple, sample)), Settings(**options))
    grammar = learn(sample, **options)
    assert list(grammar.words(13)) == list(general.words(13))
    assert grammar.dimension <= dimension
    assert grammar.rank <= rank


def three_runs(counts):
    return ["a" * n + "b" + "c" * n + "d" + "e" * n for n in counts]


PAIRS = list(product(range(5), repeat=2))


@pytest.mark.parametrize(
    ("sample", "rules"),
    [
        (three_runs(range(20)), 4),
        (three_runs(range(1, 200)), 3),
        (three_runs([9]), 1),
        (["ab" * n + "x" + "cde" * n + "y" + "f" * n for n in range(1, 9)], 3),
        (["a" * m + "x" + "b" * n + "y" + "c" * m + "z" + "d" * n for m, n in PAIRS], 4),
        (["a" * m + "x" + "b" * n + "y" + "c" * (m + n) for m, n in PAIRS], 4),
    ],
)
def test_many_long_words_give_a_few_rules(sample, rules):
    grammar = learn(sample)
    assert len(grammar.rules) == rules
    assert all(grammar.accepts(sample[:25]))


@pytest.mark.parametrize(
    ("given", "derived"),
    [(range(20), range(30)), ([4, 5, 20], range(1, 30)), ([5, 8, 20], range(2, 30, 3))],
)
def test_the_counts_go_down_as_far_as_a_gap_is_left(given, derived):
    assert list(map("".join, learn(three_runs(given)).words(89))) == three_runs(derived)


@pytest.mark.parametrize(
    "sample",
    [["axb", "aaxbb", "aaxbc"], ["axb", "aaxbb", "aaxb"], ["ax", "aaax", "aaaax"], ["", "aa"]],
)
def test_a_later_word_still_counts(sample):
    check_general(sample, rank=1)


@st.composite
def counted_runs(draw):
    """Up to four cycles between markers, each run a linear function of two counts."""
    cycles = draw(st.lists(st.sampled_from([0, 1, 1, 1, 2]), min_size=1, max_size=4))
    letters, small = iter("abcdefghijkl"), st.integers(0, 2)
    pieces = []
    for size in cycles:
        cycle = "".join(next(letters) for _ in range(size))
        pieces += [(cycle, draw(small), draw(small) // 2, draw(small)), (next(letters), 0, 0, 1)]
    counts = draw(st.lists(st.tuples(small, small), min_size=2, max_size=4))
    words = ("".join(s * (a * m + b * n + c) for s, a, b, c in pieces[:-1]) for m, n in counts)
    return [word for word in words if len(word) <= 9]


@pytest.mark.deep
@settings(max_examples=100)
@given(counted_runs(), st.integers(1, 2), st.integers(0, 2))
def test_it_agrees_with_the_general_grammar(sample, dimension, rank):
    assume(sample)
    check_general(sample, dimension, rank)


@pytest.mark.parametrize("words", [["aba", "aabaa"], ["ab", "ba"], ["ax", "bx"], ["aabb", "ab"]])
def test_counts_must_tell_the_word(words):
    assert CountedRuns.of(words) is None


@pytest.mark.parametrize(
    ("words", "base", "pumps", "expected"),
    [
        (["axb", "aaxbb"], "x", ["ab"], True),
        (["axb", "aaxbb"], "axb", ["ab"], False),  # x is derived too
        (["axb", "aaxb"], "x", ["ab"], False),  # a word of the sample is missed
        (["abcde", "aabccdee"], "abcde", ["ace"], True),
        (["axbyczd", "aaxbbycczdd"], "axbyczd", ["abcd"], False),  # xyz is derived too
    ],
)
def test_a_wrong_bound_is_not_certified(words, base, pumps, expected):
    runs = CountedRuns.of(words)
    assert runs.are_bounded_by(Counter(base), list(map(Counter, pumps))) == expected
