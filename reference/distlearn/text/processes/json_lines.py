"""JSON Lines to and from one long-lived program."""

import json
import os
import selectors
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import Popen, TimeoutExpired

from distlearn.errors import InputError
from distlearn.text.json_data import Json, load
from distlearn.text.processes.faults import CrashError, FloodError, HangError, RubbishError
from distlearn.text.processes.group import running

TIMEOUT = 10.0
MAX_BYTES = 16_000_000
_KEPT_ERROR_BYTES = 4000
_CHUNK = 1 << 16
# A descendant may keep the pipes open after the program ends, so check on it this often.
_PAUSE = 0.1


class JsonLines:
    """One conversation. After a `ProcessError` it is out of step, so start another."""

    def __init__(self, child: Popen[bytes], timeout: float, max_bytes: int) -> None:
        assert child.stdin
        assert child.stdout
        assert child.stderr
        self.timeout = timeout
        """The seconds that each answer may take."""
        self._child, self._max_bytes = child, max_bytes
        self._input, self._output = child.stdin.fileno(), child.stdout.fileno()
        self._unsent, self._unread, self._errors = bytearray(), bytearray(), bytearray()
        self._buffers = {self._output: self._unread, child.stderr.fileno(): self._errors}
        self._selector = selectors.PollSelector()
        os.set_blocking(self._input, False)
        for stream in self._buffers:
            self._selector.register(stream, selectors.EVENT_READ)

    @property
    def standard_error(self) -> str:
        """The end of what the program has written there."""
        return self._errors.decode(errors="replace")

    def ask(self, message: Json) -> Json:
        """Send one line, and read the one line that answers it."""
        if self._unread.strip():
            raise self.rubbish(f"a line that nothing asked for: {_excerpt(self._unread)}")
        self.send(message)
        return self.receive()

    def send(self, message: Json) -> None:
        """Queue a line. It is sent while `receive` reads, so that full pipes cannot deadlock."""
        if not self._unsent:
            self._selector.register(self._input, selectors.EVENT_WRITE)
        self._unsent += f"{json.dumps(message)}\n".encode()

    def receive(self) -> Json:
        """The value on the next line that is not blank."""
        deadline = time.monotonic() + self.timeout
        while not (line := self._line(deadline)).strip():
            pass
        try:
            return load(line.decode())
        except UnicodeDecodeError:
            raise self.rubbish(f"a line that is not UTF-8: {_excerpt(line)}") from None
        except InputError as error:
            raise self.rubbish(f"{_excerpt(line)} ({error.cause})") from None

    def rubbish(self, what: str) -> RubbishError:
        """The error for output that is not an answer, for the caller to raise."""
        self._exchange(0)
        return RubbishError(f"the program printed {what}", self.standard_error)

    def _line(self, deadline: float) -> bytearray:
        searched = 0
        while (end := self._unread.find(b"\n", searched, self._max_bytes + 1)) < 0:
            searched = len(self._unread)
            if searched > self._max_bytes:
                cause = f"the program printed a line of over {self._max_bytes:,} bytes"
                raise FloodError(cause, self.standard_error)
            if (left := deadline - time.monotonic()) <= 0:
                cause = f"the program gave no answer in {self.timeout:g} s"
                advice = "; it must end each answer with a newline, and flush its output"
                raise HangError(cause + advice, self.standard_error)
            has_ended = self._child.poll() is not None
            is_closed = self._output not in self._selector.get_map()
            if is_closed or (
                not self._exchange(0 if has_ended else min(left, _PAUSE)) and has_ended
            ):
                raise self._crash()
        line = self._unread[:end]
        del self._unread[: end + 1]
        return line

    def _exchange(self, wait: float) -> bool:
        """Write and read as much as the pipes allow, and say whether any was ready."""
        ready = self._selector.select(wait)
        for key, _ in ready:
            if key.fd == self._input:
                try:
                    del self._unsent[: os.write(key.fd, self._unsent[:_CHUNK])]
                except BrokenPipeError:
                    self._unsent.clear()
                is_done = not self._unsent
            else:
                self._buffers[key.fd] += (chunk := os.read(key.fd, _CHUNK))
                is_done = not chunk
            if is_done:
                self._selector.unregister(key.fd)
        del self._errors[:-_KEPT_ERROR_BYTES]
        return bool(ready)

    def _crash(self) -> CrashError:
        deadline = time.monotonic() + 5 * _PAUSE
        while self._exchange(0) and time.monotonic() < deadline:
            pass
        with suppress(TimeoutExpired):
            self._child.wait(5 * _PAUSE)
        self._exchange(0)
        code = self._child.returncode
        if code is None:
            how = "closed its output"
        else:
            how = f"was killed by signal {-code}" if code < 0 else f"exited with status {code}"
        unfinished = f"; no newline followed {_excerpt(self._unread)}" if self._unread else ""
        return CrashError(f"the program {how} before it answered{unfinished}", self.standard_error)


@contextmanager
def json_lines(
    command: Sequence[str], *, timeout: float = TIMEOUT, max_bytes: int = MAX_BYTES
) -> Iterator[JsonLines]:
    """Run a program for the length of a block, with limits on each answer.

    >>> with json_lines(["cat"]) as program:
    ...     program.ask({"word": ["a", "b"]})
    {'word': ['a', 'b']}
    """
    if not timeout > 0:
        raise InputError(f"the time for an answer must be more than 0 seconds, not {timeout!r}")
    with running(command) as child:
        yield JsonLines(child, timeout, max_bytes)


def _excerpt(line: bytearray) -> str:
    return repr(line[:80].decode(errors="replace").strip()) + "…" * (len(line) > 80)
