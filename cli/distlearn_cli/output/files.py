"""Outputs. A regular file is written whole or not at all; a stream is written as results come."""

import errno
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from io import TextIOWrapper
from typing import TextIO

from distlearn import InputError
from distlearn_cli.output.terminal import inert

STANDARD = "-"


@dataclass(frozen=True)
class Writer:
    """An open output, whose failures carry its name."""

    name: str
    stream: TextIO
    clear_terminal: Callable[[str], None]

    def write(self, pieces: Iterable[str]) -> None:
        """Files and pipes get the text as it is. A terminal gets nothing that it would obey."""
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
def writing(name: str) -> Iterator[None]:
    """Turn a full disk and the like into an error that names the output."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise InputError(f"cannot write: {reason}", source=name) from None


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
        return _replacing(os.path.realpath(path), None)
    # Replacing the file behind /dev/stdout would lose what the shell has put there.
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(status, os.fstat(descriptor)):
                return _text(os.dup(descriptor), "w")
    if not stat.S_ISREG(status.st_mode) or path.startswith("/dev/fd/"):
        return _text(path, "a")
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return _replacing(os.path.realpath(path), status)


@contextmanager
def _replacing(target: str, old: os.stat_result | None) -> Iterator[TextIO]:
    """Write a draft beside the target, and rename it over the target at the very end."""
    draft = os.path.join(os.path.dirname(target), f".distlearn-{os.urandom(8).hex()}")
    try:
        with _text(draft, "x") as stream:
            if old is not None:
                if hasattr(os, "chown"):
                    with suppress(OSError):  # only some users may give a file away
                        os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield stream
            os.fsync(stream.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


@contextmanager
def _text(file: str | int, mode: str) -> Iterator[TextIO]:
    binary = open(file, f"{mode}b")  # noqa: SIM115
    stream = TextIOWrapper(binary, encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        yield stream
    finally:
        with suppress(OSError):  # all is flushed, unless an error is already on its way
            stream.close()
