from pathlib import Path

import pytest
import z3

POSITIVE = "S -> a S b | a c b"


@pytest.mark.parametrize("engine", ["z3", "enumerate"])
def test_the_verdict_sets_the_exit_code(cli, engine):
    check = f"check substitutable --engine {engine}"
    assert cli(f"{check} ancbn --up-to 7").lines == [f"holds up to length 7 ({engine})"]
    refuted = cli(f"{check} - --up-to 7 --json", POSITIVE)
    assert (refuted.code, refuted.data["verdict"], refuted.data["method"]) == (1, "refuted", engine)
    assert refuted.data["witness"] == {
        "u": ["a", "c", "b"],
        "v": ["c"],
        "shared": [["a"], ["b"]],
        "separating": [[], []],
    }


def test_a_refutation_is_written_to_the_output_file(cli):
    assert cli("check substitutable words:- --up-to 3 -o verdict", "a\naa").code == 1
    assert Path("verdict").read_text().startswith("refuted")


def test_a_vacuous_or_late_check_is_unknown(cli):
    assert cli("check substitutable - --up-to 2 --engine enumerate", POSITIVE).code == 3
    late = cli("check substitutable dense --up-to 999 --timeout 0.1 --engine enumerate --json")
    assert (late.code, late.data["verdict"]) == (3, "unknown")


def test_tokens_pass_through_the_solver_unchanged(cli):
    result = cli("check substitutable words:- --up-to 3 --engine z3", "λ\nλ \\u{41}")
    assert result.code == 1
    assert "λ \\u{41}" in result.out


def test_the_queries_run_in_z3(cli):
    assert cli("check substitutable - --up-to 7 --smt queries", POSITIVE).code == 1
    context = z3.Context()
    *earlier, last = z3.Z3_eval_smtlib2_string(context.ref(), Path("queries").read_text()).split()
    assert last == "sat"
    assert set(earlier) <= {"unsat"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--smt ancbn", "is an input"),
        ("--smt out -o ./out", "share one file"),
        ("--smt out --engine enumerate", "asks no solver"),
        ("--timeout 0", "positive"),
        ("--engine guess", "z3"),
    ],
)
def test_bad_options(cli, options, message):
    assert message in cli(f"check substitutable ancbn --up-to 3 {options}").error
    assert not Path("out").exists()
    assert Path("ancbn").read_text() == "S -> a S b | c\n"
