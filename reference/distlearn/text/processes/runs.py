"""Many short runs of one program, several at a time, with their outcomes in order.

A run may take only a millisecond, so nothing here polls: the caller's thread starts the runs and
blocks on the oldest, and one other thread kills those that are overdue.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from tempfile import TemporaryDirectory, TemporaryFile, mkdtemp
from time import monotonic
from typing import NamedTuple

from distlearn.text.processes.group import cannot_run, guarded_group, kill_group

FILE = "{}"
"""In an argument, the name of a file that holds the input."""

_ERROR_BYTES = 2000


class Outcome(NamedTuple):
    """How a run ended."""

    status: int | None
    """The exit status, a signal's number negated, or None if the time ran out."""
    standard_error: str
    """The end of what it wrote there, with `FILE` for the name of its input."""


class _Files(NamedTuple):
    """What one run at a time uses. They are reused, as making files is slow."""

    input: str
    errors: int


@dataclass(eq=False)
class _Run:
    process: int
    files: _Files
    deadline: float
    is_overdue: bool = False


@contextmanager
def runner(command: Sequence[str], timeout: float, jobs: int) -> Iterator["Runner"]:
    """At the end, every run is killed, and all that it started."""
    with (
        TemporaryDirectory(prefix="distlearn-") as folder,
        guarded_group(command) as group,
        Runner(command, timeout, jobs, folder, group) as runs,
    ):
        runs.watch()
        yield runs


class Runner(ExitStack):
    """Gives each input to a run of its own, on standard input or in a `FILE`."""

    def __init__(
        self, command: Sequence[str], timeout: float, jobs: int, folder: str, group: int
    ) -> None:
        super().__init__()
        self._command, self._timeout, self._jobs = command, timeout, jobs
        self._folder, self._group = folder, group
        self._takes_file = any(FILE in each for each in command[1:])
        self._environment = dict(os.environb)
        self._idle: list[_Files] = []
        self._running: set[_Run] = set()
        self.callback(self._stop, self._running)

    def watch(self) -> None:
        """Start the thread that kills overdue runs."""
        closed = threading.Event()
        watchdog = threading.Thread(target=self._kill_overdue, args=[closed], daemon=True)
        with _signals_held():  # for good in the new thread, so that they interrupt this one
            watchdog.start()
            self.callback(watchdog.join)
            self.callback(closed.set)

    def outcomes(self, inputs: Iterable[bytes]) -> Generator[Outcome, None, None]:
        """One outcome for each input. Closing the iterator kills the runs that are under way."""
        started: deque[_Run] = deque()
        try:
            for each in inputs:
                with _signals_held():  # or Ctrl-C could come before the run is on record
                    started.append(self._start(each))
                if len(started) == self._jobs:
                    yield self._outcome(started[0])
                    started.popleft()
            yield from map(self._outcome, started)
        finally:
            self._stop(started)

    def _start(self, data: bytes) -> _Run:
        try:
            files = self._idle.pop() if self._idle else self._new_files()
            _overwrite(files.input, data)
            run = _Run(self._spawn(files), files, monotonic() + self._timeout)
        except (OSError, ValueError) as error:
            raise cannot_run(self._command, error) from None
        self._running.add(run)
        return run

    def _outcome(self, run: _Run) -> Outcome:
        status = os.waitstatus_to_exitcode(os.waitpid(run.process, 0)[1])
        self._running.remove(run)
        said = _taken(run.files.errors).decode(errors="replace").replace(run.files.input, FILE)
        self._idle.append(run.files)
        # A run that ended in time may have waited for its turn until it seemed overdue.
        return Outcome(None if run.is_overdue and status == -signal.SIGKILL else status, said)

    def _new_files(self) -> _Files:
        """Each input has its own folder, so that its name is the same in every job."""
        errors = self.enter_context(TemporaryFile(buffering=0))  # noqa: SIM115
        return _Files(os.path.join(mkdtemp(dir=self._folder), "word"), errors.fileno())

    def _spawn(self, files: _Files) -> int:
        program, *arguments = self._command
        given = os.devnull if self._takes_file else files.input
        return os.posix_spawnp(
            program,
            [program, *(each.replace(FILE, files.input) for each in arguments)],
            self._environment,
            file_actions=[
                (os.POSIX_SPAWN_DUP2, files.errors, 2),
                (os.POSIX_SPAWN_OPEN, 0, given, os.O_RDONLY, 0),
                (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
            ],
            setpgroup=self._group,
            setsigmask=(),
            setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),  # which Python ignores
        )

    def _stop(self, runs: Iterable[_Run]) -> None:
        for run in self._running.intersection(runs):
            self._running.remove(run)
            _kill(run.process)
            with suppress(ChildProcessError):  # Ctrl-C may have come just after the wait
                os.waitpid(run.process, 0)

    def _kill_overdue(self, closed: threading.Event) -> None:
        """A run that starts during a pause is not due before the pause ends."""
        pause = self._timeout
        while not closed.wait(min(pause, threading.TIMEOUT_MAX)):
            now, pause = monotonic(), self._timeout
            for run in self._running.copy():
                if run.deadline > now:
                    pause = min(pause, run.deadline - now)
                else:
                    run.is_overdue = True
                    _kill(run.process)


def _overwrite(path: str, data: bytes) -> None:
    """The file is opened by name, since a program may replace or remove its input.

    It is cut to size afterwards: ext4 writes a file to the disk if it is emptied first.
    """
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
    try:
        written = 0
        while written < len(data):
            written += os.write(descriptor, data[written:])
        os.ftruncate(descriptor, len(data))
    finally:
        os.close(descriptor)


def _taken(descriptor: int) -> bytes:
    """The end of a file, which is then emptied."""
    if not (size := os.fstat(descriptor).st_size):
        return b""
    end = os.pread(descriptor, _ERROR_BYTES, max(0, size - _ERROR_BYTES))
    os.ftruncate(descriptor, 0)
    os.lseek(descriptor, 0, os.SEEK_SET)
    return end


def _kill(process: int) -> None:
    kill_group(process)  # a launcher may have made a group of its own
    with suppress(ProcessLookupError, PermissionError):
        os.kill(process, signal.SIGKILL)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Put off the signals that end a command until the block is over."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
