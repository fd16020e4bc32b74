"""Verdicts about every length: their certificates, their wording and their limits."""

import pickle

import pytest
import z3

from distlearn import Context, Grammar, WordList
from distlearn.automata.automaton import Automaton
from distlearn.catalogue import TARGETS
from distlearn.languages.letter_counts import LetterCounts
from distlearn_proofs import Outcome, ReplayError, Variant, Violation, check_substitutable
from distlearn_proofs.checks.substitutability import check, context_free, regular
from distlearn_proofs.running import descriptions

LOOPS = TARGETS["two-loops"].grammar


@pytest.fixture(scope="module")
def certificate():
    verdict = check_substitutable(LOOPS, 1)
    assert (verdict.outcome, verdict.method) == (Outcome.PROVED, "syntactic semigroup")
    assert pickle.loads(pickle.dumps(verdict)).to_json() == verdict.to_json()
    return verdict.certificate


def test_a_certificate_proves_its_own_claim_only(certificate):
    assert certificate.proves(LOOPS)
    assert not certificate.proves(TARGETS["a-plus"].grammar)
    assert not certificate.proves(LOOPS, Variant("local", 0, 0))


def test_a_complete_table_of_a_false_claim_is_rejected():
    a_plus = TARGETS["a-plus"].grammar
    assert not check_substitutable(a_plus, 1).certificate.proves(a_plus, Variant(empty=True))


def test_a_false_certificate_or_witness_never_becomes_a_verdict(monkeypatch):
    hole = Context((), ())
    for planted in (None, Violation(("a",), ("b",), hole, hole)):
        monkeypatch.setattr(check, "decide_regular", lambda *arguments, found=planted: found)
        with pytest.raises(ReplayError):
            check_substitutable(WordList(["a", "aa"]), 5)


@pytest.mark.parametrize("engine", ["z3", "enumerate"])
def test_a_named_engine_looks_at_the_window_only(engine):
    holed = WordList(["a", "aa", "aaa", "aaaa"])
    assert check_substitutable(holed, 4, engine=engine).outcome is Outcome.HOLDS
    assert check_substitutable(holed, 4).outcome is Outcome.REFUTED


def test_a_refutation_past_the_window_says_so():
    counter = [(state, token, state + 1) for state in range(40) for token in "ab"]
    for language in (Automaton(0, counter, range(41)), LetterCounts.from_text("a + b <= 40")):
        verdict = check_substitutable(language, 5)
        assert (verdict.bound, verdict.witness.length) == (41, 41)
        assert (verdict.witness.u, verdict.witness.v) == (("a",), ("a", "a"))
        assert "past the bound of 5" in str(verdict)


@pytest.mark.parametrize(
    ("module", "limit"),
    [(descriptions, "MAX_STATES"), (regular, "MAX_REPRESENTATIVES"), (regular, "MAX_CELLS")],
)
def test_past_a_limit_the_window_is_checked(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    assert check_substitutable(LOOPS, 6).method == "reduction system"
    monkeypatch.setattr(context_free, "decide_context_free", lambda *_: None)
    verdict = check_substitutable(LOOPS, 6)
    assert (verdict.outcome, verdict.bound) == (Outcome.HOLDS, 6)
    assert "longer words were not decided" in str(verdict)


def test_a_long_word_list_is_still_decided_by_its_window(monkeypatch):
    monkeypatch.setattr(descriptions, "MAX_SYMBOLS", 2)
    verdict = check_substitutable(WordList(["ab", "cb"]), 9)
    assert (verdict.outcome, verdict.method) == (Outcome.PROVED, "enumerate")


def test_a_huge_automaton_leaves_time_for_the_other_methods():
    text = "S -> c | T\nT -> a T | b T | a" + " X" * 20 + "\nX -> a | b"
    verdict = check_substitutable(Grammar.from_text(text), 3, timeout=60)
    assert (verdict.outcome, verdict.method) == (Outcome.REFUTED, "completion")


@pytest.mark.parametrize(
    ("text", "answer"), [("a = b, c = d", "unsat"), ("a <= b", "sat"), ("a != 2b + 1", "sat")]
)
def test_letter_counts_are_decided_by_one_query(text, answer):
    queries = []
    verdict = check_substitutable(LetterCounts.from_text(text), 1, queries=queries.append)
    assert verdict.method == "integer arithmetic"
    assert verdict.outcome is (Outcome.PROVED if answer == "unsat" else Outcome.REFUTED)
    [query], context = queries, z3.Context()
    assert z3.Z3_eval_smtlib2_string(context.ref(), query).strip() == answer


def test_a_counterexample_too_long_to_replay_is_reported_beside_the_window():
    verdict = check_substitutable(LetterCounts.from_text("a <= 1000000000"), 4)
    assert (verdict.outcome, verdict.bound) == (Outcome.HOLDS, 4)
    assert "1,000,000,001 tokens" in verdict.reason
