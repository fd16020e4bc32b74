from itertools import islice

import pytest
from hypothesis import given, settings

from distlearn import Context, Grammar, LimitError, TeacherError, UnfinishedError, hypotheses, learn
from distlearn.catalogue import TARGETS
from distlearn.catalogue.notation import matching
from distlearn.cbfg.construction import build, cuts, stages, unfiducial
from distlearn.cbfg.reduction import reduced
from distlearn.cbfg.state import FeatureLearner
from distlearn.settings import Settings
from distlearn_properties.definitions.conjunctive import feature_language_up_to, features_up_to
from distlearn_properties.laws import BrokenLawError
from distlearn_properties.laws.material import filtering_only_removes, naming_only_adds
from distlearn_properties.strategies import grammars, samples
from distlearn_properties.strategies.conjunctive import feature_grammars

ANBN, DYCK = TARGETS["anbn"].predicate, TARGETS["dyck"].predicate


def words(text):
    return [tuple(word) for word in text.split()]


def contexts(text):
    return [Context(*map(tuple, each.split("□"))) for each in text.split()]


def agree(hypothesis, predicate, length):
    return list(hypothesis.words(length)) == list(predicate.words(length))


def test_the_papers_run():
    """Section 4.7, which gives |F| = 21. The last lines count Con(D) by hand."""
    first, second, third = stages(words("ab aabb aaabbb"), ANBN)
    assert list(first.grammar.words(8)) == words("ab")
    assert (len(second.basis), len(second.grammar.features)) == (8, 10)
    assert third.basis == second.basis == set(words("a b ab aa bb aab abb aabb"))
    grammar = third.grammar
    assert (len(grammar.binary_rules), len(grammar.lexical_rules)) == (10, 2)
    assert agree(grammar, ANBN, 12)
    around = {
        (w[:i], w[j:])
        for w in ("ab", "aabb", "aaabbb")
        for j in range(len(w) + 1)
        for i in range(j)
    }
    assert len(grammar.features) == len(around) == 23


def test_the_papers_sign_that_the_features_are_not_fiducial():
    basis, features = cuts(words("ab aabb"))
    u, v, context = unfiducial(basis, features, words("ab aabb aaabbb"), ANBN)
    assert ANBN.accepts([context.wrap(u), context.wrap(v)]) == [True, False]
    assert all(each.wrap(v) in ANBN for each in features if each.wrap(u) in ANBN)
    assert unfiducial(words("aa"), features, words("aaabbb"), ANBN)[:2] == tuple(words("aa aaab"))


def test_the_loop_converges_and_stays_put():
    run = list(hypotheses(ANBN.words(12), "cbfg", oracle=ANBN, literal=True))
    assert all(each is run[2] for each in run[3:])
    assert len(run[2].features) == 23


def test_a_string_without_features_lets_every_string_in():
    """Section 4.1: no feature accepts aa, so aab gives a rule with an empty category."""
    grammar = build(words("a b ab aa aab"), contexts("□ a□ □b"), ANBN)
    assert len(grammar.binary_rules) == 4
    assert features_up_to(grammar, 3)[tuple("abb")] == set(contexts("□ □b"))
    assert "abb" in grammar


@pytest.mark.parametrize(
    ("basis", "features", "pattern"),
    [
        ("a b ab", "□", "[ab]+"),
        ("a b ab", "□ □b", "a*b|a+"),
        ("a b ab ba", "□ □b", "a*ba*|a+"),
    ],
)
def test_the_papers_examples_of_more_features_and_more_strings(basis, features, pattern):
    grammar = build(words(basis), contexts(features), matching("a*b|ba*|a"))
    assert agree(grammar, matching(pattern), 6)


@settings(max_examples=40)
@given(
    grammars(), samples("ab", max_length=4, max_words=3), samples("ab", max_length=4, max_words=2)
)
def test_more_strings_only_add_and_more_features_only_remove(target, some, more):
    def built(naming, filtering):
        return build(cuts(naming)[0], cuts(filtering)[1], target)

    naming_only_adds(built, some, more, 5)
    filtering_only_removes(built, some, more, 5)
    assert all(built(some, some).accepts(word for word in some if word in target))  # Lemma 16


