"""The reversible and the locally testable learners give the least language of their class."""

from itertools import product

import pytest
from hypothesis import given, strategies as st

from distlearn import (
    Automaton,
    Family,
    InputError,
    LanguageClass,
    LimitError,
    WordList,
    automaton_of,
    characteristic_sample,
    learn,
)
from distlearn.catalogue import TARGETS
from distlearn_properties.definitions import is_substitutable, strings_up_to
from distlearn_properties.definitions.regular import (
    locally_testable_closure,
    reversibility_demands,
    reversible_closure,
)
from distlearn_properties.strategies import samples

small = samples("ab", min_length=0, max_length=4, max_words=4)
CLASSES = [
    *(LanguageClass(Family.REVERSIBLE, k) for k in range(3)),
    *(LanguageClass(Family.LOCALLY_TESTABLE, k, full=f) for k in (1, 2, 3) for f in (False, True)),
]
LEARNER = {Family.REVERSIBLE: "reversible", Family.LOCALLY_TESTABLE: "locally-testable"}
REGULAR = [name for name, each in TARGETS.items() if each.is_in(LanguageClass(Family.REGULAR))]


def learned(sample, language_class):
    return learn(sample, LEARNER[language_class.family], **language_class.arguments)


def sample_for(target, language_class):
    return characteristic_sample(target, LEARNER[language_class.family], **language_class.arguments)


def is_reversible(language, k, window=6):
    return all(language.accepts(set(reversibility_demands(list(language.words(window)), k))))


@given(small, st.integers(0, 2))
def test_reversible_gives_a_language_of_the_class_with_only_forced_words(sample, k):
    result = learn(sample, "reversible", k=k)
    assert all(result.accepts(sample))
    assert is_reversible(result, k, window=5)
    short = set(result.words(4))
    assert any(short <= reversible_closure(sample, k, window) for window in range(4, 13))


@pytest.mark.deep
@pytest.mark.parametrize("k", range(3))
def test_it_is_inside_small_reversible_languages_around_the_sample(k):
    places = list(product(range(3), "ab"))
    languages = {
        Automaton(
            0,
            [(*place, end) for place, end in zip(places, ends, strict=True) if end < 3],
            [state for state in range(3) if bits >> state & 1],
        ).minimal()
        for ends in product(range(4), repeat=6)
        for bits in range(1, 8)
    }
    reversible = [each for each in languages if all(is_reversible(each, k, n) for n in (4, 7))]
    reversible = sorted(reversible, key=repr)[:: 1 + len(reversible) // 400]
    assert len(reversible) > 100
    for language in reversible:
        for count in (2, 3, 5):
            result = learn(list(language.words(5))[:count], "reversible", k=k)
            assert all(language.accepts(result.words(7)))
        assert learned(sample_for(language, CLASSES[k]), CLASSES[k]) == language


@given(small, st.integers(1, 4), st.booleans())
def test_locally_testable_is_its_definition(sample, k, full):
    result = learn(sample, "locally-testable", k=k, full=full)
    expected = filter(locally_testable_closure(sample, k, full=full), strings_up_to("ab", 6))
    assert list(result.words(6)) == list(expected)
    assert result == result.minimal()


@given(small, st.sampled_from(CLASSES))
def test_the_characteristic_sample_of_any_language_of_the_class_finds_it(sample, language_class):
    target = learned(sample, language_class)
    characteristic = sample_for(target, language_class)
    assert all(target.accepts(characteristic))
    assert learned(characteristic, language_class) == target


@given(small, st.sampled_from(CLASSES))
def test_the_stated_inclusions(sample, smaller):
    target = learned(sample, smaller)
    for larger in filter(smaller.is_within, CLASSES):
        assert learned(sample_for(target, larger), larger) == target


@pytest.mark.parametrize("name", REGULAR)
def test_the_catalogue_is_right_about_these_classes(name):
    """A language is in a class just if it is the least one there around its own words."""
    target = TARGETS[name]
    automaton = automaton_of(target.grammar)
    stated = [each for each in (*target.inside, *target.outside) if isinstance(each, LanguageClass)]
    for each in {*CLASSES, *(each for each in stated if each.family in LEARNER)}:
        if (claim := target.is_in(each)) is not None:
            assert (learned(sample_for(automaton, each), each) == automaton) == claim, str(each)


def test_a_and_aa_is_2_reversible_but_not_1_reversible():
    language = WordList(["a", "aa"])
    assert (is_reversible(language, 1), is_reversible(language, 2)) == (False, True)
    assert learn(language.members, "reversible", k=2) == automaton_of(language)
    assert learn(language.members, "reversible") == automaton_of(TARGETS["a-plus"].grammar)


def test_even_parity_is_0_reversible_and_never_locally_testable():
    even = automaton_of(TARGETS["even-length"].grammar)
    assert learn(["", "aa"], "reversible", k=0) == even
    for k, full in product(range(1, 7), (False, True)):
        assert "a" * 15 in learn(even.words(14), "locally-testable", k=k, full=full)


def test_0_reversible_and_substitutable_are_incomparable():
    pair = WordList(["ab", "bb"])
    assert learn(pair.members, "reversible", k=0) == automaton_of(pair)
    assert not is_substitutable(pair.members)
    assert TARGETS["a-plus"].is_in(LanguageClass(Family.SUBSTITUTABLE))
    assert "" in learn(["a", "aa"], "reversible", k=0)


def test_ab_plus_is_strictly_2_testable():
    assert learn(["abab"], "locally-testable", k=2) == automaton_of(TARGETS["ab-plus"].grammar)


def test_k_of_1_sees_only_which_tokens_occur():
    strict, full = (learn(["ab"], "locally-testable", full=full) for full in (False, True))
    assert strict.accepts(["", "a", "bba", "c"]) == [True, True, True, False]
    assert full.accepts(["", "a", "bba", "c"]) == [False, False, True, False]


@pytest.mark.parametrize("learner", LEARNER.values())
def test_a_k_beyond_every_word_keeps_the_sample(learner):
    sample = WordList(["the man ran", "the dog", "he", ""])
    assert learn(sample.members, learner, k=10**9) == automaton_of(sample)


def test_refusals():
    with pytest.raises(InputError, match="1 or more"):
        learn(["a"], "locally-testable", k=0)
    with pytest.raises(LimitError, match="sets of factors"):
        learn(["abcdefghijklmnopqrstuvwxyz"], "locally-testable", full=True, max_size=10_000)
    for learner, limit in product(LEARNER.values(), ("max_states", "max_size")):
        with pytest.raises(LimitError, match=limit):
            learn(["abcdef"], learner, k=2, **{limit: 3})
