"""Stopping work wherever it is, as Ctrl-C does, so that no loop has to look at the clock.

A second thread watches, and raises an exception in the working one between two bytecodes. Unlike a
signal, that works in any thread and on any system, and takes over no handler of the caller's.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from inspect import currentframe
from threading import Event, Lock, Thread, get_ident
from time import monotonic
from types import FrameType
from typing import TypeVar

from distlearn.work import started

Result = TypeVar("Result")

GRACE = 0.15
"""The seconds that work has, past its time limit, to stop by itself and say how far it got."""

_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_TO_UNWIND = 0.25
_NEVER_INSIDE = frozenset(
    {"importlib._bootstrap", "subprocess", "concurrent.futures.thread", "weakref", "_weakrefset"}
)
"""An exception there would leave a module half loaded or a process behind, or else be ignored."""
_HOOKS = ("__del__", "__enter__", "__exit__")
"""An exception there would be ignored, or else leave a lock held or a clean-up half done."""
_HAS_GIL: bool = getattr(sys, "_is_gil_enabled", lambda: True)()
_RAISING = Lock()
"""Held to raise an exception, and to start a watcher. Until a new thread first runs, CPython gives
it its parent's identity. It would take the exception and die, and its parent would wait for ever.
"""


def within(
    timeout: float | None, work: Callable[[], Result], *, unless: Callable[[], bool] = lambda: False
) -> Result:
    """The result of `work`, or `OutOfTimeError` once the time and the grace have passed.

    Of nested calls with one `TimeLimit`, only the innermost interrupts, as it knows best how far
    the work got. The next one out then allows the grace again.

    >>> within(0.01, lambda: sum(1 for _ in iter(int, 1)))
    Traceback (most recent call last):
    distlearn.work.OutOfTimeError: the time limit of 0.01 s ran out
    """
    if (limit := started(timeout)) is None:
        return work()

    class Overdue(BaseException):
        """Each call has its own, so that no handler on the way out catches it."""

    # A call that begins too late takes nothing over. Otherwise each of a long run of such calls
    # would give the outer one a new grace.
    keepers, thread = limit.keepers if limit.left > 0 else {}, get_ident()

    def is_due() -> bool:
        keeper, since = keepers[thread]
        return keeper is Overdue and min(-limit.left, monotonic() - since) > GRACE

    outer, _ = keepers.get(thread, (None, 0))
    try:
        keepers[thread] = Overdue, monotonic()
        return interrupting(work, Overdue, is_due, unless)
    except Overdue:
        raise limit.error from None
    finally:
        keepers[thread] = outer, monotonic()


def interrupting(
    work: Callable[[], Result],
    error: type[BaseException],
    is_due: Callable[[], bool],
    unless: Callable[[], bool] = lambda: False,
) -> Result:
    """The result of `work`, in which `error` is raised whenever another thread finds it due.

    The work may handle an `Exception` and go on. Any other error ends the call even if the work
    catches it, since a bare `except` in a user's predicate may have made a wrong answer of it.
    """
    from ctypes import c_ulong, py_object, pythonapi  # only a check with a limit needs it

    worker, finished, is_working, was_raised = get_ident(), Event(), True, False
    callers = len(_stack(currentframe())) - 1  # they may well be importing a module
    thread, exception = c_ulong(worker), py_object(error)
    set_exception = pythonapi.PyThreadState_SetAsyncExc

    def interrupt() -> bool:
        nonlocal was_raised
        top = sys._current_frames()[worker]
        place = top.f_lasti
        if unless() or _is_delicate(_stack(top)[callers:]):
            return False
        # The worker may have run on while it was looked at. No call comes between this test and
        # the exception, so the GIL keeps it where it is.
        if _HAS_GIL and top.f_lasti != place:
            return False
        was_raised = True
        set_exception(thread, exception)
        return True

    def watch() -> None:
        while not finished.wait(_SECONDS_BETWEEN_LOOKS) and is_working:
            if is_due():
                with _RAISING:
                    has_raised = is_working and interrupt()
                if has_raised:
                    finished.wait(_SECONDS_TO_UNWIND)

    def raise_if_caught() -> None:
        if was_raised and not issubclass(error, Exception) and not unless():
            raise error

    watcher = Thread(target=watch, daemon=True)
    try:
        with _RAISING:
            watcher.start()
        result = work()
    except Exception:
        raise_if_caught()
        raise
    finally:
        is_working = False  # this comes first, as any call could be interrupted
        with _RAISING:
            finished.set()
        if watcher.is_alive():
            watcher.join()
    raise_if_caught()
    return result


def _is_delicate(frames: Sequence[FrameType]) -> bool:
    """Whether an exception must wait, given the frames from that of `interrupting` inwards."""
    hooks = {*_HOOKS, *(getattr(each, "__name__", None) for each in gc.callbacks)}
    ours = [each.f_code for each in frames if each.f_globals.get("__name__") != "threading"]
    # A limit is beginning or ending; or the frames were a generator's, which has since yielded.
    if not ours or ours[-1] in (interrupting.__code__, within.__code__):
        return True
    return any(
        frame.f_globals.get("__name__") in _NEVER_INSIDE
        or frame.f_code.co_name in hooks
        or frame.f_code is Thread.start.__code__
        for frame in frames
    )


def _stack(frame: FrameType | None) -> list[FrameType]:
    """The calls that led to it, outermost first."""
    frames = []
    while frame is not None:
        frames.append(frame)
        frame = frame.f_back
    return frames[::-1]
