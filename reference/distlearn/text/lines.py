"""A text as its lines, which is where the reader of any format begins."""

from collections.abc import Iterator

from distlearn.errors import InputError
from distlearn.words.characters import normalise


def check_text(text: object) -> None:
    """Refuse a path, bytes or anything else where a file's content is due."""
    if not isinstance(text, str):
        raise InputError(f"expected the text itself, as a str, not {text!r:.60}")


def lines_of(text: str) -> list[str]:
    """The normalised lines, with the blank ones, so that an error can count them."""
    check_text(text)
    return normalise(text).splitlines()


def statements_of(text: str) -> Iterator[tuple[int, str]]:
    r"""Numbered and stripped lines, without blanks and comments.

    >>> list(statements_of("# one\n\n three"))
    [(3, 'three')]
    """
    lines = enumerate(map(str.strip, lines_of(text)), start=1)
    return ((number, line) for number, line in lines if line and not line.startswith("#"))
