"""A step that never reports its progress cannot keep a check past its time limit."""

from time import monotonic
from typing import get_origin, get_type_hints

import pytest

import distlearn_proofs
from distlearn import Grammar, Predicate, interrupting
from distlearn.work import OutOfTimeError
from distlearn_proofs import check_equivalent, check_nts, check_substitutable, verify
from distlearn_proofs.certificates import verification
from distlearn_proofs.checks.grammars.nts import check as nts
from distlearn_proofs.classification import survey
from distlearn_proofs.classification.classify import classify
from distlearn_proofs.running import bounds

ANCBN = Grammar.from_text("S -> a S b | c")


@pytest.fixture
def hurried(monkeypatch):
    for name in ("GRACE", "_SECONDS_BETWEEN_LOOKS"):
        monkeypatch.setattr(interrupting, name, 0.005)


def stuck(*_):
    end = monotonic() + 30
    while monotonic() < end:
        pass
    raise AssertionError("nothing interrupted this step")


@pytest.mark.parametrize(
    "name",
    [
        "check_nts",
        "check_unique_primes",
        "check_finite_kernel",
        "check_finite_context",
        "check_converges",
        "smallest_characteristic_sample",
    ],
)
def test_a_check_that_is_stuck_before_its_search_has_its_own_class_of_verdict(
    hurried, monkeypatch, name
):
    monkeypatch.setattr(bounds, "bound_for_every_rule", stuck)
    check = getattr(distlearn_proofs, name)
    verdict, promised = check(ANCBN, timeout=0.01), get_type_hints(check)["return"]
    assert (verdict.outcome, verdict.bound, verdict.ran_out) == ("unknown", None, True)
    assert type(verdict) is (get_origin(promised) or promised)
    assert verdict.to_data()["claim"]


def test_a_search_that_is_stuck_says_how_far_it_got():
    slow = Predicate(lambda word: stuck() if len(word) == 3 else word == ("c",), "abc")
    verdict = check_equivalent(slow, Grammar.from_text("S -> c"), 9, timeout=0.2)
    assert (verdict.outcome, verdict.bound) == ("unknown", 2)
    assert verdict.reason == "the time limit of 0.2 s ran out"


def test_a_proof_that_is_stuck_leaves_time_for_the_window(hurried, monkeypatch):
    monkeypatch.setattr(nts, "certify_nts", stuck)
    verdict = check_nts(ANCBN, 4, timeout=0.6)
    assert (verdict.outcome, verdict.ran_out) == ("holds", True)


@pytest.mark.parametrize("step", ["read_claim", "flaw_under"])
def test_a_verification_that_is_stuck_is_unverifiable(hurried, monkeypatch, step):
    saved = check_substitutable(ANCBN)
    monkeypatch.setattr(verification, step, stuck)
    answer = verify(saved, timeout=0.05)
    assert (answer.exit_code, answer.reason) == (3, "the time limit of 0.05 s ran out")


def test_a_classification_that_is_stuck_proves_nothing(hurried, monkeypatch):
    monkeypatch.setattr(survey, "with_every_rule", stuck)
    found = classify(ANCBN, 6, widest=0, timeout=0.1)
    assert {each.outcome for each in found.language.values()} == {"unknown"}


def test_a_predicate_is_not_blamed_for_the_limit_on_memory():
    def accepts(word):
        raise MemoryError

    verdict = check_equivalent(Predicate(accepts, "c"), ANCBN, 2)
    assert (verdict.outcome, verdict.reason) == ("unknown", "memory ran out")


@pytest.mark.parametrize(
    ("check", "step"),
    [
        ("check_reversible", "regular.on_automata.regularity"),
        ("check_finite_kernel", "grammars.finite_properties.proving.prove_sets"),
    ],
)
def test_a_pass_says_if_the_time_ran_out_beyond_its_window(monkeypatch, check, step):
    def late(*_):
        raise OutOfTimeError("the time ran out")

    monkeypatch.setattr(f"distlearn_proofs.checks.{step}", late)
    verdict = getattr(distlearn_proofs, check)(ANCBN, up_to=7)
    assert (verdict.outcome, verdict.ran_out) == ("holds", True)
    assert "longer words were not decided, as the time ran out" in verdict.reason
