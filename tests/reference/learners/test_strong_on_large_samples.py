"""The strong learner is one function of its sample, whichever way it is computed."""

import random

import pytest
from hypothesis import example, given, settings, strategies as st

from distlearn import Grammar, Settings, characteristic_sample, learn
from distlearn.formalisms.strings import Strings
from distlearn.learners.substitutable import strong
from distlearn.primes import converged
from distlearn.primes.reduced import cancellative_grammar
from distlearn.spec.strong import build as strong_grammar
from distlearn_properties import strategies


def words(text):
    return list(map(tuple, text.split()))


def unrelated(count, length):
    return [tuple(f"t{n}.{at}" for at in range(length)) for n in range(count)]


def each_way(sample):
    """By default, without the shortcut for converged samples, and by the paper's construction."""
    found = [learn(sample, "strong"), learn(sample, "strong", literal=True)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(strong, "converged_grammar", lambda *_: None)
        return [*found, learn(sample, "strong")]


def is_cancellative(sample):
    return cancellative_grammar(*Strings.of(sample), Settings()) is not None


HARD = {
    "not substitutable": "abb bb",
    "has a form of two symbols": "cc ddc",
    "loses a word": "aaa bba",
    "hides two primes": "syp sefg tpb thij mmypb",
    "has a loop": "bc abc aabc",
    "lacks a prime's least word": "xa xb cy dy zbd zeee",
    "needs two derivations": "xay xbz wcy",
}


@pytest.mark.parametrize("count", [0, 9, 10, 20])
def test_unrelated_words_change_nothing(count):
    grammar = learn([*words("abb bb"), *unrelated(count, 10)], "strong")
    assert tuple("bba") in strong_grammar(words("abb bb"))
    assert tuple("bba") in grammar


def check_against_the_definition(sample):
    default, *others = each_way(sample)
    assert [each.to_text() for each in others] == [default.to_text()] * 2
    assert list(default.words(6)) == list(strong_grammar(sample).words(6))


@pytest.mark.parametrize("name", HARD)
def test_each_way_gives_the_language_of_the_definition_on_hard_samples(name):
    check_against_the_definition(words(HARD[name]))


@settings(max_examples=settings().max_examples // 2)
@given(strategies.samples(min_length=0), st.integers(0, 2))
def test_each_way_gives_one_grammar(sample, count):
    assert len({each.to_text() for each in each_way([*sample, *unrelated(count, 2)])}) == 1


@settings(max_examples=settings().max_examples // 10)
@given(strategies.samples())
@example(words("aaa bba"))
def test_each_way_gives_one_grammar_beside_many_unrelated_words(sample):
    assert len({each.to_text() for each in each_way([*sample, *unrelated(17, 6)])}) == 1


@settings(max_examples=settings().max_examples // 2)
@given(strategies.substitutable_targets(), st.data())
def test_each_way_gives_one_grammar_before_convergence(target, data):
    assert len({each.to_text() for each in each_way(data.draw(strategies.samples_of(target)))}) == 1


@settings(max_examples=40)
@given(strategies.substitutable_targets(), st.data())
def test_a_characteristic_sample_needs_no_parsing_of_pairs(target, data):
    sample = [*characteristic_sample(target, "strong"), *data.draw(strategies.samples_of(target))]
    expected = learn(sample, "strong", literal=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(strong, "ObservedCongruence")
        assert learn(sample, "strong").to_text() == expected.to_text()


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("c acb", True),
        ("ab ba abab abba baba bbaa", True),
        ("bc abc aabc", True),  # cab and cb reduce alike and ca and c do not, but no word has cb
        ("bc abc", False),  # a and aa share □bc, but reduce apart
        ("cb cba", False),
        ("ab aabb", False),  # a and aab share □b
    ],
)
def test_cancellation_is_decided(sample, expected):
    assert is_cancellative(words(sample)) == expected


def test_a_prime_is_named_after_its_least_word_in_the_sample(monkeypatch):
    # a ≡ b and c ≡ d, so ac is the least word of the last prime; the sample lacks it.
    sample = words(HARD["lacks a prime's least word"])
    expected = learn(sample, "strong", literal=True).to_text()
    monkeypatch.delattr(strong, "build_canonical")
    assert learn(sample, "strong").to_text() == expected
    assert "N<b-d> ->" in expected


def test_a_shortcut_that_took_every_symbol_for_a_prime_would_be_caught(monkeypatch):
    monkeypatch.setattr(converged, "accumulate", lambda *_: ())
    with pytest.raises(AssertionError):
        check_against_the_definition(words(HARD["hides two primes"]))


def test_unconverged_noise_is_not_refused():
    rng = random.Random(0)
    sample = [tuple(rng.choices("abcd", k=21)) for _ in range(8)]
    assert all(learn(sample, "strong").accepts(sample))


def test_two_thousand_palindromes_give_the_six_canonical_rules():
    sample = Grammar.from_text("S -> a S a | b S b | c").random_words(2000, up_to=41)
    assert learn(sample, "strong").to_text() == (
        "S -> N<c>\nN<a> -> 'a'\nN<b> -> 'b'\nN<c> -> 'c' | N<a> N<c> N<a> | N<b> N<c> N<b>\n"
    )
