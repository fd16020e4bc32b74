"""`learn` with each kind of oracle."""

import shlex
import signal
import sys
import time
from pathlib import Path

import pytest

from distlearn import Grammar

LEARN = "learn words --learner congruential --up-to 5"
PYTHON = f"{shlex.quote(sys.executable)} -I -S"
ORACLE = """\
import json, re, sys
def member(word):
    return re.fullmatch("(ab)+", "".join(word)) is not None
if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(member(json.loads(line)["word"])), flush=True)
"""
COMMAND = f"--oracle-command {shlex.quote(f'{PYTHON} oracle.py')}"


@pytest.fixture(autouse=True)
def files(folder):
    Path("words").write_text("ab\n")
    Path("target").write_text("S -> a b S | a b\n")
    Path("oracle.py").write_text(ORACLE)


@pytest.mark.parametrize(
    "oracle",
    [
        "--oracle target",
        "--oracle python:oracle.py:member",
        "--oracle python:oracle.py:member --alphabet ab",
        COMMAND,
        """--oracle-program 'grep -qxE "(ab)+" {}'""",
    ],
)
def test_each_kind_teaches_the_language_and_its_answers_are_reused(cli, oracle):
    first = cli(f"{LEARN} {oracle} --answers kept")
    assert list(Grammar.from_text(first.out).words(12)) == [("a", "b") * n for n in range(1, 7)]
    is_exact = oracle == "--oracle target"  # whose grammar unfolds into an automaton
    passed = "'s automaton on every word" if is_exact else " on every word up to length 5"
    assert f"agrees with the oracle{passed}" in first.err
    again = cli(f"{LEARN} {oracle} --answers kept --json")
    queries = again.data["queries"]
    assert f"membership queries: {queries['reused_answers']};" in first.err
    assert queries["membership_queries"] == 0
    assert queries["tested"]["complete_up_to"] == (None if is_exact else 5)
    assert cli("words - --up-to 4", again.out).lines == ["a b", "a b a b"]


@pytest.mark.parametrize("oracle", ["--oracle target", "--oracle python:oracle.py:member", COMMAND])
def test_the_answers_do_not_serve_an_edited_oracle(cli, oracle):
    assert cli(f"{LEARN} {oracle} --answers kept").code == 0
    edits = {"oracle.py": ORACLE.replace("(ab)+", "(ab)+|a{9}"), "target": "S -> a b"}
    assert "another oracle" in cli(f"{LEARN} {oracle} --answers kept", **edits).error


def test_a_program_gets_words_as_the_sample_writes_them(cli):
    result = cli(f"{LEARN} --oracle-program 'grep -qx \"a b\"'", words="a b\n")
    assert result.lines == ["S -> 'a' 'b'"]


def test_a_trace_reports_too(cli):
    data = cli(f"{LEARN} --oracle target --trace --json", words="ab\nabab\n").data
    assert [step["hypothesis"] is None for step in data["trace"]] == [False, True]
    assert data["queries"]["positive_counterexamples"] == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "needs an oracle"),
        ("--oracle target --learner substitutable", "does not take up_to"),
        ("--oracle target --oracle-program true", "only one of"),
        ("--oracle-program false", "rejects a word of the sample: a b"),
        ("--oracle-program ''", "is empty"),
        ('--oracle-program "\'"', "no closing quotation"),
        ("--oracle-program ./absent", "cannot run './absent'"),
        ("--oracle-program 'sleep 60' --oracle-timeout 0.05", "did not end in 0.05 s"),
        ("--oracle-command true", "exited with status 0 before it answered"),
        ("--oracle target --max-queries 0", "raise it with --max-queries"),
        ("--oracle target --answers words", "not a file of answers"),
        ("--oracle target --answers out -o out", "a file of its own"),
        (f"{COMMAND} -o oracle.py", "an input of the command"),
    ],
)
def test_a_refusal_is_one_line_and_damages_nothing(cli, options, message):
    assert message in cli(f"{LEARN} {options}").error
    assert (Path("words").read_text(), Path("oracle.py").read_text()) == ("ab\n", ORACLE)


def test_a_killed_run_keeps_its_answers(cli, spawn):
    stalls = "case $(cat) in ab) ;; bb) test -e go || sleep 60; false;; *) false;; esac"
    program = shlex.quote(shlex.join(["sh", "-c", stalls]))
    line = f"{LEARN} --up-to 3 --answers kept --oracle-program {program}"
    process, deadline = spawn(line), time.monotonic() + 30
    while not (Path("kept").exists() and '["b", "a"]' in Path("kept").read_text()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    process.terminate()
    assert process.wait(10) == 128 + signal.SIGTERM
    assert cli(f"{line} --json", go="").data["queries"]["reused_answers"] == 6


@pytest.mark.parametrize("learner", ["congruential", "context-deterministic"])
def test_the_output_does_not_follow_the_hash_seed(spawn, learner):
    line = f"learn sample --learner {learner} --oracle catalogue:marked-palindromes --json"
    runs = [spawn(line, {"PYTHONHASHSEED": seed}) for seed in "12"]
    [output] = {run.communicate()[0] for run in runs}
    assert "babcbab" in Grammar.from_json(output.decode())


@pytest.mark.parametrize(
    "oracle",
    ["--oracle python:oracle.py:member", COMMAND, """--oracle-program 'grep -qxE "(ab)+|c"'"""],
)
def test_a_black_box_is_tested_on_the_tokens_that_the_report_names(cli, oracle):
    Path("oracle.py").write_text(ORACLE.replace("(ab)+", "(ab)+|c"))
    learn = f"learn words --learner congruential --up-to 2 {oracle}"
    narrow, wide = cli(learn), cli(f"{learn} --alphabet abc")
    assert "c" not in Grammar.from_text(narrow.out)
    assert "up to length 2; no token was tried but these: a b\n" in narrow.err
    assert "c" in Grammar.from_text(wide.out)


def test_jobs_change_nothing_and_need_a_program(cli):
    line = "learn s --learner congruential --up-to 3 --oracle-program 'grep -qxE (ab)+ {}'"
    alone = cli(f"{line} --answers one", s="ab\n")
    assert alone.lines
    assert cli(f"{line} --answers three --jobs 3") == alone
    assert Path("one").read_bytes() == Path("three").read_bytes()
    assert "needs --oracle-program" in cli("learn s --learner lstar --oracle ancbn --jobs 2").error
