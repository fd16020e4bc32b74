import pickle
from random import Random

import pytest
from hypothesis import given, strategies as st

from distlearn import (
    LEARNERS,
    Automaton,
    Grammar,
    InputError,
    Labelled,
    LimitError,
    WordList,
    any_language,
    characteristic_sample,
    hypotheses,
    learn,
)
from distlearn_properties.definitions import literal_rpni, strings_up_to
from distlearn_properties.strategies import words
from distlearn_properties.strategies.regular import automata

EVEN = Automaton(0, [(0, "a", 1), (1, "a", 0)], [0])
KIND = LEARNERS["rpni"].kind


def test_the_definition_on_a_worked_example():
    """a cannot join ε, as a would be accepted; aa can."""
    assert literal_rpni([(), ("a", "a")], [("a",)]) == EVEN
    assert literal_rpni([(), ("a", "a")], []) == Automaton(0, [(0, "a", 0)], [0])


@given(automata("abc"), st.lists(words("abcd"), max_size=6))
def test_the_characteristic_sample_and_any_more_give_the_minimal_automaton(target, more):
    sample = characteristic_sample(target, "rpni")
    assert learn(sample, "rpni") == target.minimal()
    assert learn([*sample, *((word, word in target) for word in more)], "rpni") == target.minimal()


def test_the_order_is_shortlex_and_not_that_of_a_dictionary():
    """b joins ε before aa is looked at, so that b a is a, and b b a is rejected with it."""
    sample = [("aa", True), ("b", True), ("a", False)]
    assert learn(sample, "rpni") == Automaton(0, [(0, "a", 1), (0, "b", 0), (1, "a", 0)], [0])


def test_any_regular_description_has_a_characteristic_sample():
    grammar = Grammar.from_text("S -> a a S | ε")
    assert characteristic_sample(grammar, "rpni") == characteristic_sample(EVEN, "rpni")
    assert learn(characteristic_sample(WordList(["ab"]), "rpni"), "rpni").arcs == (
        (0, "a", 1),
        (1, "b", 2),
    )
    assert characteristic_sample(Automaton(0, [], []), "rpni") == (((), False),)
    with pytest.raises(InputError, match="self-embedding"):
        characteristic_sample(Grammar.from_text("S -> a S b | c"), "rpni")


def test_a_hypothesis_is_kept_while_the_labels_fit():
    steps = list(hypotheses([("", True), ("aa", True), ("a", False), ("aaa", False)], "rpni"))
    assert ["a" in each for each in steps] == [False, True, False, False]
    assert steps[3] is steps[2] == EVEN


@pytest.mark.parametrize(
    ("sample", "message"),
    [
        ([("ab", True), ("b", True), ("ab", False)], "a b is labelled both ways"),
        (["ab"], "a pair"),
        ([("a", "b")], "a pair"),
        ([("a", -1)], "a pair"),
        ("ab", "a list of pairs"),
    ],
)
def test_bad_samples(sample, message):
    with pytest.raises(InputError, match=message):
        learn(sample, "rpni")


def test_limits():
    noise = [(word, Random(str(word)).random() < 0.5) for word in strings_up_to("ab", 8)]
    for options, message in [
        ({"max_size": 100}, "prefixes"),
        ({"max_size": 3000}, "steps"),
        ({"max_states": 5}, "states"),
    ]:
        with pytest.raises(LimitError, match=message):
            learn(noise, "rpni", **options)
    with pytest.raises(LimitError, match="too large"):
        characteristic_sample(WordList(["a" * 30]), "rpni", max_size=100)
    with pytest.raises(LimitError, match="30 tokens"):
        characteristic_sample(WordList(["a" * 30]), "rpni", max_length=29)


def test_a_long_word_needs_no_recursion():
    assert learn([("a" * 5000, True), ("a" * 4999, False)], "rpni") == EVEN


def test_labelled_words_as_a_kind():
    sample = KIND.all_of([("the man", True), ("he", 0), ("", True)])
    assert sample == [(("the", "man"), True), (("he",), False), ((), True)]
    assert list(KIND.parse("\n".join(map(KIND.show, sample)))) == sample
    assert [KIND.from_data(KIND.to_data(each)) for each in sample] == sample
    assert sorted(sample, key=KIND.order) == sample[::-1]
    assert pickle.loads(pickle.dumps(sample)) == sample
    examples = [Labelled(word, label) for word in [(), ("a",)] for label in (True, False)]
    assert KIND.fit(any_language(EVEN), examples) == [True, False, False, True]
    assert KIND.presenting(any_language(EVEN), [(), ("a",)]) == [examples[0], examples[3]]
    with pytest.raises(InputError, match="labelled word"):
        KIND.from_data(["a"])
