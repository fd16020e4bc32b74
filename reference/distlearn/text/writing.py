"""Writing a file whole or not at all, with errors that name it."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import TextIO

from distlearn.errors import InputError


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
def replacing(target: str, old: os.stat_result | None) -> Iterator[TextIO]:
    """Write a draft beside the target, and rename it over the target at the very end."""
    draft = os.path.join(os.path.dirname(target), f".distlearn-{os.urandom(8).hex()}")
    try:
        with opened(draft, "x") as stream:
            if old is not None:
                if hasattr(os, "chown"):
                    with suppress(OSError):  # only some users may give a file away
                        os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


@contextmanager
def opened(file: str | int, mode: str) -> Iterator[TextIO]:
    """A UTF-8 stream, which its user must flush."""
    binary = open(file, f"{mode}b")  # noqa: SIM115
    stream = TextIOWrapper(binary, encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        yield stream
    finally:
        with suppress(OSError):  # all is flushed, unless an error is already on its way
            stream.close()
