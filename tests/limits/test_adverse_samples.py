"""Work and memory that grow faster than a sample are counted, and before they are spent."""

import random
import tracemalloc

import pytest

from distlearn import LimitError, Settings, learn
from distlearn.automata.table import START
from distlearn.learners import very_simple
from distlearn.learners.regular.merging import Quotient
from distlearn.words.labelled import Labelled


def noise(length):
    return "".join(random.Random(length).choices("abcd", k=length))


def tokens(count):
    return [(f"t{number}",) for number in range(count)]


def literal(**constants):
    return {"literal": True, "constants": constants}


@pytest.mark.parametrize(
    ("learner", "sample", "options", "cause"),
    [
        ("pdfa", [noise(100)] * 40, {}, "comparing the states"),
        ("pdfa", [noise(100)], literal(n=5, mu=0.1, B=5, m0=1), "comparing the states"),
        ("pac-nts", tokens(120), literal(mu2=0.5, nu=0.5, m0=1), "comparing the contexts"),
        ("pac-nts", [noise(20)] * 40, {}, "comparing the contexts"),
        ("pac-distributional", [noise(13)] * 40, {}, "testing the rules"),
        ("reversible", [noise(600)], {"k": 300}, "leaders"),
        ("locally-testable", [noise(600)], {"k": 300}, "distinct factors"),
        ("very-simple", ["c", "acb", "defgh", *tokens(100)], {}, "too many steps"),
    ],
)
def test_a_small_sample_that_takes_much_work_is_refused(learner, sample, options, cause):
    with pytest.raises(LimitError, match=f"{cause}.*max_size"):
        learn(sample, learner, max_size=5000, **options)
    assert learn(sample, learner, **options).accepts(sample[:1]) == [True]


@pytest.mark.parametrize(
    ("learner", "sample", "options"),
    [
        ("rpni", [(noise(40_000), True)], {}),
        ("locally-testable", [noise(40_000)], {"k": 12}),
        ("locally-testable", [noise(40_000)], {"k": 12, "full": True}),
        ("pac-nts", [noise(40_000)], literal(mu2=0.5, nu=0.5, m0=1)),
        ("pac-nts", [noise(250)] * 40, {}),
        ("pac-distributional", [noise(150)] * 40, {}),
    ],
)
def test_a_long_word_is_refused_before_its_memory_is_taken(learner, sample, options):
    with pytest.raises(LimitError):
        learn(sample, learner, max_size=0, **options)  # this loads the modules
    tracemalloc.start()
    try:
        with pytest.raises(LimitError):
            learn(sample, learner, max_size=50_000, **options)
        assert tracemalloc.get_traced_memory()[1] < 50 * 50_000
    finally:
        tracemalloc.stop()


def test_rpni_counts_the_states_that_a_label_rules_out():
    quotient = Quotient([Labelled((), True), Labelled(("a",), False)], Settings(max_size=10))
    assert not quotient.merge_with_first(START, "a", [START] * 100)
    with pytest.raises(LimitError, match="merging takes too many steps"):
        quotient.merge_with_first(START, "a", [START] * 1000)


def test_very_simple_refuses_its_shapes_before_it_spells_the_words_of_each_rule(monkeypatch):
    monkeypatch.setattr(very_simple, "Probe", None)
    with pytest.raises(LimitError, match="max_shapes"):
        learn(["c", "acb", "defghijk"], "very-simple", max_shapes=20)


def test_very_simple_tells_a_finite_language_without_a_table_of_lengths(monkeypatch):
    monkeypatch.setattr("distlearn.context_free.enumeration.split_lengths", None)
    assert list(learn(["c", "defg"], "very-simple").words()) == [("c",), tuple("defg")]


def short_words(count):
    rng = random.Random(count)
    return [tuple(f"t{rng.randrange(10**4)}" for _ in range(3)) for _ in range(count)]


@pytest.mark.parametrize(
    ("learner", "cause"),
    [
        ("local", "to group by their keys"),
        ("reglis", "to group by their keys"),
        ("strong", "distinct substrings"),
    ],
)
def test_short_words_have_few_splits_but_their_substrings_are_counted(monkeypatch, learner, cause):
    monkeypatch.setattr("distlearn.strategies.substitutable._FEW_MEMBERS", 100)
    monkeypatch.setattr("distlearn.primes.observed._FEW_SUBSTRINGS", 100)
    sample = [*short_words(100), tuple("abb"), tuple("bb")]  # these two rule out any shortcut
    with pytest.raises(LimitError, match=f"{cause}.*max_size"):
        learn(sample, learner, max_size=1000)
    assert all(learn(sample, learner).accepts(sample))


def test_reglis_counts_each_rule_in_each_round():
    with pytest.raises(LimitError, match=r"steps to reduce.*max_size"):
        learn(tokens(100), "reglis", max_size=100)
