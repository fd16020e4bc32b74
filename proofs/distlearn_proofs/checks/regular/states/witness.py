"""Prefixes that no automaton can send to one state (Myhill and Nerode)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self, TypeAlias

from distlearn import Language, Progress, Word, shortlex, show
from distlearn_proofs.verdicts.forms import Record

LeastSuffix: TypeAlias = Callable[[Word, Word | None], Word]
"""The least suffix that tells a prefix from an earlier one or, given None, completes it."""

_MOST_SHOWN = 12


class _Rows:
    """For each prefix, the suffixes that complete it within the bound, as a bit set."""

    def __init__(self, language: Language, prefixes: Sequence[Word], bound: int) -> None:
        self._language, self._prefixes, self._bound = language, prefixes, bound
        self.suffixes: list[Word] = []
        self.accepted, self._fitting = [0] * len(prefixes), [0] * len(prefixes)

    def add(self, suffix: Word) -> None:
        bit, room = 1 << len(self.suffixes), self._bound - len(suffix)
        self.suffixes.append(suffix)
        words = {n: each + suffix for n, each in enumerate(self._prefixes) if len(each) <= room}
        for n, is_word in zip(words, self._language.accepts(list(words.values())), strict=True):
            self._fitting[n] |= bit
            self.accepted[n] |= bit * is_word

    def differ(self, i: int, j: int) -> bool:
        return bool((self.accepted[i] ^ self.accepted[j]) & self._fitting[i] & self._fitting[j])


@dataclass(frozen=True)
class DistinctPrefixes(Record):
    """One of the suffixes completes each prefix, and one tells any two prefixes apart."""

    prefixes: tuple[Word, ...]
    suffixes: tuple[Word, ...]

    @classmethod
    def of(
        cls,
        language: Language,
        prefixes: Sequence[Word],
        least_suffix: LeastSuffix,
        bound: int,
        progress: Progress,
    ) -> Self:
        """The witness for these prefixes. A suffix is added only if earlier ones are not enough."""
        rows = _Rows(language, prefixes, bound)
        for j, prefix in enumerate(prefixes):
            progress("choosing suffixes", j, len(prefixes))
            if not rows.accepted[j]:
                rows.add(least_suffix(prefix, None))
            for i in range(j):
                if not rows.differ(i, j):
                    rows.add(least_suffix(prefix, prefixes[i]))
        return cls(tuple(prefixes), tuple(sorted(rows.suffixes, key=shortlex)))

    def refutes(self, language: Language, states: int, bound: int) -> bool:
        """Replay the witness by plain membership, on words of at most `bound` tokens."""
        rows, count = _Rows(language, self.prefixes, bound), len(self.prefixes)
        for suffix in self.suffixes:
            rows.add(suffix)
        pairs = combinations(range(count), 2)
        return count > states and all(rows.accepted) and all(rows.differ(*each) for each in pairs)

    def __str__(self) -> str:
        return (
            f"{len(self.prefixes):,} prefixes need a state each: {_listed(self.prefixes)}\n"
            f"these suffixes tell them apart: {_listed(self.suffixes)}"
        )


def _listed(words: Sequence[Word]) -> str:
    more = [f"and {len(words) - _MOST_SHOWN:,} more"] if len(words) > _MOST_SHOWN else []
    return "; ".join([*map(show, words[:_MOST_SHOWN]), *more])
