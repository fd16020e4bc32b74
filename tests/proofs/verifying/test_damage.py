"""However a saved verdict is damaged, whatever still verifies agrees with listing the window."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import product
from random import Random
from typing import get_args, get_type_hints

import pytest
from hypothesis import given, strategies as st

import distlearn_proofs as proofs
from distlearn import InputError
from distlearn.progress import silent
from distlearn_proofs import verify
from distlearn_proofs.certificates.contexts.shapes import Congruence
from distlearn_proofs.certificates.dispatch import PROOFS, WITNESSES
from distlearn_proofs.certificates.reading import read_claim
from distlearn_proofs.certificates.statements import STATEMENTS

from .saved_cases import FALSE, FALSE_BY_A_SOLVER, TRUE, saved, text_of

CASES = [*((name, False) for name in FALSE), *((name, True) for name in TRUE)]
FUNCTIONS = {"smallest-sample": proofs.smallest_characteristic_sample}
UNBOUNDED = ("reversible-grammar", "very-simple-grammar", "consistent", "distinguishable")
JUNK = [None, True, False, -1, 0, 1, 2, 3, 10**30, 0.5, "", "a", "b", "c", "S", "\ud800", [], {}]


@cache
def by_listing(claim_text, bound):
    """The outcome of the engine that lists the window. It shares no code with the checkers."""
    claim = read_claim(json.loads(claim_text), bound, silent)
    check = FUNCTIONS.get(claim.check) or getattr(proofs, f"check_{claim.check}".replace("-", "_"))
    keywords = {**claim.operands, **claim.options}
    keywords |= keywords.pop("settings", {})
    if claim.check not in UNBOUNDED:
        keywords["engine"] = "enumerate"
        keywords |= {} if claim.check == "smallest" else {"up_to": bound}
    if claim.check == "regular" and keywords["states"] is None:
        return None  # no window bears on it
    try:
        return check(**keywords).outcome
    except InputError:
        return None  # a checker may take more kinds of language than its check does


def kind_of(data):
    return data["claim"]["check"], (data["certificate"] or data["witness"] or {}).get("kind")


def assert_sound(data):
    try:
        answer = verify(json.dumps(data))
    except InputError:
        return False
    answer.explain(), answer.to_json()
    if answer:
        # No window shows that no automaton will do. It can show that three states are too few.
        is_irregular = kind_of(data) in (("regular", "pumping"), ("regular", "balance"))
        claim = json.dumps(data["claim"] | ({"options": {"states": 3}} if is_irregular else {}))
        bounds = [data["bound"]] if data["claim"]["check"] == "smallest-sample" else [6, 9, 12]
        if answer.outcome == "proved":
            assert by_listing(claim, bounds[0]) != "refuted"
        else:
            assert any(by_listing(claim, each) not in ("proved", "holds") for each in bounds)
    return answer.stands


def places(data):
    """Each container with one of its keys."""
    found = [(data, key) for key in ("verdict", "claim", "witness", "certificate")]
    for container, key in found:
        if isinstance(value := container[key], dict | list):
            found += [(value, k) for k in (value if isinstance(value, dict) else range(len(value)))]
    return found


def damage(data, other, random):
    container, key = random.choice(places(data))
    old = container[key]
    alike = [c[k] for each in (data, other) for c, k in places(each) if type(c[k]) is type(old)]
    match random.randrange(6):
        case 0 if container is not data:
            del container[key]
        case 1 if isinstance(container, list):
            container.insert(key, deepcopy(random.choice(alike)))
        case 2:
            container[key] = deepcopy(random.choice(JUNK))
        case _:
            container[key] = deepcopy(random.choice([*alike, *JUNK[1:8] * isinstance(old, int)]))


def assert_sound_after_damage(case, random):
    for _ in range(4):
        data, other = saved(*case), saved(*random.choice(CASES))
        for _ in range(random.randint(1, 2)):
            damage(data, other, random)
        assert_sound(data)


def test_each_kind_of_certificate_has_a_case():
    assert {kind_of(saved(name, True)) for name in TRUE} == PROOFS.keys()


def test_each_kind_of_witness_has_a_case():
    """A case that needs a solver is not run here. It counts for the check that it is named for."""
    slow = {(name, None) for name in FALSE_BY_A_SOLVER if name in STATEMENTS}
    assert {kind_of(saved(name)) for name in FALSE} | slow == WITNESSES.keys()


def test_each_way_to_show_an_inclusion_or_a_congruence_has_a_case():
    def certificates(check):
        return [saved(name, True)["certificate"] for name in TRUE if name.split()[0] == check]

    for check in ("included", "equivalent"):
        entries = [entry for each in certificates(check) for entry in each["inclusions"]]
        assert {entry.get("kind", "images") for entry in entries} == {"images", "lemmas"}
        assert any("automaton" in each for each in certificates(check))
    grounds = get_args(get_type_hints(Congruence)["by"])
    assert {each["by"] for each in certificates("congruent")} == set(grounds)


@pytest.mark.parametrize(("name", "is_true"), CASES)
def test_a_case_stands_and_what_verifies_after_damage_is_true(name, is_true):
    answer = verify(text_of(name, is_true))
    assert (answer.stands, answer.outcome) == (True, "proved" if is_true else "refuted")
    assert_sound_after_damage((name, is_true), Random(name))


@given(st.sampled_from(CASES), st.randoms(use_true_random=True))
@pytest.mark.deep
def test_what_verifies_after_any_damage_is_true(case, random):
    assert_sound_after_damage(case, random)


@pytest.mark.parametrize("name", FALSE_BY_A_SOLVER)
@pytest.mark.deep
def test_damage_to_the_slow_cases_raises_only_input_errors(name):
    for seed in range(60):
        damage(data := saved(name), saved(name), Random(seed))
        with suppress(InputError):
            assert verify(json.dumps(data)).exit_code in (0, 1, 3)


def test_no_evidence_settles_a_claim_of_the_opposite_truth():
    tried = 0
    for true, false in product(TRUE, FALSE):
        proof, refutation = saved(true, True), saved(false)
        if proof["claim"]["check"] == refutation["claim"]["check"]:
            tried += 1
            assert not assert_sound(proof | {"claim": refutation["claim"]})
            assert not assert_sound(refutation | {"claim": proof["claim"]})
    assert tried > 50


def test_the_judge_catches_a_checker_that_accepts_anything(monkeypatch):
    monkeypatch.setattr("distlearn_proofs.certificates.verification.flaw_under", lambda *_: None)
    forged = saved("substitutable") | {"claim": saved("substitutable", True)["claim"]}
    with pytest.raises(AssertionError):
        assert_sound(forged)
