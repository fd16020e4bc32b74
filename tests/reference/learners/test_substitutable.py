from itertools import count, islice

import pytest
from hypothesis import given, strategies as st

from distlearn import (
    Grammar,
    InputError,
    LimitError,
    Predicate,
    characteristic_sample,
    hypotheses,
    learn,
    show,
)
from distlearn.files.samples import parse_sample
from distlearn.words.tokens import Tokens
from distlearn_properties import definitions, laws, strategies

PALINDROMES = ["c", "aca", "bcb", "abcba", "aacaa"]
both_forms = pytest.mark.parametrize("literal", [False, True])


def spelt(language, up_to):
    return ["".join(word) for word in language.words(up_to)]


@both_forms
def test_five_words_give_the_marked_palindromes(literal):
    halves = definitions.strings_up_to("ab", 6)
    expected = {(*half, "c", *half[::-1]) for half in halves}
    assert set(learn(PALINDROMES, literal=literal).words(13)) == expected


def test_the_literal_grammar_has_a_nonterminal_for_each_class():
    assert len(learn(PALINDROMES, literal=True).nonterminals) == 14


@both_forms
def test_auxiliary_fronting(literal):
    text = """the man who is hungry asked a beer.
        the man asked a beer.
        the man is hungry.
        the man is ordering dinner.
        is the man hungry?"""
    grammar = learn(parse_sample(text, Tokens.TEXT).words, literal=literal)
    assert "is the man who is hungry ordering dinner?" in grammar
    assert "is the man who hungry is ordering dinner?" not in grammar


@both_forms
def test_english_auxiliaries(literal):
    seen = "rains/may rain/may have rained/may be raining/has rained/has been raining/is raining"
    grammar = learn([f"it {verbs} ." for verbs in seen.split("/")], literal=literal)
    asked = ["may have been raining", "may have been rained", "may been have rain"]
    asked.append("may have been rain")
    assert grammar.accepts(f"it {verbs} ." for verbs in asked) == [True, False, False, False]


@both_forms
@pytest.mark.parametrize(
    ("sample", "up_to", "expected"),
    [
        (["a", "aa"], 4, ["a", "aa", "aaa", "aaaa"]),
        (["cc", "ddc"], 9, ["cc", "cdd", "ddc", "dddd"]),
        (["a", "aba"], 5, ["a", "aba", "ababa"]),
        (["S", "a S b"], 5, ["S", "aSb", "aaSbb"]),
        (["abc"], 9, ["abc"]),
        (["", "a", "aa"], 3, ["", "a", "aa", "aaa"]),
        (["", "c", "acb"], 3, ["", "c", "acb"]),
        ([""], 3, [""]),
        ([], 3, []),
    ],
)
def test_known_results(sample, up_to, expected, literal):
    assert spelt(learn(sample, literal=literal), up_to) == expected


def test_classes_are_components_and_not_neighbourhoods():
    assert len(spelt(learn(["a", "aa", "ab"]), 5)) == 62


def test_token_boundaries_are_kept():
    grammar = learn(["ab c", "a bc"])
    assert list(map(show, grammar.words())) == ["a bc", "ab c"]
    assert "a b c" not in grammar


@given(strategies.samples(), strategies.samples(max_words=2), strategies.renamings())
def test_laws_on_any_sample(sample, more, renaming):
    laws.generates_its_sample(learn, sample)
    laws.grows_with_the_sample(learn, sample, more, 6)
    laws.ignores_order_and_duplicates(learn, sample, 6)
    laws.commutes_with_renaming(learn, sample, renaming, 6)
    laws.commutes_with_reversal(learn, sample, 6)
    assert learn(sample).to_text() == learn(sample[::-1] * 2).to_text()


@given(strategies.substitutable_targets(), st.data())
def test_laws_on_substitutable_targets(target, data):
    sample = data.draw(strategies.samples_of(target))
    laws.stays_inside_target(learn, target, sample, 10)
    laws.converges_to_target(learn, target, [*sample, *characteristic_sample(target)], 10)


def test_the_loop_keeps_a_hypothesis_that_accepts_the_new_word():
    _, second, third = hypotheses(["aa", "aab", "aba"])
    assert third is second
    assert "baa" not in third
    assert "baa" in learn(["aa", "aab", "aba"])


def test_the_loop_converges_on_an_endless_presentation():
    presentation = ("a" * n + "c" + "b" * n for n in count())
    first, *later = islice(hypotheses(presentation), 12)
    assert spelt(first, 9) == ["c"]
    assert all(each is later[0] for each in later)
    assert spelt(later[0], 7) == ["c", "acb", "aacbb", "aaacbbb"]


def test_no_sample_gives_a_language_that_is_not_substitutable():
    target = Grammar.from_text("S -> 'a' S 'b' | 'a' 'b'")
    assert "aabbab" not in target
    assert set(learn(target.words(8)).words(8)) > set(target.words(8))


def test_a_substitutable_language_that_is_not_context_free_is_never_reached():
    def balanced(word):
        return word.count("a") == word.count("b") and word.count("c") == word.count("d")

    target = Predicate(balanced, "abcd")
    grammar = learn(target.words(4))
    assert all(target.accepts(grammar.words(8)))
    assert "aaacccbbbddd" not in grammar


def test_limits_refuse_and_can_be_lifted():
    with pytest.raises(LimitError, match=r"substring occurrences.*max_size="):
        learn(["ab" * 4000])
    assert len(learn(["ab" * 4000], max_size=10**8).rules) == 1
    with pytest.raises(LimitError, match="max_size="):
        learn(["ab" * 400], literal=True)
    with pytest.raises(LimitError, match="max_rules="):
        learn(PALINDROMES, literal=True, max_rules=10)


def test_a_wrong_name_or_option_is_refused():
    with pytest.raises(InputError, match="substitutable"):
        learn(["a"], "substituable")
    with pytest.raises(InputError, match="does not take k"):
        learn(["a"], k=1)
    with pytest.raises(InputError, match="True or False"):
        learn(["a"], literal="no")
    with pytest.raises(InputError, match="needs a Grammar"):
        characteristic_sample("S -> a")


def test_progress_is_reported():
    reports = []
    learn(PALINDROMES, literal=True, progress=lambda *report: reports.append(report))
    assert {step for step, _, _ in reports} >= {"comparing contexts", "writing rules"}
