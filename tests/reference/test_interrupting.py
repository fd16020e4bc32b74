"""Work that never looks at the clock still ends, and nothing else is disturbed."""

import importlib
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from time import monotonic

import pytest

from distlearn import InputError, interrupting
from distlearn.interrupting import within
from distlearn.work import OutOfTimeError, deadline, started


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    for name in ("GRACE", "_SECONDS_BETWEEN_LOOKS", "_SECONDS_TO_UNWIND"):
        monkeypatch.setattr(interrupting, name, 0.005)
    threads = threading.enumerate()
    yield
    assert threading.enumerate() == threads


def spin(seconds=30):
    end = monotonic() + seconds
    while monotonic() < end:
        pass
    return "finished"


def test_work_in_time_gives_its_result_or_its_error_and_is_then_left_alone():
    assert within(30, lambda: 7) == within(None, lambda: 7) == within(float("inf"), lambda: 7) == 7
    with pytest.raises(ZeroDivisionError):
        within(30, lambda: 1 / 0)
    with suppress(OutOfTimeError):
        within(0.01, int)
    assert spin(0.05) == "finished"


def test_work_in_another_thread_is_stopped():
    with ThreadPoolExecutor(1) as pool, pytest.raises(OutOfTimeError, match=r"0\.01 s ran out"):
        pool.submit(within, 0.01, spin).result()


def test_work_that_swallows_errors_is_stopped():
    def stubborn():
        with suppress(BaseException):
            spin()
        with suppress(Exception):
            spin()

    with pytest.raises(OutOfTimeError):
        within(0.01, stubborn)


def test_a_longer_limit_inside_does_not_catch_the_interruption():
    def inner():
        with suppress(OutOfTimeError):
            within(60, spin)

    with pytest.raises(OutOfTimeError, match=r"0\.01 s"):
        within(0.01, inner)


def test_of_calls_that_share_a_limit_the_innermost_is_first():
    limit, stopped = started(0.1), []

    def outer():
        with pytest.raises(OutOfTimeError):
            within(limit, spin)
        stopped.append("inner")
        spin()

    with pytest.raises(OutOfTimeError):
        within(limit, outer)
    assert stopped == ["inner"]


def test_a_module_is_never_left_half_loaded(tmp_path, monkeypatch):
    text = "import time\nfor _ in range(20):\n    time.sleep(0.01)\nIS_WHOLE = True\n"
    (tmp_path / "slow_to_load.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(OutOfTimeError):
        within(0.1, lambda: (importlib.import_module("slow_to_load"), spin()))
    assert importlib.sys.modules.pop("slow_to_load").IS_WHOLE


def test_a_finaliser_is_not_interrupted_as_python_would_only_print_the_error():
    ended = []

    class Slow:
        def __del__(self):
            ended.append(spin(0.05))

    def work():
        Slow()
        spin()

    with pytest.raises(OutOfTimeError):
        within(0.03, work)
    assert ended == ["finished"]


def test_a_started_limit_goes_on_counting_but_not_in_another_process():
    limit = started(0.01)
    spin(0.02)
    with pytest.raises(OutOfTimeError):
        deadline(limit)("working", 0, None)
    assert type(pickle.loads(pickle.dumps(limit))) is float
    for bad in (0, -1, float("nan"), "2"):
        with pytest.raises(InputError):
            started(bad)


def test_work_that_starts_threads_of_its_own_is_never_left_waiting_for_one():
    def nested_limits():
        while True:
            within(60, int)
            spin(0.012)

    def again_and_again():
        for _ in range(15):
            with suppress(OutOfTimeError):
                within(0.001, nested_limits)

    thread = threading.Thread(target=again_and_again, daemon=True)
    thread.start()
    thread.join(60)
    assert not thread.is_alive()


def test_nothing_is_raised_while_a_nested_limit_starts_its_watcher(monkeypatch):
    """The new thread could take the exception, which the test above shows only by chance."""
    spun = []

    class SlowToStart(threading.Thread):
        def start(self):
            spun.append(spin(0.1))
            super().start()

    monkeypatch.setattr(interrupting, "Thread", SlowToStart)
    with pytest.raises(OutOfTimeError):
        within(0.001, lambda: within(60, spin))
    assert spun == ["finished", "finished"]


@pytest.mark.parametrize("afterwards", [lambda: "a wrong answer", lambda: 1 / 0])
def test_work_that_swallows_the_interruption_and_then_ends_has_no_result(afterwards):
    def work():
        with suppress(BaseException):
            spin()
        return afterwards()

    with pytest.raises(OutOfTimeError):
        within(0.01, work)


def test_work_may_handle_an_ordinary_error_and_go_on():
    full = []

    def work():
        try:
            full.append(True)
            return spin()
        except MemoryError:
            del full[:]
            return "unknown"

    assert interrupting.interrupting(work, MemoryError, lambda: bool(full)) == "unknown"


def test_calls_that_begin_too_late_do_not_put_off_the_one_around_them(monkeypatch):
    monkeypatch.setattr(interrupting, "GRACE", 0.05)
    limit = started(0.01)

    def work():
        for _ in range(200):
            with suppress(OutOfTimeError):
                within(limit, lambda: spin(0.02))

    with pytest.raises(OutOfTimeError):
        within(limit, work)


def test_threads_that_share_a_limit_are_each_interrupted():
    limit, has_begun, may_end = started(0.1), threading.Event(), threading.Event()

    def first():
        with suppress(OutOfTimeError):
            within(limit, lambda: (has_begun.set(), may_end.wait()))

    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(first)
        has_begun.wait()
        with pytest.raises(OutOfTimeError):
            within(limit, lambda: (may_end.set(), other.result(), spin(3)))


def test_a_clean_up_is_never_left_half_done():
    ended = []

    def work():
        with ExitStack() as stack:
            stack.callback(lambda: ended.append(spin(0.05)))
        spin()

    with pytest.raises(OutOfTimeError):
        within(0.01, work)
    assert ended == ["finished"]


def test_work_that_moves_on_while_it_is_looked_at_is_looked_at_again(monkeypatch):
    is_delicate, looked, ended = interrupting._is_delicate, [], []
    has_moved = threading.Event()

    def slowly(*arguments):
        if not (answer := is_delicate(*arguments)) and not looked:
            looked.append(True)
            has_moved.wait()
        return answer

    class Slow:
        def __del__(self):
            has_moved.set()
            ended.append(spin(0.05))

    def work():
        while not looked:
            pass
        Slow()
        spin()

    monkeypatch.setattr(interrupting, "_is_delicate", slowly)
    with pytest.raises(OutOfTimeError):
        within(0.001, work)
    assert ended == ["finished"]


def test_nothing_is_raised_once_the_work_has_ended(monkeypatch):
    """The watcher holds its lock until the worker, whose work has ended, is waiting for it."""
    lock, worker = threading.Lock(), threading.get_ident()
    is_held, is_wanted = threading.Event(), threading.Event()

    class Contested:
        def __enter__(self):
            if threading.get_ident() == worker and is_held.is_set():
                is_wanted.set()
            lock.acquire()
            if threading.get_ident() != worker:
                is_held.set()
                is_wanted.wait()

        def __exit__(self, *_):
            lock.release()

    monkeypatch.setattr(interrupting, "_RAISING", Contested())
    assert interrupting.interrupting(is_held.wait, MemoryError, lambda: True) is True
