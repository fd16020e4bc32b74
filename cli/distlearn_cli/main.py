"""The process: its streams, its signals and its exit code."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

CRASHED = 70
"""A fault in this program. Python's own code for that is 1, which here means refuted."""
SIGNALLED = 128
_CLOSED_PIPE = 13


class _Terminated(BaseException):
    """Unwinds as Ctrl-C does, so that no half-written file or solver is left behind."""


def main() -> NoReturn:
    """The `distlearn` command."""
    # Large grammars are millions of tuples without cycles, which the collector rescans in vain.
    gc.set_threshold(1_000_000)
    for each in signal.Signals:
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) == signal.SIG_DFL:
            signal.signal(each, _terminate)
    streams = [each for each in (sys.stdout, sys.stderr) if isinstance(each, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(
            encoding="utf-8", errors="backslashreplace", newline="\n", write_through=False
        )
    code = run(sys.argv[1:])
    for stream in streams:
        try:
            stream.flush()
        except (OSError, KeyboardInterrupt):  # or Python would try again, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    gc.freeze()
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    """Run one command line in this process, and return its exit code."""
    try:
        from distlearn_cli.application import execute  # here, as Ctrl-C may come while it loads

        return execute(arguments)
    except KeyboardInterrupt:
        return SIGNALLED + signal.SIGINT
    except _Terminated as stop:
        return SIGNALLED + int(stop.args[0])
    except BrokenPipeError:
        return SIGNALLED + _CLOSED_PIPE
    except Exception:
        import traceback

        from distlearn_cli.output.terminal import note

        for line in traceback.format_exc().splitlines():
            note(line)
        note("error: this is a fault in distlearn, and says nothing about your input")
        return CRASHED


def _terminate(number: int, frame: object) -> NoReturn:
    raise _Terminated(number)
