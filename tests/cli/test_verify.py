"""`distlearn verify`, `--explain`, and checks without `--up-to`."""

import json
from pathlib import Path

import pytest

POSITIVE = "S -> a S b | a c b\n"
ANSWER = [
    "verified: the claim is false",
    "claim: the language is substitutable",
    "language:",
    "  S -> 'a' S 'b' | 'a' 'c' 'b'",
]


@pytest.fixture
def saved(cli):
    assert cli("check substitutable positive --json -o saved", positive=POSITIVE).code == 1
    Path("positive").unlink()
    return Path("saved").read_text(encoding="utf-8")


def test_a_witness_is_verified_from_its_file_alone(cli, saved):
    assert cli("verify saved").lines == cli("verify -", saved).lines == ANSWER
    assert cli("verify saved --explain").lines[-1] == "  c is not in the language"
    assert cli("verify saved --json -o answer").lines == []
    answer = json.loads(Path("answer").read_text())
    assert (answer["standing"], answer["saved_verdict"]) == ("verified", "refuted")
    assert answer["claim"] == json.loads(saved)["claim"]
    assert "c is not in" in cli("verify saved --json --explain").data["explanation"]
    assert "an input" in cli("verify saved -o saved").error


def test_a_flaw_exits_with_1(cli, saved):
    result = cli("verify -", saved.replace('"v": ["c"]', '"v": ["b"]'))
    assert result.code == 1
    assert result.out.splitlines() == ["rejected: a b b is not in the language", *ANSWER[1:]]


def test_a_bounded_pass_exits_with_3(cli):
    holds = cli("check substitutable ancbn --engine enumerate --json").out
    result = cli("verify -", holds)
    assert result.code == 3
    assert result.out.startswith("unverifiable: holds reports a search up to length 12")


@pytest.mark.parametrize(
    "content",
    ["", "[]", "{}", '{"lemmas": []}', '{"lemmas": [1]}', POSITIVE, b"\xff\x00", "[" * 9999],
    ids=lambda content: repr(content)[:20],
)
def test_a_foreign_file_is_refused(cli, content):
    assert cli("verify foreign", foreign=content).error.startswith("error: foreign: ")


def test_a_file_cut_short_or_from_a_later_release_is_refused(cli, saved):
    assert "malformed JSON" in cli("verify -", saved[:-9]).error
    assert "upgrade" in cli("verify -", saved.replace('"version": 1', '"version": 2', 1)).error


def test_a_predicate_is_not_run_again(cli):
    source = "def short(word):\n    return len(word) < 3\n"
    line = "check substitutable python:short.py:short --alphabet a --json"
    verdict = cli(line, **{"short.py": source}).out
    result = cli("verify -", verdict, **{"short.py": "raise SystemExit(0)"})
    assert result.code == 3
    assert "runs no code" in result.out


@pytest.mark.deep
def test_each_lemma_of_a_file_is_answered(cli):
    result = cli("verify - --json", cli("check lemmas union reversal --json").out)
    assert [each["standing"] for each in result.data["lemmas"]] == ["verified", "unverifiable"]
    assert result.code == 3


def test_explain_adds_what_a_proof_trusts(cli):
    line = "check substitutable words:sample --engine enumerate"
    plain, explained = cli(line, sample="a\n").lines, cli(f"{line} --explain").lines
    assert explained[:-1] == plain
    assert explained[-1].startswith("trusts: the enumeration")
    assert cli(f"{line} --explain --json").data["explanation"].split("\n") == explained


@pytest.mark.parametrize(
    "line",
    [
        "substitutable ancbn",
        "equivalent ancbn ancbn",
        "unique-primes ancbn",
        "converges ancbn",
        "very-simple ancbn --language",
    ],
)
def test_a_check_chooses_a_bound_and_prints_it(cli, line):
    assert cli(f"check {line} --engine enumerate").lines[0].startswith("holds up to length ")


def test_a_gate_needs_no_bound(cli):
    table = '[[tool.distlearn.checks]]\nname = "x"\nproperty = "nts"\narguments = "ancbn"\n'
    assert cli("gate", **{"pyproject.toml": table}).lines[-1].startswith("1 passed")