@pytest.mark.parametrize("law", [naming_only_adds, filtering_only_removes])
def test_the_laws_catch_exchanged_material(law):
    def exchanged(naming, filtering):
        return build(cuts(filtering)[0], cuts(naming)[1], DYCK)

    with pytest.raises(BrokenLawError):
        law(exchanged, words("ab abab"), words("aabb aababb"), 8)


@given(feature_grammars())
def test_reduction_keeps_the_language(grammar):
    assert feature_language_up_to(reduced(grammar), 5) == feature_language_up_to(grammar, 5)


def test_reduction_leaves_one_feature_and_one_rule_where_they_suffice():
    grammar = build(*cuts(words("a aaaa")), matching("a+"))
    assert len(grammar.features) == 10
    assert str(reduced(grammar)) == "%features {□}\n{□} -> {□} {□}\n{□} -> 'a'"


def test_a_wrong_word_adds_features_that_stop_it():
    learner = FeatureLearner(ANBN, Settings())
    learner.include(tuple("aabb"))
    learner.features = set(contexts("□"))
    while wrong := [word for word in learner.hypothesis().words(8) if word not in ANBN]:
        before = len(learner.features)
        learner.exclude(wrong[0])
        assert len(learner.features) == before + 1
    assert len(learner.features) > 1
    assert agree(learner.hypothesis(), ANBN, 10)


@pytest.mark.parametrize("name", ["anbn", "anbn-with-empty", "dyck", "two-loops", "one-b"])
def test_a_sample_gives_the_target_and_a_report(name):
    target, reports, asked = TARGETS[name], [], set()
    sample = list(islice(target.grammar.words(12), 5))

    def oracle(word):
        asked.add(word)
        return word in target.predicate

    options = {"oracle": oracle, "up_to": 6, "test_queries": 1000}
    grammar = learn(sample, "cbfg", report=reports.append, **options)
    assert list(grammar.words(12)) == list(target.grammar.words(12))
    assert grammar == reduced(grammar) == learn(sample[::-1] * 2, "cbfg", **options)
    assert reports[-1].membership_queries == len(asked)
    assert min(reports[-1].tested.sound_up_to, reports[-1].tested.complete_up_to) >= 6


def test_over_generation_is_repaired_where_no_grammar_is_exact():
    """Section 6.1.2. The words are right, though some strings lack features that they deserve."""
    target, reports = matching("a+b|(a+)(c+)", lambda n=0, m=1: n < m), []
    grammar = learn(words("ab aab acc aaab"), "cbfg", oracle=target, report=reports.append)
    assert reports[-1].negative_counterexamples > 0
    runs = [("a",) * n + (end,) * m for n in range(20) for m in range(20) for end in "bc"]
    assert set(grammar.words(19)) == {word for word in runs if len(word) < 20 and word in target}
    assert any(
        each.wrap(word) in target and each not in found
        for word, found in features_up_to(grammar, 6).items()
        for each in grammar.features
        if word
    )


def test_a_language_without_a_finite_kernel_can_still_be_hit():
    """Section 4.4: a⁺ ∪ {aⁿbᵐ : n < m}. No K suits every F, but this K suits this F."""
    target = Grammar.from_text("S -> A | B\nA -> a A | a\nB -> a B b | B b | a b b")
    assert agree(learn(words("a aa abb"), "cbfg", oracle=target), target, 60)
    sample = words("a aa abb abbb aabbb")
    many_features = cuts(target.words(14))[1]
    assert not agree(build(cuts(sample)[0], many_features, target), target, 14)


@pytest.mark.parametrize("name", ["equal-or-double", "inherently-ambiguous"])
def test_ever_longer_missing_words_end_in_a_refusal(name):
    target = TARGETS[name].grammar
    with pytest.raises(UnfinishedError, match="still needs counterexamples as large as") as caught:
        learn(islice(target.words(), 4), "cbfg", oracle=target)
    word = caught.value.counterexample
    assert (word in TARGETS[name].predicate, word in caught.value.hypothesis) == (True, False)


def test_limits_and_a_contradicting_oracle():
    palindromes = TARGETS["palindromes"].grammar
    with pytest.raises(LimitError, match=r"the result lacks .*max_size"):
        learn(["abba"], "cbfg", oracle=palindromes, max_size=200_000)
    with pytest.raises(LimitError, match="max_queries"):
        learn(["aabb"], "cbfg", oracle=TARGETS["anbn"].grammar, max_queries=10)
    with pytest.raises(TeacherError):
        learn(["ba"], "cbfg", oracle=ANBN)
