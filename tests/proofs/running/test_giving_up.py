"""A check that cannot finish says how far it got, and leaves nothing running."""

import signal
import subprocess
import sys
import threading

import pytest

from distlearn import Grammar, Predicate
from distlearn_proofs import Outcome, check_substitutable
from distlearn_proofs.solver import formula, solver

EQUAL = Grammar.from_text("S -> S S | a S b | b S a | a b | b a")


@pytest.fixture(autouse=True)
def nothing_is_left_running(monkeypatch):
    processes, threads, start = [], threading.enumerate(), subprocess.Popen

    def record(*arguments, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", record)
    yield
    assert all(process.returncode is not None for process in processes)
    assert threading.enumerate() == threads


def replace_z3(monkeypatch, script):
    monkeypatch.setattr(solver, "_COMMAND", (sys.executable, "-c", script))


@pytest.mark.parametrize("engine", ["z3", "enumerate"])
def test_a_time_out_is_unknown(engine):
    verdict = check_substitutable(EQUAL, 10**9, engine=engine, timeout=0.3)
    assert (verdict.outcome, verdict.exit_code) == (Outcome.UNKNOWN, 3)
    assert "time limit" in verdict.reason


def test_a_solver_that_never_answers_is_stopped(monkeypatch):
    replace_z3(monkeypatch, "import sys; sys.stdin.read()")
    verdict = check_substitutable(EQUAL, 8, engine="z3", timeout=0.2)
    assert (verdict.outcome, verdict.bound) == (Outcome.UNKNOWN, None)


@pytest.mark.parametrize("script", ["pass", "print('\"unknown\"')"])
def test_a_solver_that_dies_or_gives_up_is_no_pass(monkeypatch, script):
    replace_z3(monkeypatch, script)
    verdict = check_substitutable(EQUAL, 8, engine="z3")
    assert verdict.outcome is Outcome.UNKNOWN
    assert "Z3" in verdict.reason


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_while_the_solver_works_is_never_a_verdict(monkeypatch):
    replace_z3(monkeypatch, "import sys; sys.stdin.read()")
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    try:
        with pytest.raises(KeyboardInterrupt):
            check_substitutable(EQUAL, 8, engine="z3")
    finally:
        signal.signal(signal.SIGALRM, before)


def test_too_many_strings_is_unknown_with_the_bound_finished():
    tokens = [f"t{number}" for number in range(3000)]
    verdict = check_substitutable(Predicate(lambda word: word == ("t0",), tokens), 5)
    assert (verdict.outcome, verdict.bound) == (Outcome.UNKNOWN, 1)
    assert "too many strings" in verdict.reason


def test_too_large_a_formula_is_unknown(monkeypatch):
    monkeypatch.setattr(formula, "MAX_CLAUSES", 10)
    verdict = check_substitutable(EQUAL, 20, engine="z3")
    assert verdict.outcome is Outcome.UNKNOWN
    assert "clauses" in verdict.reason


def test_running_out_of_memory_is_unknown_with_the_bound_finished():
    def progress(step, done, total):
        if done >= 5:
            raise MemoryError

    verdict = check_substitutable(EQUAL, 9, engine="enumerate", progress=progress)
    assert (verdict.outcome, verdict.bound) == (Outcome.UNKNOWN, 5)
