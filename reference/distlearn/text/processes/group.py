"""A process group that does not outlive the block that made it."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, TypeAlias

from distlearn.errors import InputError

# The group's leader kills the group when its input closes, as it does however this process ends.
_GUARD = "import os; os.read(0, 1); os.killpg(0, 9)"

_Stream: TypeAlias = int | IO[bytes]


@contextmanager
def running(command: Sequence[str]) -> Iterator[Popen[bytes]]:
    """Start a program with three pipes and no shell. At the end, kill it and all that it started.

    Only a descendant that leaves the process group on purpose is out of reach.
    """
    with guarded_group(command) as group, started(command, group, PIPE, PIPE, PIPE) as child:
        yield child


@contextmanager
def guarded_group(command: Sequence[str]) -> Iterator[int]:
    """A process group for runs of the command, all of which is killed at the end."""
    if isinstance(command, str) or not command:
        raise InputError("a command is a list: the program, and then its arguments")
    guard = [sys.executable, "-I", "-S", "-c", _GUARD]
    with Popen(guard, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0) as leader:
        try:
            yield leader.pid
        finally:
            _kill_group(leader.pid)


@contextmanager
def started(
    command: Sequence[str], group: int, stdin: _Stream, stdout: _Stream, stderr: _Stream
) -> Iterator[Popen[bytes]]:
    """One run in the group, which is killed at the end if it has not ended."""
    try:
        child = Popen(command, 0, stdin=stdin, stdout=stdout, stderr=stderr, process_group=group)
    except (OSError, ValueError) as error:
        reason = (isinstance(error, OSError) and error.strerror) or str(error)
        if isinstance(error, FileNotFoundError) and " " in command[0]:
            reason += "; no shell splits a command, so give each argument on its own"
        raise InputError(f"cannot run {command[0]!r}: {reason.lower()}") from None
    with child:
        try:
            yield child
        finally:
            if child.returncode is None:  # a launcher may have made a group of its own
                _kill_group(child.pid)
            child.kill()


def _kill_group(group: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
