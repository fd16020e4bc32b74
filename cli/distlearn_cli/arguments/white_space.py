"""Telling the user why a sample may be rejected: white space dropped or kept, and in which file."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from distlearn import TeacherError, Token, Word, show
from distlearn.teachers.oracle import RejectedError
from distlearn.text.plural import plural

_NAMES = {" ": "space", "\t": "tab", "\n": "line feed", "\r": "carriage return"}


def what_was_dropped(dropped: Mapping[str, int]) -> str:
    r"""The counts, and the mend.

    >>> what_was_dropped({" ": 2, "\t": 1})
    'dropped 2 spaces, 1 tab; pass --tokens exact to keep white space'
    """
    counts: Counter[str] = Counter()
    for character, count in dropped.items():
        counts[_NAMES.get(character, "other white-space character")] += count
    listed = ", ".join(plural(count, name) for name, count in counts.items())
    return f"dropped {listed}; pass --tokens exact to keep white space"


@contextmanager
def explaining_rejections(name: str, dropped: Mapping[str, int]) -> Iterator[None]:
    """An oracle that rejects a word of the sample may only be missing its white space."""
    try:
        yield
    except RejectedError as error:
        raise TeacherError(f"{error}; but reading {name} {what_was_dropped(dropped)}") from None


def unknown_white_space(words: Sequence[Word], alphabet: Collection[Token]) -> list[str]:
    """A note if the files of a folder hold white space and the language has none."""
    found = {token for token in set[Token]().union(*words) if token.isspace() or token == "\ufeff"}
    if not found or not alphabet or any(map(str.isspace, alphabet)):
        return []
    return [
        f"files are read exactly, and the language has no token for {show(tuple(sorted(found)))}; "
        "pass --tokens chars to drop white space"
    ]


@contextmanager
def naming_rejections(texts: Mapping[str, str]) -> Iterator[None]:
    """Name the file of a folder whose text the oracle rejects."""
    try:
        yield
    except RejectedError as error:
        path = next((path for path, text in texts.items() if tuple(text) == error.example), None)
        if path is None:
            raise
        raise TeacherError(f"{path}: {error}") from None
