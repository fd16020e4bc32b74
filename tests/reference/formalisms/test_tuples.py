"""Cuts and decompositions of tuples, against the definitions."""

from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import InputError, LimitError, Settings
from distlearn.formalisms.tuple_steps import SteppedTuples
from distlearn.formalisms.tuples import Tuples
from distlearn.spec.tuples import decompositions, is_merging
from distlearn.words.alphabet import Alphabet
from distlearn_properties.definitions import tuple_cuts

AB = Alphabet("ab")
SOME = settings(max_examples=max(20, settings().max_examples // 10))
SWITCHES = st.fixed_dictionaries(
    {name: st.booleans() for name in ("empty_components", "empty_gaps", "merging")}
)
TUPLES = st.lists(st.text("ab", min_size=1, max_size=3), min_size=1, max_size=2).map(tuple)
SMALL_TUPLES = TUPLES.filter(lambda part: len("".join(part)) <= 5)


def spelt(strings):
    return tuple(map(tuple, strings))


def check_cuts(tuples, word):
    cuts = list(tuples.cuts((word,)))
    assert all(tuples.glue(*cut) == (word,) for cut in cuts)
    switches = {"empty_components": tuples.empty_components, "empty_gaps": tuples.empty_gaps}
    expected = tuple_cuts(tuple(word), tuples.dimension, **switches)
    assert sorted(tuple(map(spelt, cut)) for cut in cuts) == sorted(expected)
    assert tuples.count_cuts(len(word)) == len(expected)


def check_composing(tuples, part):
    splits = list(tuples.decompositions(part))
    assert all(tuples.compose(*split) == part for split in splits)
    assert len(set(splits)) == len(splits)


def defined_rules(tuples, part):
    every = decompositions(spelt(part), tuples.dimension, tuples.rank)
    rules = {rule for rule in every if tuples.merging or not is_merging(rule[0])}
    return {rule for rule in rules if rule[1] != (spelt(part),)}


def as_defined(tuples, splits):
    return {(tuples.patterns(function), tuple(map(spelt, parts))) for function, parts in splits}


def check_rules(tuples, part):
    assert as_defined(tuples, tuples.decompositions(part)) == defined_rules(tuples, part)


@SOME
@given(st.text("ab", max_size=6), st.integers(1, 3), SWITCHES)
def test_cutting_then_gluing_gives_the_example_back(word, dimension, switches):
    check_cuts(Tuples(AB, dimension, **switches), word)


@SOME
@given(SMALL_TUPLES, SWITCHES)
def test_composing_a_decomposition_gives_the_part(part, switches):
    check_composing(Tuples(AB, **switches), part)


@SOME
@given(SMALL_TUPLES, st.integers(2, 3), st.integers(0, 3), st.booleans())
def test_the_decompositions_and_steps_are_the_defined_rules(part, dimension, rank, merging):
    tuples = SteppedTuples(AB, dimension, rank, merging=merging)
    check_rules(tuples, part)
    assert as_defined(tuples, tuples.steps(part)) <= defined_rules(tuples, part)


class GluesBackwards(Tuples):
    def glue(self, context, part):
        return super().glue(context, part[::-1])


class SwapsChildren(Tuples):
    def compose(self, operation, parts):
        return super().compose(operation, [each[::-1] for each in parts])


class AlwaysMerges(Tuples):
    def shapes(self, part, rank):
        return Tuples(AB, merging=True).shapes(part, rank)


@pytest.mark.parametrize(
    ("check", "faulty", "value"),
    [
        (check_cuts, GluesBackwards, "aab"),
        (check_composing, SwapsChildren, ("aab",)),
        (check_rules, AlwaysMerges, ("ab",)),
    ],
)
def test_a_planted_fault_is_caught(check, faulty, value):
    check(Tuples(AB), value)
    with pytest.raises(AssertionError):
        check(faulty(AB), value)


def test_the_order_breaks_every_tie():
    strings = ["", "a", "b", "aa", "ab"]
    parts = [part for size in (1, 2, 3) for part in product(strings, repeat=size)]
    assert len(set(map(Tuples(AB).order, parts))) == len(parts)


def test_parts_and_contexts_are_shown_in_tokens():
    tuples = Tuples(alphabet := Alphabet(["the", "dog"]))
    the, dog = alphabet.pack(("the",)), alphabet.pack(("dog",))
    assert tuples.show_part((the + dog, "")) == "⟨the dog, ε⟩"
    assert tuples.show_context(("", the, dog)) == "□ the □ dog"


@pytest.mark.parametrize(("dimension", "rank"), [(1, 2), (2, 1), (2, 2), (3, 3)])
@pytest.mark.parametrize("literal", [False, True])
def test_the_size_of_a_word_is_at_least_its_decompositions(dimension, rank, literal):
    tuples, word = SteppedTuples(Alphabet("abcdef"), dimension, rank), ("abcdef",)
    listed = tuples.decompositions if literal else tuples.steps
    size = sum(len(list(listed(part))) for _, part in tuples.cuts(word))
    check = tuples.check_splits if literal else tuples.check_size
    with pytest.raises(LimitError):
        check([word], Settings(max_size=5 * size))
    check([word], Settings(max_size=100 * size))


def test_a_tuple_has_a_component():
    with pytest.raises(InputError, match="dimension must be 1 or more"):
        Tuples(AB, dimension=0)
