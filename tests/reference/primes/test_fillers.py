"""Multiplying sets of substrings finds what parsing each pair finds."""

import random
from itertools import compress

import pytest
from hypothesis import example, given, settings, strategies as st

from distlearn import Grammar, LimitError, learn, observed_congruence, shortlex
from distlearn.context_free.normal_forms import without_empty_rules
from distlearn.primes import observed, partition
from distlearn.primes.factors import prime_classes
from distlearn.primes.fillers.quotients import Closure
from distlearn.primes.fillers.search import Fillers
from distlearn.spec import strong
from distlearn.work import Budget
from distlearn_properties import definitions, strategies


def check_fillers(grammar, sample, sides):
    words = [(), *sorted(definitions.substrings(sample), key=shortlex)]
    fillers = Fillers(grammar, words, Budget(10**9))
    contexts = [(left, right) for left in sides for right in sides]
    rights = list(fillers.rights(sides))
    found = [
        {words[number] for each in fillers.between(left, right) for number in each} - {()}
        for left in fillers.lefts(sides)
        for right in rights
    ]
    fits = iter(grammar.accepts([left + v + right for left, right in contexts for v in words[1:]]))
    assert found == [set(compress(words[1:], fits)) for _ in contexts]


@settings(max_examples=settings().max_examples // 4)
@given(strategies.grammars().map(without_empty_rules), st.data())
def test_the_fillers_of_a_context_are_the_substrings_that_fit(grammar, data):
    if sample := data.draw(st.permutations(list(filter(None, grammar.words(6)))[:20]))[:3]:
        strings = st.sampled_from(sorted(definitions.substrings(sample)))
        cuts = {side for word in sample for at in (1, 2, -1) for side in (word[:at], word[at:])}
        check_fillers(grammar, sample, sorted({(), *cuts, data.draw(strings)}))


def test_fillers_that_left_out_left_recursion_would_be_caught(monkeypatch):
    case = Grammar.from_text("S -> S a | b c"), [tuple("bcaa")], [(), ("b",)]
    check_fillers(*case)
    monkeypatch.setattr(Closure, "_find_directly_above", lambda *_: {})
    with pytest.raises(AssertionError):
        check_fillers(*case)


def congruence(sample, *, by_sets):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(observed, "_STEPS_ON_PAIRS", -1 if by_sets else 10**9)
        found = observed_congruence(sample)
    assert (found._by_sets is not None) == by_sets
    return found


def check_against_pairs(sample):
    sets, pairs = congruence(sample, by_sets=True), congruence(sample, by_sets=False)
    assert sets.members == pairs.members
    primes = prime_classes(pairs)
    assert sorted(sets.products(primes)) == sorted(pairs.products(primes))


@settings(max_examples=settings().max_examples // 4)
@given(strategies.samples(min_length=0).filter(any))
@example([tuple("ac"), tuple("bb"), tuple("baa")])
def test_sets_give_the_classes_and_the_language_of_the_definition(sample):
    found = congruence(sample, by_sets=True)
    assert set(map(frozenset, found.members.values())) == strong.observed_classes(sample)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(observed, "_STEPS_ON_PAIRS", -1)
        grammar = learn(sample, "strong", literal=True)
    assert list(grammar.words(5)) == list(strong.build(sample).words(5))


def sentences(rng, count):
    def phrase():
        return (f"d{rng.randrange(2)}", f"n{int(rng.paretovariate(0.7))}")

    return {
        (*phrase(), f"v{int(rng.paretovariate(0.7))}", *phrase() * rng.randrange(2))
        for _ in range(count)
    }


@pytest.mark.parametrize(
    ("count", "seed"), [(20, 0), *(pytest.param(90, n, marks=pytest.mark.deep) for n in range(3))]
)
def test_sets_and_pairs_agree_on_sentences(count, seed):
    check_against_pairs(sentences(random.Random(seed), count))


def test_sets_take_over_where_pairs_would_be_refused_and_have_a_limit_too(monkeypatch):
    sample = sentences(random.Random(0), 20)
    expected = learn(sample, "strong").to_text()
    monkeypatch.setattr(partition.Partition, "forecast", lambda _: [10**9])
    assert learn(sample, "strong", literal=True).to_text() == expected
    enough = int(observed_congruence(sample)._steps.spent / observed._STEPS_IN_A_UNIT) + 1
    with pytest.raises(LimitError):
        observed_congruence(sample, max_size=enough)  # too little to set out with
    monkeypatch.setattr(observed, "_STEPS_ON_SETS", 0)
    with pytest.raises(LimitError):
        observed_congruence(sample, max_size=enough - 2)
    found = observed_congruence(sample, max_size=enough)
    primes = prime_classes(found)
    assert found.products(primes)  # the second stage has steps of its own
    with pytest.raises(LimitError) as caught:
        found.products(primes * 50)
    assert caught.value.args[1:] == (enough, "max_size")
