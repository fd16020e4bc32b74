"""No threshold or budget of a learner without an oracle changes the language of its result.

Each is forced to both extremes, and the result is compared with the literal construction's.
"""

from contextlib import contextmanager
from importlib import import_module

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import LEARNERS, InputError, LimitError, learn
from distlearn.catalogue import DISTRIBUTIONS
from distlearn.formalisms.short_grammar import certified
from distlearn.formalisms.strings import Strings
from distlearn.formalisms.stubs import Stubs
from distlearn.settings import SHARED_OPTIONS
from distlearn_properties.strategies import samples
from distlearn_properties.strategies.plane import plane_samples
from distlearn_properties.strategies.trees import terms, tree_samples

HUGE = 10**9
# For each constant: values that turn its shortcut off, cut it short midway, and let it run on.
SHORT_GRAMMAR = {
    "formalisms.strings._FEW_TOKENS": [0, HUGE],
    "formalisms.strings._FEW_STEPS": [0, 30, 20_000],
    "formalisms.short_grammar.certified._LONG_WORD": [0, HUGE],
    "formalisms.short_grammar.completion._STEPS": [-HUGE, 0, 20, 100_000],
    "formalisms.short_grammar.completion._MOST_AXIOMS": [0, 1, HUGE],
    "formalisms.short_grammar.completion._MOST_ROUNDS": [0, 1, 12],
    "formalisms.short_grammar.completion._REACH": [1, HUGE],
    "formalisms.short_grammar.derivable._MOST_COMBINATIONS": [0, 3, HUGE],
    "formalisms.short_grammar.derivable._COMBINATIONS_PER_TOKEN": [0, 50],
    "formalisms.short_grammar.derivable._MOST_MEMBERS": [0, 1, HUGE],
    "formalisms.short_grammar.derivable._STEPS_PER_TOKEN": [0, HUGE],
    "formalisms.short_grammar.derivable._SPARE_STEPS": [0, 20, HUGE],
}
PRIMES = {
    "primes.partition._BATCH": [1, HUGE],
    "primes.partition._EARLY": [0, HUGE],
    "primes.observed._STEPS_ON_PAIRS": [-1, HUGE],
    "primes.weights._LONGEST": [0, 3, 1000],
    "context_free.chart._BATCH_TOKENS": [1, HUGE],
    "context_free.chart._MANY_TOKENS": [0, HUGE],
    "context_free.acyclic_form._FEWEST_IN_ARRAYS": [4, HUGE],
}
TUPLES = {
    "learners.substitutable.by_counts.covering._SHARE": [1, 20_000, HUGE],
    "multiple.elimination._SPARE_RULES": [-HUGE, 0, 100],
    "multiple.elimination._MOST_COMBINATIONS": [0, 3, 1000],
    "multiple.elimination._LONGEST": [0, 3, HUGE],
    "multiple.elimination._MOST_PRUNED": [0, HUGE],
    "multiple.redundancy._MAX_WORK": [0, 10_000, HUGE],
    "multiple.redundancy._LONGEST_FORM": [0, 4, HUGE],
    "multiple.redundancy._FEW_RULES": [0, HUGE],
    "multiple.tidy._LONGEST_INLINED": [0, HUGE],
    "multiple.tidy._MOST_REFINEMENTS": [0, 1, HUGE],
    "multiple.affixes._WIDEST_MARGIN": [0, 1, 100],
}
TREES = {
    "trees.shortening._MOST_KEPT": [0, 2, HUGE],
    "trees.shortening._MOST_RULES": [0, 2, HUGE],
    "trees.shortening._STEPS": [0, 100, HUGE],
    "trees.shortening._STEPS_FOR_A_RULE": [0, HUGE],
    "trees.matching._MOST_KEPT": [0, HUGE],
    "trees.tidy._SHORT": [0, HUGE],
}
PLANE = {"plane.tidy._MOST_DARTS": [0, 10, HUGE]}


