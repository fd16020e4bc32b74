from importlib.metadata import version

import pytest

from distlearn_cli import commands
from distlearn_cli.commands import learn
from distlearn_proofs.registry import CHECKS

READERS = [
    "learn bad",
    "sample bad",
    "parse bad sample",
    "parse ancbn bad",
    "words bad --up-to 1",
    "check substitutable words:bad --up-to 1",
]
COMMANDS = [*commands.COMMANDS, *(f"check {name}" for name in CHECKS)]


@pytest.mark.parametrize("line", READERS)
def test_missing_empty_and_binary_files(cli, line):
    assert "bad: cannot read the file: no such file" in cli(line).error
    assert cli(line, bad="").error.startswith("error: bad: ")
    assert "bad: line 2: " in cli(line, bad=b"a\n\x89PNG\0\0").error


@pytest.mark.parametrize(
    ("line", "content", "parts"),
    [
        ("sample bad", "S -> A1 B1\nS -> A1 B2\nA1 -> a1\nB1 -> b1", ["bad: line 2: ", "B2"]),
        ("sample bad", "S -> a\nb c", ["bad: line 2: "]),
        ("sample bad", '{"starts":\n[', ["bad: line 2: malformed JSON"]),
        ("learn bad", "a b a\naca", ["bad: line 2: ", "--tokens"]),
        ("learn bad", '{"version": 1, "sample": ["ab"]}', ["bad: ", "list of tokens"]),
        ("learn bad", '{"version": 2, "sample": []}', ["bad: ", "version"]),
        ("learn bad --trace", '{"version": 1, "sample": []}', ["bad: ", "no words"]),
        ("words . --up-to 1", "", ["is a directory"]),
        ("learn 'no\x1b[2J\n[red]'", "", [r"no\x1b[2J\n[red]: "]),
        ("parse - -", "", ["only once"]),
        ("learn sample --learner best", "", ["substitutable"]),
        ("lern", "", ["'learn'", "distlearn --help"]),
        ("words ancbn", "", ["--up-to", "distlearn words --help"]),
        ("words ancbn --up-to -1", "", ["--up-to"]),
        ("check", "", ["distlearn check --help"]),
    ],
)
def test_an_error_names_its_cause(cli, line, content, parts):
    message = cli(line, "S -> a", bad=content).error
    assert [part for part in parts if part not in message] == []


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("learn sample", "--max-size"),
        ("learn sample --literal", "--max-rules"),
        ("sample ancbn", "--max-length"),
        ("parse ancbn sample", "--max-length"),
        ("words dense --up-to 4", "--max-words"),
    ],
)
def test_a_limit_names_the_flag_that_lifts_it(cli, line, flag):
    assert f"raise it with {flag})" in cli(f"{line} {flag} 2").error
    assert cli(f"{line} {flag} 1000").code == 0


def test_a_huge_sample_is_refused_by_default(cli):
    assert "--max-size" in cli("learn -", "ab" * 50_000).error


@pytest.mark.parametrize(
    ("failure", "code", "message"),
    [(MemoryError, 2, "memory ran out"), (KeyError, 70, "a fault"), (EOFError, 70, "a fault")],
)
def test_no_failure_looks_like_a_refutation(cli, monkeypatch, failure, code, message):
    def fail(*arguments, **options):
        raise failure

    monkeypatch.setattr(learn, "learn", fail)
    result = cli("learn sample")
    assert result.code == code
    assert message in result.err


@pytest.mark.parametrize("command", ["", "check", *COMMANDS])
def test_every_help_has_an_example(cli, command):
    text = "\n".join(cli(f"{command} --help").lines)
    assert f"distlearn {command}" in text.partition("Example:")[2]
    assert command not in COMMANDS or ("--json" in text and "--output" in text)


def test_version(cli):
    assert cli("--version").lines == [f"distlearn {version('distlearn')}"]
