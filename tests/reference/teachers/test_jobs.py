"""Runs of a program go at once, and nothing but the time shows it."""

import os
import signal
import time

import pytest

from distlearn import AnswerFile, InputError, Settings, TeacherError
from distlearn.teachers.consultation import consulting
from distlearn.teachers.oracle import WithTokens
from distlearn.teachers.programs import oracle_program

# The first word is the last to end.
MOODY = """case $(cat "$0") in
  slow) sleep 0.05; echo "$0: bad at 1" >&2; exit 1;;
  no*) echo "$0: bad at 2" >&2; exit 1;;
  late) sleep 0.05; echo "late in $0" >&2; exit 139;;
  crash) kill -TERM $$;;
  quiet) exit 3;;
esac"""


def consult(command, texts, path, **options):
    with oracle_program(command, **options) as program:
        settings = Settings(oracle=WithTokens(program, ()), answers=AnswerFile(path, "name"))
        try:
            with consulting(settings) as oracle:
                result = oracle.accepts(list(map(tuple, texts)))
        except TeacherError as error:
            result = str(error)
        return result, [(r.status, r.last_line, r.count) for r in program.refusals()]


def test_answers_refusals_and_the_file_do_not_depend_on_the_jobs(tmp_path):
    texts = ["slow", "no", "a", "quiet", " \t\r\n", "late", "no 2", "crash", "b"]
    for jobs in (1, 4):
        error, refusals = consult(["sh", "-c", MOODY, "{}"], texts, tmp_path / str(jobs), jobs=jobs)
        assert error.startswith("the oracle failed on l a t e: the program exited with status 139")
        assert error.endswith("it last said 'late in {}'")
        assert refusals == [(1, "{}: bad at 1", 2), (3, "", 1)]
    kept = (tmp_path / "1").read_text()
    assert kept == (tmp_path / "4").read_text()
    assert kept.splitlines()[5:] == [r'{"word": [" ", "\t", "\r", "\n"], "answer": true}']


def test_a_batch_reaches_the_program_whole_through_every_wrapper(tmp_path):
    """Each run waits until all three have started."""
    script = 'cd "$0"; touch "$(cat)"; until [ -e a -a -e b -a -e c ]; do sleep 0.01; done'
    command = ["sh", "-c", script, str(tmp_path)]
    error, _ = consult(command, "abc", tmp_path / "2", jobs=2, timeout=0.1)
    assert "on a: the program did not end in 0.1 s" in error
    for name in "abc":
        (tmp_path / name).unlink(missing_ok=True)
    assert consult(command, "abc", tmp_path / "3", jobs=3) == ([True] * 3, [])


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("script", ["grep -qx 1", 'grep -qx 1 "$0" && rm "$0"'])
def test_no_run_sees_what_is_left_of_an_earlier_word(jobs, script):
    words = [tuple(text) for text in ["111", "1", "", "1", "21"] * 8]
    with oracle_program(["sh", "-c", script, *["{}"] * ("$0" in script)], jobs=jobs) as oracle:
        assert oracle.accepts(words) == [word == ("1",) for word in words]


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize(
    ("stop", "error"), [("kill -INT $PPID", KeyboardInterrupt), ("exit 139", TeacherError)]
)
def test_ctrl_c_or_a_crash_leaves_no_run_and_keeps_the_answers(jobs, stop, error, tmp_path):
    script = f'echo $$ >> "$0"; case $(cat) in a) exit;; b) sleep 0.1; {stop};; esac; exec sleep 60'
    ids, answers = tmp_path / "ids", AnswerFile(tmp_path / "answers", "name")
    before, start = signal.signal(signal.SIGINT, signal.default_int_handler), time.monotonic()
    try:
        with oracle_program(["sh", "-c", script, str(ids)], jobs=jobs) as program:
            settings = Settings(oracle=program, answers=answers)
            with pytest.raises(error), consulting(settings) as oracle:
                oracle.accepts([(letter,) for letter in "abcdefgh"])
            assert len(ids.read_text().split()) >= 2
            for process in ids.read_text().split():
                with pytest.raises(ProcessLookupError):
                    os.kill(int(process), 0)
            assert program.accepts([("a",)]) == [True]
    finally:
        signal.signal(signal.SIGINT, before)
    assert time.monotonic() - start < 5
    assert answers.path.read_text().splitlines()[1:] == ['{"word": ["a"], "answer": true}']


def test_the_end_of_the_block_stops_a_batch_that_was_left_half_read():
    start = time.monotonic()
    with oracle_program(["sh", "-c", "grep -q a || exec sleep 60"], jobs=2) as oracle:
        answers = oracle.answers([(letter,) for letter in "abcde"])
        assert next(answers)
    assert time.monotonic() - start < 5


@pytest.mark.parametrize("jobs", [0, -1, 1.5, True, 10**6])
def test_a_bad_number_of_jobs_is_refused(jobs):
    with pytest.raises(InputError, match="number of jobs"), oracle_program(["true"], jobs=jobs):
        pass