def share(parts):
    return settings(max_examples=settings().max_examples // parts)


def extremes(*tables):
    """Some of the constants, each with one of its values. The others stay as they are."""
    values = {name: st.sampled_from(own) for table in tables for name, own in table.items()}
    return st.fixed_dictionaries({}, optional=values)


@contextmanager
def forced(values):
    with pytest.MonkeyPatch.context() as patch:
        for path, value in values.items():
            module, _, name = path.rpartition(".")
            patch.setattr(import_module(f"distlearn.{module}"), name, value)
        yield patch


def check_strings(sample, name, values, up_to=7, **options):
    expected = list(learn(sample, name, literal=True, **options).words(up_to))
    with forced(values):
        assert list(learn(sample, name, **options).words(up_to)) == expected


@share(2)
@pytest.mark.parametrize("name", ["substitutable", "kl-substitutable", "local", "local-context"])
@given(sample=samples(min_length=0), values=extremes(SHORT_GRAMMAR))
def test_the_short_and_the_general_grammar(name, sample, values):
    check_strings(sample, name, values, up_to=6)


@share(2)
@given(samples(), st.integers(1, 5))
def test_a_certificate_from_any_number_of_first_words(sample, size):
    with forced({}) as patch:
        patch.setattr(certified, "_growing_sizes", lambda total: [min(size, total)])
        check_strings(sample, "substitutable", {})


def test_a_threshold_that_changed_the_language_would_be_caught(monkeypatch):
    sample, name = ["cca", "aca", "abb"], "substitutable"
    monkeypatch.setattr(certified, "is_derivable", lambda *_: certified._LONG_WORD == 0)
    check_strings(sample, name, {})
    with pytest.raises(AssertionError):
        check_strings(sample, name, {"formalisms.short_grammar.certified._LONG_WORD": 0})


@share(2)
@given(samples(), extremes(SHORT_GRAMMAR, PRIMES))
def test_the_strong_learner(sample, values):
    expected = learn(sample, "strong", literal=True).to_text()
    with forced(values):
        assert learn(sample, "strong").to_text() == expected


@share(10)
@given(st.sampled_from(["anbn", "palindromes", "polish"]), st.integers(0), extremes(SHORT_GRAMMAR))
def test_the_classes_that_frequencies_give(target, seed, values):
    sample = DISTRIBUTIONS[f"random-{target}"].model.random_words(300, seed=seed)
    with forced({}) as patch:
        patch.setattr(Strings, "short_grammar", lambda *_: None)
        expected = list(learn(sample, "pac-nts").words(7))
    with forced(values):
        assert list(learn(sample, "pac-nts").words(7)) == expected


RUNS = st.lists(st.tuples(*[st.integers(0, 1)] * 3), min_size=1, max_size=3).map(
    lambda counts: [f"{'a' * i}b{'c' * j}{'d' * k}" for i, j, k in counts]
)


@share(4)
@given(samples(max_length=4, max_words=3) | RUNS, st.integers(1, 2), extremes(TUPLES))
def test_tuples(sample, rank, values):
    check_strings(sample, "mcfg-substitutable", values, up_to=6, rank=rank)


# From eight trees on, the first few are tried alone.
MANY_TREES = st.lists(terms(max_size=5), min_size=8, max_size=10, unique=True)


@share(5)
@given(tree_samples() | MANY_TREES, st.integers(0, 2), st.booleans(), extremes(TREES))
def test_trees(sample, rank, is_general, values):
    expected = list(learn(sample, "tree-substitutable", rank=rank, literal=True).examples(8))
    with forced(values) as patch:
        if is_general:
            patch.setattr(Stubs, "short_grammar", lambda *_: None)
        assert list(learn(sample, "tree-substitutable", rank=rank).examples(8)) == expected


@share(10)
@given(plane_samples(3), extremes(PLANE))
def test_plane_graphs(sample, values):
    expected = list(learn(sample, "plane-substitutable", literal=True).examples(7))
    with forced(values):
        assert list(learn(sample, "plane-substitutable").examples(7)) == expected


LIMITS = ["max_size", "max_rules", "max_length", "max_steps", "max_paths", "max_states"]
NAMES = [
    "substitutable",
    "strong",
    "rewriting",
    "local",
    "reglis",
    "reversible",
    "locally-testable",
]


def check_limit(sample, name, limit, value):
    if limit not in (*SHARED_OPTIONS, *LEARNERS[name].options):
        with pytest.raises(InputError, match=f"does not take {limit}"):
            learn(sample, name, **{limit: value})
        return
    expected = learn(sample, name).to_text()
    try:
        outcome = learn(sample, name, **{limit: value}).to_text()
    except LimitError as error:
        expected, outcome = limit, error.parameter
    assert outcome == expected


@share(4)
@pytest.mark.parametrize("name", NAMES)
@given(sample=samples(), limit=st.sampled_from(LIMITS), value=st.integers(1, 300))
def test_a_limit_is_either_reported_or_of_no_effect(name, sample, limit, value):
    check_limit(sample, name, limit, value)


@pytest.mark.parametrize("limit", [*LIMITS, "max_shapes"])
@pytest.mark.parametrize("name", ["pac-nts", "pac-distributional", "pdfa", "very-simple"])
def test_a_limit_is_either_reported_or_of_no_effect_on_drawn_words(name, limit):
    sample = DISTRIBUTIONS["random-polish"].model.random_words(300, seed=0)
    for value in (2, 30, 200, 1000):
        check_limit(sample, name, limit, value)


def test_how_many_rules_a_grammar_has_does_not_decide_whether_it_is_thinned():
    sample = DISTRIBUTIONS["random-polish"].model.random_words(1000, seed=0)
    expected = learn(sample, "pac-distributional")
    with forced({"context_free.redundancy._MOST_RULES": 0}):
        assert learn(sample, "pac-distributional") == expected
