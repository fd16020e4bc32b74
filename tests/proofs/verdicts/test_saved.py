"""Verdict files. Those spelt out here were written by a release, and must always open."""

import json

import pytest

from distlearn import Grammar, InputError
from distlearn_proofs import Verdict, check_substitutable, check_unique_primes

VERSION_1 = [
    '{"version": 1, "verdict": "holds", "bound": 9, "method": "z3", "witness": null, '
    '"certificate": null, "reason": null}',
    '{"version": 1, "verdict": "refuted", "bound": 9, "method": "enumerate", "witness": '
    '{"word": ["λ"], "only_in": "second"}, "certificate": null, "reason": null}',
    '{"version": 1, "verdict": "unknown", "bound": null, "method": "z3", "witness": null, '
    '"certificate": null, "reason": "the time limit of 1 s ran out"}',
]


@pytest.mark.parametrize(("text", "code"), list(zip(VERSION_1, (0, 1, 3), strict=True)))
def test_version_1_opens(text, code):
    for saved in (text, f"\ufeff{text}\r\n"):
        verdict = Verdict.from_json(saved)
        assert (verdict.exit_code, verdict.to_data()["witness"]) == (
            code,
            json.loads(text)["witness"],
        )


@pytest.mark.parametrize("text", ["S -> a b", "S -> a S b | c", "S -> a S b | a b"])
@pytest.mark.parametrize("check", [check_substitutable, check_unique_primes])
def test_what_a_check_writes_reads_back(check, text):
    verdict = check(Grammar.from_text(text), 6)
    shared = json.loads(json.dumps(Verdict.to_data(verdict)))
    assert Verdict.from_json(verdict.to_json()).to_data() == shared


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"verdict": "true"},
        {"verdict": ["holds"]},
        {"verdict": "refuted"},
        {"bound": None},
        {"bound": "9"},
        {"method": None},
        {"reason": 7},
        {"witness": []},
    ],
)
def test_a_damaged_or_newer_file_is_an_input_error(change):
    with pytest.raises(InputError):
        Verdict.from_json(json.dumps(json.loads(VERSION_1[0]) | change))


@pytest.mark.parametrize("text", ["", "[]", "{}", "holds up to length 9 (z3)"])
def test_another_file_is_an_input_error(text):
    with pytest.raises(InputError):
        Verdict.from_json(text)
