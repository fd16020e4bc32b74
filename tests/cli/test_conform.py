"""`conform` and `serve`, with real programs."""

import json
import shlex
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from distlearn import LEARNERS, Grammar
from distlearn.learners.learner import Needs, context_free

SERVE = f"{shlex.quote(sys.executable)} -m distlearn_cli serve"
EXAMPLE = Path(__file__).parents[2] / "docs/examples/learner.js"
QUICK = "--small 2 --examples 4 --up-to 6"
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")


def python(code):
    return shlex.join([sys.executable, "-ISuc", f"import json, sys, time\n{code}"])


def every_learner():
    for name, entry in LEARNERS.items():
        for mode in ("batch", "incremental") if entry.has_class else ():
            is_cheap = entry.needs is Needs.TEXT and entry.described is context_free
            is_cheap &= name != "very-simple"  # most drawn samples take a search to refuse
            is_quick = is_cheap and (mode == "incremental") == (name == "substitutable")
            yield pytest.param(name, mode, marks=() if is_quick else pytest.mark.deep)


@pytest.mark.parametrize(("name", "mode"), list(every_learner()))
def test_the_reference_conforms(cli, name, mode):
    line = f"conform --learner {name} --mode {mode} {QUICK} --json -- {SERVE} --learner {name}"
    data = cli(line).data
    assert data["verdict"] == "holds", data


def test_parameters_reach_the_program(cli):
    line = f"conform --learner local -k 2 -l 0 --unpadded {QUICK} -- {SERVE} --learner local"
    assert cli(line).code == 0


@needs_node
def test_the_javascript_learner_passes(cli, folder):
    assert cli(f"conform {QUICK} -- node {shlex.quote(str(EXAMPLE))}").lines[0].startswith("holds")
    assert not (folder / ".hypothesis").exists()


@needs_node
def test_a_failure_is_replayed_by_its_command(cli):
    name = "it's $(a) learner.js"
    Path(name).write_text(EXAMPLE.read_text().replace("cut < part.length", "cut < part.length - 1"))
    witness = cli(f"conform --json --junit out.xml -- node {shlex.quote(name)}").data["witness"]
    assert witness["sample"] == [witness["word"]] == [["a", "a"]]
    assert witness["replay"] in ElementTree.parse("out.xml").find(".//failure").text
    again = cli(witness["replay"].removeprefix("distlearn "))
    assert again.code == 1
    assert "the word a a is missing" in again.out


def test_a_failure_with_a_target_is_replayed(cli):
    witness = cli(f"conform --learner strong --small 0 --json -- {SERVE}").data["witness"]
    again = cli(witness["replay"].replace("distlearn conform", "conform --json", 1))
    assert again.data["witness"] == witness


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("sys.stdin.read()", "hang"),
        ("sys.exit(2)", "crash"),
        ("while True: print(end='x' * 99999)", "flood"),
        ("print('Ready.'); input()", "rubbish"),
        ("input(); print([1])", "rubbish"),
        ("input(); print(json.dumps({'error': 'no'}))", "refusal"),
    ],
)
def test_a_program_that_misbehaves(cli, code, kind):
    program = python(f"print('\\x1b[2Jlast words', file=sys.stderr)\n{code}")
    result = cli(f"conform --answer-timeout {0.7 if kind == 'hang' else 20} -- {program}")
    assert result.code == 1
    assert f"fault: {kind}\nsample:\n  a\n" in result.out
    assert ("raise --answer-timeout" in result.out) == (kind == "hang")
    assert ("write logs to standard error" in result.out) == (kind == "rubbish")
    assert "standard error:\n  \\x1b[2Jlast words" in result.out


def test_a_program_that_answers_only_once_is_told_so(cli):
    code = (
        "words = json.loads(input())['sample']\n"
        "rules = [{'head': 'S', 'body': [{'t': t} for t in word]} for word in words]\n"
        "print(json.dumps({'starts': ['S'], 'rules': rules}))"
    )
    witness = cli(f"conform --json -- {python(code)}").data["witness"]
    assert witness["needs_history"]
    assert "--replay" not in witness["replay"]


def test_the_time_limit_ends_a_wait_as_unknown(cli):
    assert cli(f"conform --timeout 0.3 -- {python('time.sleep(60)')}").code == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("conform", "COMMAND"),
        ("conform -- no-such-program", "cannot run"),
        ("conform -- 'cat sample'", "each argument on its own"),
        ("conform -k 2 -- cat", "does not take k"),
        ("conform --replay [ -- cat", "--replay"),
        ("conform --junit sample -- cat sample", "input of the command"),
        ("serve --learner nobody", "no learner"),
    ],
)
def test_bad_input(cli, line, message):
    assert message in cli(line).error


def test_serve_goes_on_after_bad_lines(cli):
    bad = ["{", "[]", '{"sample": ["ab"]}', '{"sample": [[""]]}', "[" * 100_000]
    extras = ({"mode": []}, {"parameters": {"k": 1}}, {"parameters": {"literal": 1}})
    bad += [json.dumps({"sample": [], **each}) for each in (*extras, {"formalism": "trees"})]
    sample = [list(word) for word in ("aa", "aab", "aba")]
    good = [json.dumps({"sample": sample, "mode": mode}) for mode in ("batch", "incremental")]
    *errors, batch, loop = cli("serve", "\r\n".join([*bad, "", *good])).lines
    assert [list(json.loads(line)) for line in errors] == [["error"]] * len(bad)
    assert "baa" in Grammar.from_json(batch)
    assert "baa" not in Grammar.from_json(loop)
