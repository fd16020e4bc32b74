import json
import pickle

import pytest

from distlearn import Context, InputError
from distlearn_proofs import Outcome, Verdict, Violation

WITNESS = Violation(("a",), ("a", "a"), Context((), ()), Context((), ("a",)))


@pytest.mark.parametrize(
    ("outcome", "fields", "passes", "exit_code", "headline"),
    [
        ("proved", {"certificate": WITNESS}, True, 0, "proved (z3)"),
        ("holds", {"bound": 0}, True, 0, "holds up to length 0 (z3)"),
        ("refuted", {"bound": 4, "witness": WITNESS}, False, 1, "refuted (z3)"),
        ("unknown", {"bound": 4, "reason": "late"}, False, 3, "unknown beyond length 4 (z3): late"),
        ("unknown", {"reason": "late"}, False, 3, "unknown (z3): late"),
    ],
)
def test_each_outcome(outcome, fields, passes, exit_code, headline):
    verdict = Verdict(outcome, method="z3", **fields)
    assert verdict.outcome is Outcome(outcome)
    assert (bool(verdict), verdict.exit_code) == (passes, exit_code)
    assert str(verdict).splitlines()[0] == headline
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_json_has_the_fixed_keys():
    verdict = Verdict(Outcome.REFUTED, bound=12, method="z3", witness=WITNESS)
    assert json.loads(verdict.to_json()) == {
        "version": 1,
        "verdict": "refuted",
        "bound": 12,
        "method": "z3",
        "witness": {"u": ["a"], "v": ["a", "a"], "shared": [[], []], "separating": [[], ["a"]]},
        "certificate": None,
        "reason": None,
    }


@pytest.mark.parametrize(
    ("outcome", "fields", "cause"),
    [
        ("true", {}, "an outcome is one of"),
        ("proved", {"method": ""}, "method"),
        ("proved", {}, "says what it trusts"),
        ("holds", {}, "needs its bound"),
        ("holds", {"bound": -1}, "whole number"),
        ("holds", {"bound": 3, "witness": WITNESS}, "witness"),
        ("holds", {"bound": 3, "certificate": WITNESS}, "certificate"),
        ("refuted", {}, "witness"),
        ("refuted", {"witness": "abc"}, "to_data"),
        ("unknown", {}, "reason"),
    ],
)
def test_an_inconsistent_verdict_cannot_be_built(outcome, fields, cause):
    with pytest.raises(InputError, match=cause):
        Verdict(outcome, **{"method": "z3", **fields})
