import random
from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, LimitError, characteristic_sample, learn
from distlearn.context_free.factors import factor_grammar
from distlearn.formalisms import strings as strings_module
from distlearn.formalisms.short_grammar import certified, completion, derivable
from distlearn.formalisms.short_grammar.completed import Completed
from distlearn.formalisms.short_grammar.derivable import is_derivable
from distlearn.formalisms.short_grammar.equations import generating_equations
from distlearn.graphs import Classes
from distlearn_properties import definitions, strategies

PALINDROMES = "S -> 'a' S 'a' | 'b' S 'b' | 'c'"


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("c aca bcb abcba aacaa", PALINDROMES),
        ("c acb", "S -> 'a' S 'b' | 'c'"),
        ("a aa", "S -> S S | 'a'"),
        (
            "ab ba abab abba baba bbaa",
            "S -> S S | A B | B A\nA -> a | A S | S A\nB -> b | B S | S B",
        ),
        (
            "a b c (a∧b) (a∨b) (a⇒c) (a⇔c) (¬a)",
            "S -> '(' A S ')' | a | b | c\nA -> S B | '¬'\nB -> '∧' | '∨' | '⇒' | '⇔'",
        ),
    ],
)
def test_a_converged_sample_gives_the_grammar_that_a_person_would_write(sample, expected):
    assert learn(sample.split()) == Grammar.from_text(expected)


def test_a_sample_that_shows_a_rule_only_indirectly_gives_the_short_grammar_too(monkeypatch):
    sample = ["baab", "abba", "aabb", "abaabb", "bababaabab"]
    expected = Grammar.from_text("S -> S S | A B | B A\nA -> a | A S | S A\nB -> b | B S | S B")
    assert learn(sample) == expected
    monkeypatch.setattr(strings_module, "flaw", lambda _: "a damaged certificate")
    assert learn(sample) != expected


def test_a_thousand_palindromes_give_three_rules_even_if_few_are_short():
    rng = random.Random(0)
    halves = [rng.choices("ab", k=rng.randint(6, 20)) for _ in range(1000)]
    assert str(learn([(*half, "c", *half[::-1]) for half in halves])) == PALINDROMES


def test_long_words_that_differ_in_the_middle_give_three_rules():
    left, right = (random.Random(seed).choices("abcd", k=150) for seed in (1, 2))
    assert len(learn([(*left, middle, *right) for middle in "xy"]).rules) == 3


@given(strategies.substitutable_targets(), st.data())
def test_a_converged_sample_gives_no_more_rules_than_it_has_tokens(target, data):
    sample = {*characteristic_sample(target), *data.draw(strategies.samples_of(target))}
    assert len(learn(sample).rules) <= 3 + sum(map(len, sample))


@given(strategies.samples("ab", max_length=7) | strategies.samples("abcd", max_words=8))
def test_the_short_grammar_and_the_general_one_have_the_literal_language(sample):
    expected = list(learn(sample, literal=True).words(8))
    assert list(learn(sample).words(8)) == expected
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(strings_module, "certified_grammar", lambda *_: None)
        assert list(learn(sample).words(8)) == expected


@given(strategies.samples("ab", max_length=5))
def test_generating_equations_join_all_that_share_a_context(sample):
    contexts = {u: definitions.contexts_of(u, sample) for u in definitions.substrings(sample)}
    equations = {(tuple(u), tuple(v)) for u, v in generating_equations(set(map("".join, sample)))}
    assert all(contexts[u] & contexts[v] for u, v in equations)

    def one_step(u, v):
        return any(
            u[:i] + y + u[i + len(x) :] == v
            for (x, y), i in product(equations, range(len(u)))
            if u[i : i + len(x)] == x
        )

    classes = definitions.substitution_classes(sample, one_step)
    for graph_class in definitions.substitution_classes(sample):
        assert any(graph_class <= each for each in classes)


def test_a_rule_that_the_sample_does_not_license_is_not_derivable():
    classes = Classes({"c": ["c", "acb"]}, {"c": "c", "acb": "c"})
    letters = {letter: [letter] for letter in "abc"}
    for bodies, expected in [(["acb"], True), (["acb", "bca"], False), (["aacb"], False)]:
        completed = Completed(["c"], letters, {"c": bodies})
        assert is_derivable(completed, ["c", "acb"], classes) == expected


@pytest.mark.parametrize(
    ("module", "half", "broken"),
    [(certified, "is_derivable", lambda *_: True), (completion, "_live_overlaps", lambda *_: [])],
)
def test_each_half_of_the_certificate_is_needed(monkeypatch, module, half, broken):
    def differs(sample):
        return list(learn(sample).words(7)) != list(learn(sample, literal=True).words(7))

    rng = random.Random(0)
    samples = [[rng.choices("abc", k=rng.randint(1, 4)) for _ in range(4)] for _ in range(150)]
    monkeypatch.setattr(module, half, broken)
    wrong = next(filter(differs, samples))
    monkeypatch.undo()
    assert not differs(wrong)


@settings(max_examples=settings().max_examples // 10)
@given(strategies.grammars(max_body=2, max_nonterminals=2))
def test_the_factor_grammar_has_the_substrings(grammar):
    expected = {u for u in definitions.substrings(list(grammar.words(11))) if len(u) <= 2}
    assert set(factor_grammar(grammar).words(2)) == expected


def test_long_words_that_begin_and_end_alike_are_certified_without_their_classes():
    left, right = (random.Random(seed).choices("abcd", k=2400) for seed in (1, 2))
    sample = [(*left, middle, *right) for middle in "xy"]
    assert list(learn(sample).words()) == sample


def test_overlaps_of_long_bodies_are_judged_by_their_middle(monkeypatch):
    monkeypatch.setattr(completion, "_REACH", 1)
    monkeypatch.setattr(certified, "_LONG_WORD", 0)
    rng = random.Random(0)
    for _ in range(60):
        sample = [rng.choices("abc", k=rng.randint(1, 5)) for _ in range(3)]
        assert list(learn(sample).words(7)) == list(learn(sample, literal=True).words(7))


def test_classes_of_many_long_substrings_are_refused():
    left, right = (random.Random(seed).choices("abcd", k=150) for seed in (1, 2))
    sample = [(*left, middle, *right) for middle in "xy"]
    with pytest.raises(LimitError, match="long substrings"):
        learn(sample, "kl-substitutable", max_size=100_000)


def test_the_search_for_a_certificate_stops_when_its_steps_run_out(monkeypatch):
    members = {"c": ["c", "d", "adb"]}
    classes = Classes(members, dict.fromkeys(members["c"], "c"))
    completed = Completed(["c"], {"a": ["a"], "b": ["b"], "c": ["c", "d"]}, {"c": ["acb"]})
    assert is_derivable(completed, members["c"], classes)
    monkeypatch.setattr(derivable, "_SPARE_STEPS", 0)
    monkeypatch.setattr(derivable, "_STEPS_PER_TOKEN", 0)
    assert not is_derivable(completed, members["c"], classes)
