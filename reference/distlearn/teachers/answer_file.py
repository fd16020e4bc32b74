"""A file that keeps an oracle's answers, so that a later run need not ask again."""

import json
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import FileIO

from distlearn.errors import InputError
from distlearn.languages.kind import Kind
from distlearn.teachers.oracle import Example, OneByOne, Oracle, UnreliableError, each_answer, shown
from distlearn.text.decoding import naming
from distlearn.text.json_data import Json, load
from distlearn.text.lines import Numbered

VERSION = 1
_KIND = "answers"


@dataclass(frozen=True)
class AnswerFile:
    """Where the answers of one oracle are kept."""

    path: str | os.PathLike[str]
    oracle_name: str
    """Text that changes whenever the oracle does. A file made under another name is refused."""


@contextmanager
def recording(
    file: AnswerFile, oracle: Oracle[Example], kind: Kind[Example]
) -> Iterator[tuple[dict[Example, bool], Oracle[Example]]]:
    """The answers on file, and an oracle that adds each new one as soon as it is given.

    If the oracle turns out to be unreliable, the new ones are taken back.
    """
    import fcntl  # here, so that the library loads where there is none

    with naming(file.path), _failing():
        stream = FileIO(file.path, "a+")
    with stream:
        with naming(file.path), _failing():
            if not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
                raise InputError("answers are kept only in a regular file")
            try:
                fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError("another run is using this file of answers") from None
            known = _resume(stream, file.oracle_name, kind)
            size = stream.seek(0, os.SEEK_END)
        try:
            yield known, _Recorded(oracle, stream, kind)
        except UnreliableError:
            with naming(file.path), _failing():
                stream.truncate(size)
            raise


@dataclass(frozen=True)
class _Recorded(OneByOne[Example]):
    oracle: Oracle[Example]
    stream: FileIO
    kind: Kind[Example]

    def answers(self, examples: Sequence[Example]) -> Iterator[bool]:
        for word, answer in zip(examples, each_answer(self.oracle, examples), strict=True):
            with naming(str(self.stream.name)), _failing():
                _append(self.stream, _line({"word": self.kind.to_data(word), "answer": answer}))
            yield answer


def _resume(stream: FileIO, oracle_name: str, kind: Kind[Example]) -> dict[Example, bool]:
    """Read the answers, and prepare the file for appending. A bad file is left unchanged."""
    stream.seek(0)
    if not (data := stream.readall()):
        _append(stream, _line({"version": VERSION, "kind": _KIND, "oracle": oracle_name}))
        return {}
    header, *lines = data.splitlines(keepends=True)
    _check_header(header, oracle_name)
    # A full disk or a power cut can leave the start of one last answer.
    torn = lines.pop() if lines and _is_torn(lines[-1]) else b""
    known: dict[Example, bool] = {}
    with Numbered(enumerate(lines, start=2)) as numbered:
        for line in numbered:
            match _value(line):
                case {"word": spelt, "answer": bool(answer)}:
                    if known.setdefault(word := kind.from_data(spelt), answer) != answer:
                        raise InputError(f"{shown(word)} has both answers")
                case _ if line.strip():
                    raise InputError('expected {"word": [...], "answer": true or false}')
    if torn:
        stream.truncate(len(data) - len(torn))
    elif not data.endswith((b"\n", b"\r")):
        _append(stream, b"\n")
    return known


def _check_header(line: bytes, oracle_name: str) -> None:
    match _value(line):
        case {"kind": kind, "version": version, "oracle": name} if kind == _KIND:
            if version != VERSION:
                raise InputError(f"it has format version {version!r:.20}, not {VERSION}")
            if name != oracle_name:
                raise InputError(
                    f"these are the answers of another oracle, or of one that has changed since: "
                    f"{name!r:.200}; name a new file"
                )
        case _:
            raise InputError("this is not a file of answers in UTF-8; name a new file")


def _is_torn(line: bytes) -> bool:
    return (
        b'{"word": '.startswith(line[:9])
        and not line.rstrip(b" ").endswith((b"\n", b"\r"))
        and _value(line) is None
    )


def _value(line: bytes) -> Json:
    try:
        return load(line.decode())
    except (InputError, UnicodeDecodeError):
        return None


def _line(value: Json) -> bytes:
    return f"{json.dumps(value)}\n".encode()


def _append(stream: FileIO, data: bytes) -> None:
    while data:
        data = data[os.write(stream.fileno(), data) :]


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot keep answers: {error.strerror}".lower()) from None
