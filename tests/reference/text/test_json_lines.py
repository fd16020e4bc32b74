"""Each way to misbehave has its own error, and no process is left."""

import os
import select
import signal
import subprocess
import sys

import pytest

from distlearn import InputError
from distlearn.text.processes.faults import CrashError, FloodError, HangError, RubbishError
from distlearn.text.processes.json_lines import json_lines


def python(code):
    return [sys.executable, "-ISuc", f"import os, sys, time, subprocess\n{code}"]


@pytest.mark.parametrize(
    ("code", "error", "text"),
    [
        ("time.sleep(60)", HangError, "no answer in 0.7 s"),
        ("while True: print()", HangError, "no answer"),
        ("sys.exit(4)", CrashError, "status 4"),
        ("os.kill(os.getpid(), 9)", CrashError, "signal 9"),
        ("subprocess.Popen(['sleep', '60'])", CrashError, "status 0"),
        ("while True: print(end='x' * 999)", FloodError, "over 100,000 bytes"),
        ("print('hello')", RubbishError, "'hello'"),
        ("os.write(1, b'\\xff\\n')", RubbishError, "not UTF-8"),
    ],
)
def test_a_fault_is_named_and_keeps_standard_error(code, error, text):
    command = python(f"print('oh dear', file=sys.stderr)\n{code}")
    timeout = 0.7 if error is HangError else 20
    with (
        pytest.raises(error, match=text) as caught,
        json_lines(command, timeout=timeout, max_bytes=100_000) as program,
    ):
        program.ask(["x" * 200_000])
    assert caught.value.standard_error == "oh dear\n"


def test_a_second_line_is_rubbish():
    with json_lines(python("input(); os.write(1, b'1\\r\\n2\\n'); input()")) as program:
        assert program.ask(0) == 1
        with pytest.raises(RubbishError, match="nothing asked for"):
            program.ask(0)


def test_full_pipes_do_not_deadlock():
    code = "for line in sys.stdin: sys.stderr.write(line); sys.stdout.write(line)"
    with json_lines(python(code)) as program:
        messages = [["λ" * 500, number] for number in range(300)]
        for message in messages:
            program.send(message)
        assert [program.receive() for _ in messages] == messages
        assert len(program.standard_error) <= 4000


@pytest.mark.parametrize("command", [["no such program; true"], [], "cat", ["a\0"]])
def test_a_command_that_cannot_start_is_bad_input(command):
    with pytest.raises(InputError), json_lines(command):
        pass


@pytest.mark.parametrize("stop", [None, signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_grandchild_is_left(stop, tmp_path):
    """The grandchild holds a named pipe open for as long as it lives."""
    os.mkfifo(pipe := str(tmp_path / "pipe"))
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    child = python(
        f"subprocess.Popen(['sleep', '60'], stdout=open({pipe!r}, 'w')); print(1); input()"
    )
    parent = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from distlearn.text.processes.json_lines import json_lines\n"
        f"with json_lines({child!r}) as program: print(program.receive(), flush=True); input()"
    )
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", parent], **streams) as process:
        assert process.stdout.readline() == b"1\n"
        assert not select.select([reader], [], [], 0)[0]
        if stop:
            process.send_signal(stop)
        process.communicate(b"\n")
    assert select.select([reader], [], [], 10)[0]
    os.close(reader)
