"""The splits of a string that the general grammar needs, given which strings share a class.

Call those strings pieces. The literal grammar cuts a string in two at every place. All that it
gains by that are the ways to cut it into letters and pieces, and far fewer rules give those.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from operator import itemgetter

from distlearn.graphs import grouped
from distlearn.words.alphabet import Packed


class NeededSplits:
    """From a string of two or more letters to sequences of shorter ones that spell it.

    Each way to cut it into letters and pieces refines one of them, or ends in the same piece.

    >>> NeededSplits({"bc", "cde"})("abcde"), NeededSplits({"bcd", "cd"})("abcd")
    ([('abc', 'd', 'e'), ('ab', 'cde')], [('a', 'bcd')])
    """

    def __init__(self, merged: Collection[Packed]) -> None:
        self._merged = merged
        pieces = sorted(merged, key=len)
        del pieces[: bisect_left(pieces, 2, key=len)]
        self._ending = _lengths_by(slice(-2, None), pieces)
        self._beginning = _lengths_by(slice(2), pieces)
        self._shortest = len(pieces[0]) if pieces else None

    def __call__(self, part: Packed) -> list[tuple[Packed, ...]]:
        merged, size = self._merged, len(part)
        splits: list[tuple[Packed, ...]] = []
        longest = size - 1
        if size > 2 and part[1:] in merged:
            # The rules of that piece cover every cut, except after a piece at the very start.
            splits.append((part[0], part[1:]))
            if (first := self._first_piece(part)) is None:
                return splits
            longest = size - first
        end = self._last_end(part)
        splits.append((part[:end], *part[end:]))
        lengths = self._ending.get(part[-2:], ())
        for length in lengths[: bisect_left(lengths, longest + 1)]:
            if (last := part[-length:]) in merged:
                splits.append((part[:-length], last))
        return splits

    def _first_piece(self, part: Packed) -> int | None:
        """The length of the shortest piece that is a proper prefix."""
        for length in self._beginning.get(part[:2], ()):
            if length >= len(part):
                break
            if part[:length] in self._merged:
                return length
        return None

    def _last_end(self, part: Packed) -> int:
        """The last place before the final letter at which a piece ends, or 1 if there is none."""
        for end in reversed(range(self._shortest or len(part), len(part))):
            lengths = self._ending.get(part[end - 2 : end], ())
            for length in reversed(lengths[: bisect_left(lengths, end + 1)]):
                if part[end - length : end] in self._merged:
                    return end
        return 1


def _lengths_by(end: slice, pieces: Sequence[Packed]) -> dict[Packed, list[int]]:
    """The lengths of the pieces, which come shortest first, by their letters at one end."""
    return grouped(dict.fromkeys(zip(map(itemgetter(end), pieces), map(len, pieces), strict=True)))
