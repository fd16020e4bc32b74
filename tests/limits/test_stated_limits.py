"""docs/limits.md says what `Settings`, the learners' options and the command line do."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from distlearn import LEARNERS, Settings
from distlearn.options import flag
from distlearn_cli.main import run

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| `(--[a-z-]+)` \| ([\d,]+) \| (.*?) \|", PAGE, re.MULTILINE)
STATED = {(option, default) for option, default, _ in ROWS}
NAMED = [(name, option) for option, _, names in ROWS for name in re.findall("`(.*?)`", names)]


def test_the_defaults_are_those_of_the_settings():
    limits = [each for each in fields(Settings) if each.name.startswith("max_")]
    limits += [o for each in LEARNERS.values() for o in each.options if o.startswith("max_")]
    assert {(flag(each.name), f"{each.default:,}") for each in limits} == STATED


def test_the_flags_and_defaults_are_those_of_the_command_line(capsys):
    for name in LEARNERS:
        assert run(["learn", "--learner", name, "--help"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert set(re.findall(r"(--max-[a-z]+) N .*?\[default: ([\d,]+)\]", text)) == STATED


def test_every_learner_is_named():
    assert {name for name, _ in NAMED} == set(LEARNERS)


@pytest.mark.parametrize("name", LEARNERS)
def test_the_first_limit_stated_for_a_learner_stops_it(
    everything, name, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    option = next(option for each, option in NAMED if each == name)
    line = everything.write(name, min(50, everything.CASES[name].size), 0, tmp_path)
    code, message = run([*line, option, "0"]), f"(the limit is 0; raise it with {option})"
    out, err = capsys.readouterr()
    [reason] = [each for each in err.splitlines() if each.endswith(message)]
    # A learner with an oracle still has a best result to write, if only the sample.
    expected = (3, "unfinished") if "oracle" in LEARNERS[name].parameters else (2, "error")
    assert (code, reason.split(":")[0]) == expected
    assert code == 3 or out == ""
