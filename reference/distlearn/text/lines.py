"""A text as its lines, which is where the reader of any format begins."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, Self, TypeVar

from distlearn.errors import InputError
from distlearn.words.characters import normalise

Item = TypeVar("Item")


def check_text(text: object) -> None:
    """Refuse a path, bytes or anything else that is given in place of a file's text."""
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


def blanked(text: str, pattern: re.Pattern[str]) -> str:
    """The text with each matching line made blank, so that the others keep their numbers."""
    return "\n".join(["" if pattern.fullmatch(line) else line for line in lines_of(text)])


class Numbered(Generic[Item]):
    r"""Lines, or what was read from them. An error raised in a loop over them gets its line.

    >>> with Numbered(statements_of("# one\ntwo")) as statements:
    ...     for statement in statements:
    ...         raise InputError(f"{statement} is no rule")
    Traceback (most recent call last):
    distlearn.errors.InputError: line 2: two is no rule
    """

    def __init__(self, items: Iterable[tuple[int, Item]]) -> None:
        self._items = items
        self.line = 0
        """The number of the current item's line, or 0 outside the loop."""

    def __iter__(self) -> Iterator[Item]:
        for number, item in self._items:
            self.line = number
            yield item
        self.line = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self.line and isinstance(error, InputError) and error.line is None:
            raise InputError(error.cause, self.line) from None
