"""A process group that does not outlive the block that made it."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen

from distlearn.errors import InputError

# The group's leader kills the group when its input closes, as it does however this process ends.
_GUARD = "import os; os.read(0, 1); os.killpg(0, 9)"


@contextmanager
def running(command: Sequence[str]) -> Iterator[Popen[bytes]]:
    """Start a program with three pipes and no shell. At the end, kill it and all that it started.

    Only a descendant that leaves the process group on purpose is out of reach.
    """
    with guarded_group(command) as group:
        try:
            child = Popen(command, 0, stdin=PIPE, stdout=PIPE, stderr=PIPE, process_group=group)
        except (OSError, ValueError) as error:
            raise cannot_run(command, error) from None
        with child:
            try:
                yield child
            finally:
                if child.returncode is None:  # a launcher may have made a group of its own
                    kill_group(child.pid)
                child.kill()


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
            kill_group(leader.pid)


def cannot_run(command: Sequence[str], error: OSError | ValueError) -> InputError:
    """Why the program did not start."""
    reason = (isinstance(error, OSError) and error.strerror) or str(error)
    if isinstance(error, FileNotFoundError) and " " in command[0]:
        reason += "; no shell splits a command, so give each argument on its own"
    return InputError(f"cannot run {command[0]!r}: {reason.lower()}")


def kill_group(group: int) -> None:
    """Kill the group, if there is one of that number."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
