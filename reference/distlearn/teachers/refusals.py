"""Counting the ways in which a program says no, so that a crash stands out among real refusals."""

import re
from collections import Counter
from dataclasses import replace

from distlearn.teachers.report import Refusal

_MOST_WAYS = 12
_MOST_KEPT = 1000
_LONGEST_LINE = 200
_PARTICULARS = re.compile(r"""\d+|'[^']*'|"[^"]*"|`[^`']*[`']""")
_FIRST_WORD = re.compile(r"[\w.]*")


class RefusalTally:
    """Two refusals are alike if they have one status, and last lines that differ only in detail.

    >>> tally = RefusalTally()
    >>> tally.add(1, "unexpected 'a' at 3", "b b a")
    >>> tally.add(1, "unexpected 'b' at 1", "b")
    >>> tally.add(1, "Traceback:\\nIndexError", "ε")
    >>> print(*tally.refusals(), sep="\\n")
    2 times with status 1 and "unexpected 'a' at 3", as for b b a
    once with status 1 and 'IndexError', as for ε
    """

    def __init__(self) -> None:
        self._first: dict[tuple[int, str], Refusal] = {}
        self._counts: Counter[tuple[int, str]] = Counter()

    def add(self, status: int, standard_error: str, example: str) -> None:
        """Count one refusal."""
        line = "".join(standard_error.strip().splitlines()[-1:]).strip()[:_LONGEST_LINE]
        way = status, _PARTICULARS.sub("", line)
        if way not in self._first and len(self._first) >= _MOST_KEPT:
            way = status, _first_word(line)
        self._first.setdefault(
            way, Refusal(status=status, last_line=line, count=1, example=example)
        )
        self._counts[way] += 1

    def refusals(self) -> tuple[Refusal, ...]:
        """The kinds of refusal, the commonest first.

        If there are too many, as when each message quotes the input, they are grouped by their
        first word, which names the exception in a crash. Failing that, they are grouped by status
        alone.
        """
        for gist in (str, _first_word, lambda line: ""):
            ways: dict[tuple[int, str], Refusal] = {}
            for (status, line), count in self._counts.items():
                way = status, gist(line)
                so_far = ways.get(way) or replace(self._first[status, line], count=0)
                ways[way] = replace(so_far, count=so_far.count + count)
            if len(ways) <= _MOST_WAYS:
                break
        return tuple(sorted(ways.values(), key=lambda each: -each.count))


def _first_word(line: str) -> str:
    return "".join(_FIRST_WORD.findall(line)[:1])
