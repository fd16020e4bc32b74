import random
from functools import cache
from itertools import islice, pairwise

import pytest
from hypothesis import assume, given, settings, strategies as st

from distlearn import (
    Grammar,
    InputError,
    LimitError,
    Nonterminal,
    Rule,
    Settings,
    characteristic_sample,
    hypotheses,
    learn,
    trim,
)
from distlearn.catalogue import TARGETS
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.learners.very_simple.inclusion import Probe
from distlearn.learners.very_simple.rules import least_of_shape
from distlearn.learners.very_simple.shapes import shapes
from distlearn.spec.very_simple import shapes as fitting_shapes
from distlearn.work import Budget
from distlearn_properties.definitions.baselines import (
    is_very_simple,
    very_simple_grammars,
)
from distlearn_properties.strategies import grammars, words

FEW = settings(max_examples=settings().max_examples // 2)


@st.composite
def targets(draw, alphabet="abcde"):
    names = [Nonterminal(f"N{n}") for n in range(draw(st.integers(1, 3)))]
    pick = st.sampled_from(names)
    rules = [Rule(name, (token,)) for name, token in zip(names, alphabet[::-1], strict=False)]
    for token in alphabet[: -len(names)]:
        head = draw(pick) if token != "a" else names[0]
        rules.append(Rule(head, (token, *draw(st.lists(pick, min_size=1, max_size=3)))))
    if draw(st.booleans()):  # so that the start need not be recursive
        tail = draw(st.lists(pick, min_size=1, max_size=3))
        return trim(Grammar([Nonterminal("S")], [Rule(Nonterminal("S"), ("s", *tail)), *rules]))
    return trim(Grammar(names[:1], rules))


@st.composite
def texts(draw, alphabet="abcde"):
    first = list(islice(draw(targets(alphabet)).words(6), 12))
    return draw(st.lists(st.sampled_from(first), min_size=1, max_size=3, unique=True))


@FEW
@given(st.lists(words("abc", min_length=1, max_length=5), max_size=3) | texts("abc"))
def test_the_search_finds_the_shapes_of_the_definition(sample):
    found = [sorted(each.items()) for each in shapes(sample, Settings())]
    assert sorted(found) == sorted(sorted(each.items()) for each in fitting_shapes(sample))
    if not found:
        with pytest.raises(InputError, match="no very simple grammar"):
            learn(sample, "very-simple")


@FEW
@given(texts())
def test_no_other_shape_gives_a_smaller_language(sample):
    learned = learn(sample, "very-simple")
    assert is_very_simple(learned)
    assert all(learned.accepts(sample))
    assert learn(sample[::-1] * 2, "very-simple").to_text() == learned.to_text()
    own = set(learned.words(9))
    for shape in shapes(sample, Settings()):
        other = least_of_shape(shape, sample).to_grammar()
        if set(other.words(9)) < own:
            assert not all(learned.accepts(list(islice(other.words(25), 3000))))


@cache
def small_languages(nonterminals):
    every = map(trim, very_simple_grammars("abc", nonterminals, 2))
    return {frozenset(each.words(9)) for each in set(every)}


@pytest.mark.parametrize("nonterminals", [1, pytest.param(3, marks=pytest.mark.deep)])
def test_no_small_grammar_lies_between_the_sample_and_the_result(nonterminals):
    languages, generator = small_languages(nonterminals), random.Random(0)
    for language in sorted(map(sorted, filter(None, languages))):
        short = [word for word in language if len(word) <= 6] or language
        sample = set(generator.choices(short, k=2))
        own = set(learn(sample, "very-simple").words(9))
        assert not any(sample <= other < own for other in languages), sample


@FEW
@given(targets(), st.randoms(use_true_random=False))
def test_the_characteristic_sample_gives_the_target(target, generator):
    sample = characteristic_sample(target, "very-simple")
    assert all(target.accepts(sample))
    expected = list(target.words(7))
    for each in (sample, [*sample, *generator.choices(expected, k=2)]):
        assert list(learn(each, "very-simple").words(7)) == expected


@FEW
@given(targets("abcd"), st.randoms(use_true_random=False))
def test_the_loop_never_freezes_a_language_that_is_too_large(target, generator):
    expected = list(target.words(8))
    text = [*generator.choices(expected, k=3), *expected[:40]]
    for hypothesis in set(hypotheses(text, "very-simple")):
        if set(hypothesis.words(8)) > set(expected):
            assert not all(hypothesis.accepts(list(islice(target.words(25), 3000))))


@FEW
@given(grammars("abc", max_rules=5) | targets("abc"), texts("abc"), st.integers(0, 9))
def test_inclusion_agrees_with_the_words(grammar, text, choice):
    grammar = trim(grammar)
    first = list(islice(grammar.words(9), 200))
    sample = first[:2] if choice % 2 else text
    assume(fitting := list(shapes(sample, Settings())))
    other = least_of_shape(fitting[choice % len(fitting)], sample)
    missing = Probe(grammar, 1000).missing_from(other, Budget(Settings().max_size, ""))
    if missing is None:
        assert all(other.to_grammar().accepts(first))
    else:
        assert missing in grammar
        assert missing not in other.to_grammar()


def test_a_word_for_each_rule_does_not_show_inclusion():
    """Under this shape each b digs into what a pushed, so one fits and two do not."""
    target = Grammar.from_text("S -> a B b e\nB -> b B c | d")
    sample = [tuple("adbe"), tuple("abdcbe")]
    deep = least_of_shape({"a": 2, "b": 0, "c": 2, "d": 1, "e": 0}, sample)
    assert Probe(target, 100).missing_from(deep, Budget(Settings().max_size, "")) == tuple(
        "abbdccbe"
    )


def test_the_class_is_incomparable_with_substitutability():
    target = TARGETS["very-simple"]
    learned = learn(["bn", "anp", "anrp"], "very-simple")
    assert list(learned.words(8)) == list(target.grammar.words(8))
    assert not all(target.predicate.accepts(list(learn(["bn", "anp", "anrp"]).words(4))))
    with pytest.raises(InputError, match="no very simple grammar generates c; a c a"):
        learn(["c", "aca"], "very-simple")


@pytest.mark.parametrize(
    ("sample", "cause"), [(["", "a"], "the empty word"), (["ab", "abb"], "one begins with the")]
)
def test_a_sample_outside_the_class_is_refused_with_the_cause(sample, cause):
    with pytest.raises(InputError, match=cause):
        learn(sample, "very-simple")


def test_too_many_shapes_are_refused_unless_the_sample_is_its_own_language():
    word = "abcdefghijklmnopqrstuvw"
    assert list(learn([word], "very-simple").words()) == [tuple(word)]
    with pytest.raises(LimitError, match="max_shapes"):
        learn([word + "z", word + "yz"], "very-simple", max_shapes=300)
    with pytest.raises(LimitError, match="max_size"):
        learn(["abc", "abbc"], "very-simple", max_size=3)


def test_long_words_and_the_empty_sample():
    assert len(learn(["c", "a" * 15_000 + "c" + "b" * 15_000], "very-simple").rules) == 3
    assert learn([], "very-simple").is_empty()


def test_a_word_for_each_rule_is_not_characteristic():
    target = Grammar.from_text("S -> f B C B\nB -> e B C C | b\nC -> c")
    expected = list(target.words(13))
    assert list(learn(rule_witnesses(target), "very-simple").words(13)) != expected
    assert (
        list(learn(characteristic_sample(target, "very-simple"), "very-simple").words(13))
        == expected
    )


def bracketed(sample, shape, generator):
    """A grammar from random brackets in words. Stretches that change the height alike may merge."""
    rules, waiting = [], [(Nonterminal("S"), word) for word in sample]
    for head, word in waiting:
        cuts = sorted(generator.choices(range(len(word) + 1), k=2))
        body = []
        for start, end in pairwise([0, *cuts, len(word)]):
            part = word[start:end]
            if 0 < len(part) < len(word) and generator.random() < 0.7:
                rise = sum(map(shape.get, part)) - len(part)
                body.append(Nonterminal(f"H{rise + 50}_{generator.randrange(2)}"))
                waiting.append((body[-1], part))
            else:
                body += part
        rules.append(Rule(head, tuple(body)))
    return Grammar([Nonterminal("S")], rules)


@pytest.mark.deep
def test_inclusion_is_right_where_a_word_for_each_rule_fits():
    generator, found = random.Random(0), {True: 0, False: 0}
    every = [each for each in very_simple_grammars("abc", 2, 2) if len(list(each.words(9))) > 3]
    for target in generator.choices(every, k=3000):
        shape = {body[0]: len(body) - 1 for _, body in target.rules}
        grammar = bracketed(generator.choices(list(target.words(9)), k=2), shape, generator)
        witnesses = rule_witnesses(grammar)
        for other in (least_of_shape(each, witnesses) for each in shapes(witnesses, Settings())):
            missing = Probe(grammar, 1000).missing_from(other, Budget(Settings().max_size, ""))
            found[missing is None] += 1
            if missing is None:
                assert all(map(other.generates, islice(grammar.words(16), 300)))
            else:
                assert missing in grammar
                assert not other.generates(missing)
    assert min(found.values()) >= 10, found
