"""Wrappers, and the oracle that a learner gets from its settings."""

from itertools import count

import pytest

from distlearn import (
    Grammar,
    InputError,
    LimitError,
    Oracle,
    Settings,
    TeacherError,
    characteristic_sample,
    learn,
)
from distlearn.learners.loops import from_text_and_queries
from distlearn.teachers.consultation import consulting
from distlearn.teachers.oracle import as_oracle
from distlearn.teachers.wrappers import Batched, Budgeted, Cached, Counted

A, B, C = ("a",), ("b",), ("c",)


class Logging:
    def __init__(self):
        self.batches = []

    def accepts(self, examples):
        self.batches.append(list(examples))
        return [example == A for example in examples]


def test_a_language_is_an_oracle():
    grammar = Grammar.from_text("S -> a")
    assert isinstance(grammar, Oracle)
    assert as_oracle(grammar) is grammar


def test_the_cache_asks_about_each_word_once():
    cached = Cached(counted := Counted(source := Logging()))
    assert cached.accepts([A, B, A]) == [True, False, True]
    assert cached.accepts([B, C]) == [False, False]
    assert (source.batches, counted.count) == ([[A, B], [C]], 3)


def test_batches_are_bounded_and_keep_the_order():
    assert Batched(source := Logging(), 2).accepts([B, A, C]) == [False, True, False]
    assert source.batches == [[B, A], [C]]


def test_the_budget_refuses_before_paying():
    budgeted = Budgeted(source := Logging(), 2)
    budgeted.accepts([A])
    with pytest.raises(LimitError, match=r"at least 3 membership .*max_queries="):
        budgeted.accepts([B, C])
    assert budgeted.accepts([B]) == [False]
    assert source.batches == [[A], [B]]


class Forgetful:
    def accepts(self, examples):
        return [True] * (len(examples) - 1)


@pytest.mark.parametrize(
    ("oracle", "error", "message"),
    [
        (None, InputError, "needs an oracle"),
        ("S -> a", InputError, "a language or a function"),
        (lambda word: 1 / 0, TeacherError, "raised ZeroDivisionError.* on a"),
        (lambda word: word == A, TeacherError, "rejects a word of the sample: b"),
        (Forgetful(), TeacherError, "gave 1 answers to 2 queries"),
    ],
)
def test_a_bad_oracle_is_named(oracle, error, message):
    with pytest.raises(error, match=message):
        learn(["a", "b"], "congruential", oracle=oracle)


def test_an_oracle_that_changes_its_mind_is_caught_and_nothing_is_reported():
    calls, reports = count(), []
    settings = Settings(oracle=lambda word: next(calls) == 0, report=reports.append)
    with (
        pytest.raises(TeacherError, match="contradicts itself: it accepted a, and now rejects"),
        consulting(settings, [A]),
    ):
        pass
    assert reports == []


def test_options_that_make_no_sense_are_refused():
    with pytest.raises(InputError, match="does not take oracle"):
        learn(["a"], oracle=bool)
    with pytest.raises(InputError, match="up_to must be"):
        learn(["a"], "congruential", oracle=bool, up_to=-1)
    with pytest.raises(InputError, match="AnswerFile"):
        learn(["a"], "congruential", oracle=bool, answers="answers.jsonl")
    with pytest.raises(InputError, match="has no characteristic sample"):
        characteristic_sample(Grammar.from_text("S -> a"), "congruential")


def test_only_a_rejected_example_renews_the_naming_material():
    def build(naming, filtering):
        """It takes the numbers up to the greatest named one, but 3 deletes the rule for 2."""
        calls.append((set(naming), set(filtering)))
        return set(range(max(naming, default=-1) + 1)) - ({2} if 3 in filtering - naming else set())

    calls = []
    guesses = list(from_text_and_queries(build, [4, 2, 2, 3, 1], lambda g, seen: seen <= g))
    assert calls[1:] == [({4}, {4}), ({4}, {2, 4}), ({4}, {2, 3, 4}), ({1, 2, 3, 4}, {1, 2, 3, 4})]
    assert guesses[0] is guesses[1] is guesses[2]
    assert [2 in guess for guess in guesses[3:]] == [False, True]


@pytest.mark.parametrize("answer", ["false", b"no", iter([False])], ids=type)
def test_an_answer_that_only_looks_true_is_refused(answer):
    class Batch:
        def accepts(self, words):
            return [answer for _ in words]

    for oracle in (lambda _: answer, Batch()):
        with pytest.raises(TeacherError, match="for a b, not true or false"):
            learn(["ab"], "congruential", oracle=oracle)
