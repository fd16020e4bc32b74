"""Other programs as oracles, and the ways in which they fail."""

import sys
import time
from itertools import product
from pathlib import Path

import pytest

from distlearn import InputError, TeacherError
from distlearn.teachers.programs import oracle_command, oracle_program

WORDS = [("a", "b"), (), ("b",), ("a",)]


def serving(body):
    code = (
        f"import json, os, sys\nfor line in sys.stdin:\n  word = json.loads(line)['word']\n  {body}"
    )
    return [sys.executable, "-I", "-S", "-u", "-c", code]


def test_a_command_answers_a_batch_far_larger_than_a_pipe():
    words = list(product(["a", "λ\n"], repeat=12))
    with oracle_command(serving("print(json.dumps(word[0] == 'λ\\n'))")) as oracle:
        assert oracle.accepts(words) == [word[0] != "a" for word in words]
        assert oracle.accepts([]) == []


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("print('true') if word != ['a'] else sys.exit('no a')", "on a: .*status 1.*'no a'"),
        ("print(1)", "on a b: .*printed 1, not true or false"),
        ("print(True)", "printed 'True'"),
        ("os.write(1, b'true\\ntrue\\n')", "nothing asked for"),
    ],
)
def test_a_failing_command_is_an_error(body, message):
    with oracle_command(serving(body)) as oracle:
        with pytest.raises(TeacherError, match=message):
            oracle.accepts(WORDS)
        with pytest.raises(TeacherError, match="cut short"):
            oracle.accepts(WORDS)


@pytest.mark.parametrize("arguments", [[], ["{}"]])
def test_a_program_answers_by_its_exit_status(arguments):
    with oracle_program(["grep", "-qx", "a b", *arguments], separator=" ") as oracle:
        assert oracle.accepts(WORDS) == [True, False, False, False]


def test_a_word_reaches_the_program_as_it_is(tmp_path):
    word = ("$(echo x)", " ; ", "{}", "é\r\n")
    with oracle_program(["cp", "{}", str(tmp_path / "$HOME copy")]) as oracle:
        assert oracle.accepts([word]) == [True]
    assert (tmp_path / "$HOME copy").read_bytes() == "".join(word).encode()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo oops >&2; kill -TERM $$", "killed by signal 15; it last said 'oops'"),
        ("exit 139", "status 139, which means a crash"),
        ("exit 127", "missing command"),
    ],
)
def test_a_crash_is_not_a_no(script, message):
    with oracle_program(["sh", "-c", script]) as oracle, pytest.raises(TeacherError, match=message):
        oracle.accepts(WORDS)


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("teacher", [oracle_command, oracle_program])
def test_a_hang_is_an_error_and_leaves_no_process(teacher, tmp_path):
    command = ["sh", "-c", 'sleep 60 & echo $$ $! > "$0"; wait', str(tmp_path / "ids")]
    with teacher(command, timeout=0.5) as oracle:
        with pytest.raises(TeacherError, match=r"in 0\.5 s"):
            oracle.accepts(WORDS)
        processes = (tmp_path / "ids").read_text().split()
        assert is_running(processes[1])
    deadline = time.monotonic() + 10
    while any(map(is_running, processes)):
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("teacher", [oracle_command, oracle_program])
@pytest.mark.parametrize(("command", "message"), [(["./absent"], "cannot run"), ("cat", "a list")])
def test_what_cannot_be_run_is_refused(teacher, command, message):
    with pytest.raises(InputError, match=message), teacher(command) as oracle:
        oracle.accepts(WORDS)
