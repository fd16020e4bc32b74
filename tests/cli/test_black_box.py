"""`learn --learner black-box` with a real program."""

from pathlib import Path

import pytest

LEARN = "learn seeds --learner black-box --test-queries 20"
PARSER = "--oracle-program \"grep -zqxE '[ab]+( ?; ?[ab]+)*' {}\""


@pytest.fixture(autouse=True)
def seeds():
    Path("seeds").mkdir()
    Path("seeds/one").write_text("ab ;b")


def test_a_stopped_run_resumes_and_jobs_change_nothing(cli):
    stopped = cli(f"{LEARN} {PARSER} --answers kept --max-queries 100 -o first.cfg")
    assert stopped.code == 3
    assert "--max-queries" in stopped.err
    assert Path("first.cfg").read_text()
    resumed = cli(f"{LEARN} {PARSER} --answers kept --jobs 3 --json")
    assert resumed.code == 0
    assert resumed.data["queries"]["reused_answers"] > 50
    assert "precision: 1.000 (20 of 20" in resumed.err
    assert cli("parse - words", resumed.out, words="ba; a;b\na  ;b\n").answers == ["yes", "no"]
    assert cli(f"{LEARN} {PARSER} --json").data["rules"] == resumed.data["rules"]


def test_lines_are_read_exactly(cli):
    result = cli(f"learn - --learner black-box {PARSER} --max-queries 1", "a ;b\n")
    assert "--tokens exact" in result.err
    assert "rejects" not in result.err


def test_a_rejected_seed_is_named(cli):
    Path("seeds/two").write_text("a;;")
    result = cli(f"{LEARN} {PARSER}")
    assert result.code == 2
    assert "seeds/two: the oracle rejects a word of the sample: 'a;;'" in result.err


def test_a_program_that_accepts_everything_is_refused(cli):
    result = cli(f"{LEARN} --oracle-program true -o out.cfg")
    assert (result.code, Path("out.cfg").exists()) == (2, False)
    assert "accepts everything" in result.err


@pytest.mark.parametrize(
    "line", ["conform --learner black-box -- true", "vectors --learner black-box"]
)
def test_no_implementation_is_held_to_a_heuristic(cli, line):
    assert "is a heuristic" in cli(line).error


def test_explain_shows_the_grammar_and_says_if_it_is_unfinished(cli):
    line = f"explain seeds --learner black-box {PARSER} --max-queries 90 -o page.html"
    assert cli(line).code == 3
    assert "max-queries" in Path("page.html").read_text()
