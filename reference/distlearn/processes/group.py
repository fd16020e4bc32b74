"""A process group that does not outlive the block that made it."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen

from distlearn.errors import InputError

# The group's leader waits for its input to close, which happens however this process ends.
_GUARD = "import os; os.read(0, 1); os.killpg(0, 9)"


@contextmanager
def running(command: Sequence[str]) -> Iterator[Popen[bytes]]:
    """Start a program with three pipes and no shell. At the end, kill it and all that it started.

    Only a descendant that leaves the process group on purpose is out of reach.
    """
    if isinstance(command, str) or not command:
        raise InputError("a command is a list: the program, and then its arguments")
    with ExitStack() as stack:
        guard = [sys.executable, "-I", "-S", "-c", _GUARD]
        leader = stack.enter_context(
            Popen(guard, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
        )
        try:
            child = Popen(
                command, 0, stdin=PIPE, stdout=PIPE, stderr=PIPE, process_group=leader.pid
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise InputError(f"cannot run {command[0]!r}: {reason.lower()}") from None
        stack.enter_context(child)
        try:
            yield child
        finally:
            for group in (leader.pid, child.pid):  # a launcher may have made a group of its own
                with suppress(ProcessLookupError, PermissionError):
                    if group == leader.pid or child.returncode is None:
                        os.killpg(group, signal.SIGKILL)
            child.kill()
