"""Outputs. A regular file is written whole or not at all; a stream is written as results come."""

import errno
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from typing import TextIO

from distlearn import InputError
from distlearn.text.writing import opened, replacing, writing
from distlearn_cli.output.terminal import inert

STANDARD = "-"


@dataclass(frozen=True)
class Writer:
    """An open output, whose failures carry its name."""

    name: str
    stream: TextIO
    clear_terminal: Callable[[str], None]

    def write(self, pieces: Iterable[str]) -> None:
        """Files and pipes get the text as it is. For a terminal, control codes are escaped."""
        with writing(self.name):
            if not self.stream.isatty():
                self.stream.writelines(pieces)
                return
            for piece in pieces:
                self.clear_terminal(piece)
                self.stream.write(inert(piece, keep="\n\t"))

    def flush(self) -> None:
        """Let a reader have what there is so far."""
        with writing(self.name):
            self.stream.flush()


@contextmanager
def open_output(
    path: str, stdout: TextIO | None, clear_terminal: Callable[[str], None]
) -> Iterator[Writer]:
    """The output that `path` names, finished if the block ends without an exception."""
    name = "standard output" if path == STANDARD else path
    with ExitStack() as stack:
        with writing(name):
            writer = Writer(name, stack.enter_context(_open(path, stdout)), clear_terminal)
        yield writer
        with writing(name):
            writer.flush()
            stack.close()


def _open(path: str, stdout: TextIO | None) -> AbstractContextManager[TextIO]:
    if path == STANDARD:
        if stdout is None:
            raise OSError("it is closed")
        return nullcontext(stdout)
    if not path:
        raise InputError("the name of an output file is empty")
    try:
        status = os.stat(path)
    except FileNotFoundError:
        if not os.path.isdir(os.path.dirname(path) or os.curdir):
            raise OSError("its folder does not exist") from None
        return replacing(os.path.realpath(path), None)
    # Replacing the file behind /dev/stdout would lose what the shell has put there.
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(status, os.fstat(descriptor)):
                return opened(os.dup(descriptor), "w")
    if not stat.S_ISREG(status.st_mode) or path.startswith("/dev/fd/"):
        return opened(path, "a")
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return replacing(os.path.realpath(path), status)
