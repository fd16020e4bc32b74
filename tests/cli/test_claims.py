import json
from dataclasses import replace

import pytest

from distlearn_proofs import CLAIMS, Verdict
from distlearn_proofs.claims import catalogue
from distlearn_proofs.claims.stating.checks import substitutable
from distlearn_proofs.claims.stating.given import defined

FALSE, TRUE = "ancbn-positive-is-substitutable", "ancbn-is-substitutable"


def test_a_false_statement_stands_beside_its_witness_and_its_correction(cli):
    lines = [line.strip() for line in cli(f"claims {FALSE}").lines]
    assert lines[0].startswith(f"passed  {FALSE}: refuted")
    assert "not in the language:  c" in lines
    assert lines[-2:] == [
        f"corrected by {TRUE}: {{aⁿcbⁿ : n ≥ 0}} is substitutable.",
        "1 passed, 0 failed, 0 unknown",
    ]


def test_json_has_each_claim_with_its_verdict(cli):
    data = cli(f"claims {FALSE} {TRUE} one-word-is-substitutable --json").data
    false, true, general = data["claims"]
    assert (false["name"], false["verdict"], false["correction"]) == (FALSE, "refuted", TRUE)
    assert false["witness"]["v"] == ["c"]
    assert (true["verdict"], true["bound"], true["status"]) == ("proved", None, "passed")
    assert true["statement"] == CLAIMS[TRUE].statement
    assert data["summary"] == {"passed": 3, "failed": 0, "unknown": 0}
    assert Verdict.from_json(json.dumps(general)).bound == 2 + 4 + 8 + 16


def test_a_list_checks_nothing_and_keeps_the_cited_apart(cli):
    data = cli("claims --list --json").data
    assert [each["name"] for each in data["claims"]] == list(CLAIMS)
    assert not any("verdict" in each for each in data["claims"] + data["cited"])
    labels = [line.split()[0] for line in cli("claims trees --list").lines if line[0] != " "]
    assert labels == ["holds"] * 5 + ["cited"]


@pytest.mark.parametrize(("names", "code"), [("wrong", 1), ("vacuous", 3), ("vacuous wrong", 1)])
def test_exit_codes(cli, monkeypatch, names, code):
    wrong = replace(CLAIMS[TRUE], name="wrong", expected="refuted")
    vacuous = replace(CLAIMS[TRUE], name="vacuous", check=substitutable(defined("ancbn"), 0))
    for claim in (wrong, vacuous):
        monkeypatch.setitem(catalogue._NAMED, claim.name, (claim,))
    result = cli(f"claims {TRUE} {names}")
    assert result.code == code
    assert "expected: " in result.out


def test_a_time_out_is_no_pass(cli):
    result = cli(f"claims {FALSE} --timeout 1e-9 --json")
    assert (result.code, result.data["claims"][0]["verdict"]) == (3, "unknown")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ancbn-is-substitutible", f"did you mean {TRUE}"),
        ("--timeout 0", "positive number"),
        ("--markdown primes", "whole page"),
    ],
)
def test_refusals(cli, line, said):
    result = cli(f"claims {line}")
    assert said in result.error
    assert not result.out
