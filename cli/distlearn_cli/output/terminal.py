"""Text that a terminal shows, and never obeys."""

import math
import re
import sys
from contextlib import suppress
from decimal import Decimal

# Control characters, line and paragraph separators, and marks that reorder a line.
_OBEYED = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def inert(text: str, keep: str = "") -> str:
    r"""Escape whatever a terminal would obey, but for the characters in `keep`.

    >>> print(inert("\x1b[2J[red]\n"))
    \x1b[2J[red]\n
    """
    return _OBEYED.sub(lambda each: each[0] if each[0] in keep else ascii(each[0])[1:-1], text)


def note(message: str) -> None:
    """One line on standard error. If that is closed, the result still matters."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(inert(message), file=sys.stderr, flush=True)


def digits(count: int | float) -> str:
    """Through Decimal, since `str` refuses an integer of over 4,300 digits."""
    return "infinite" if count == math.inf else str(Decimal(count))
