"""What only a real process shows: signals, pipes, locales and imports."""

import os
import signal
from pathlib import Path

import pytest

WAITS = """
import time
def wait(word):
    if len(word) == 3:
        print("waiting", flush=True)
        time.sleep(60)
    return True
"""


@pytest.mark.parametrize(
    ("sent", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)]
)
def test_an_interruption_is_quiet_and_leaves_the_old_file(spawn, sent, code):
    Path("p.py").write_text(WAITS)
    Path("out").write_text("old")
    before = set(os.listdir())
    process = spawn(
        "words python:p.py:wait --alphabet ab --up-to 3 -o out",
        preexec_fn=lambda: signal.signal(sent, signal.SIG_DFL),  # a background job may ignore it
    )
    assert process.stderr.readline() == b"waiting\n"
    process.send_signal(sent)
    assert (process.communicate(), process.returncode) == ((b"", b""), code)
    assert (set(os.listdir()), Path("out").read_text()) == (before, "old")


def test_words_stream_and_a_closed_pipe_is_quiet(spawn):
    process = spawn("words dense --up-to 1000")
    assert process.stdout.readline() == b"a\n"
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device that is always full")
def test_a_full_standard_output_is_one_line(spawn):
    with open("/dev/full", "w") as full:
        process = spawn("learn sample", stdout=full)
    message = b"error: standard output: cannot write: no space left on device\n"
    assert (process.communicate()[1], process.returncode) == (message, 2)


def test_dev_stdout_appends_and_output_is_utf8_in_any_locale(spawn):
    Path("greek").write_text("S -> 'λ' |", encoding="utf-8")
    Path("log").write_text("before\n")
    locale = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    for output in ("/dev/stdout", "-"):
        with open("log", "a") as log:
            assert spawn(f"words greek --up-to 1 -o {output}", locale, stdout=log).wait() == 0
    assert Path("log").read_text(encoding="utf-8") == "before\nε\nλ\nε\nλ\n"


def test_a_file_on_standard_input_is_not_overwritten(spawn):
    with open("sample") as sample:
        assert spawn("learn - -o sample", stdin=sample).wait() == 2
    assert Path("sample").read_text().startswith("c\n")


def test_learn_loads_only_what_it_uses(spawn):
    _, log = spawn("learn sample", {"PYTHONPROFILEIMPORTTIME": "1"}).communicate()
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in log.decode().splitlines()}
    assert "typer" in loaded
    assert not loaded & {"z3", "hypothesis", "sympy", "rich", "distlearn_proofs"}
