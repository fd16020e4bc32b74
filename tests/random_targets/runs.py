"""One run of a learner on a random target, and what became of it."""

import signal
import time
import traceback
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import NamedTuple

import distlearn
from distlearn.errors import DistlearnError

from .judge import difference
from .suites import GENERATORS
from .target import distinct

SECONDS = 10
JUDGE_SECONDS = 120
OUTCOMES = RIGHT, WRONG, FLAGGED, OVER_TIME, CRASHED = (
    "right",
    "wrong as a success",
    "flagged",
    "over time",
    "crashed",
)


class Run(NamedTuple):
    seed: int
    outcome: str
    seconds: float
    """The learner's CPU time, with that of its oracle."""
    details: str = ""


class OutOfTime(BaseException):
    """Not an `Exception`, which a learner could take for a fault of its oracle."""


@contextmanager
def cpu_limit(seconds):
    def stop(*_):
        raise OutOfTime

    previous = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, previous)


@cache
def seeds_of(draw, first, count):
    return [seed for seed, _ in islice(distinct(draw, first), count)]


def run(learner, family, oracle, seed, seconds=SECONDS):
    target = GENERATORS[family][learner](seed)
    options = {}
    if oracle != "none":
        options["oracle"] = target.language if oracle == "language" else target.new_function()
    began, remark = time.process_time(), ""
    try:
        with cpu_limit(seconds):
            result = distlearn.learn(target.sample, learner, **options)
        outcome = RIGHT
    except OutOfTime:
        outcome = OVER_TIME
    except DistlearnError as error:
        outcome, remark = FLAGGED, f"{type(error).__name__}: {error}"
    except Exception:
        outcome, remark = CRASHED, traceback.format_exc()
    spent = time.process_time() - began
    if outcome == RIGHT:
        outcome, remark = _judged(target, result)
    return Run(seed, outcome, spent, "" if outcome == RIGHT else f"{_described(target)}\n{remark}")


def _judged(target, result):
    """A result that cannot be judged is not counted as right."""
    try:
        with cpu_limit(JUDGE_SECONDS):
            word = difference(target, result)
    except (Exception, OutOfTime):
        return CRASHED, f"the judge failed on the result:\n{traceback.format_exc()}"
    if word is None:
        return RIGHT, ""
    fault = "lacks" if target.new_function()(word) else "wrongly has"
    return WRONG, f"the result {fault} {_shown(word)}:\n{result!s:.2000}"


def _shown(example):
    is_word = type(example) is tuple and all(isinstance(token, str) for token in example)
    return ("".join(example) or "ε") if is_word else str(example)


def _described(target):
    sample = " ".join(map(_shown, target.sample))
    return f"{target.family}\n{target.language}\nsample: {sample}"
