"""The enumerating engine: compare the two sets of words of each length."""

from collections.abc import Set
from contextlib import suppress

from distlearn import Grammar, LimitError, Progress
from distlearn.progress import counting
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.comparison.difference import Comparison, Difference
from distlearn_proofs.comparison.layers import Layers

MAX_LAYER = 1_500_000
_LISTED_PER_PARSED = 30  # parsing a word costs about as much as listing this many
_ALWAYS_LISTED = 1_000


class Enumerator:
    """Searches ever greater lengths of one comparison."""

    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._alphabet = Alphabet(comparison.alphabet)
        self._first = Layers(comparison.first, self._alphabet)
        self._second = Layers(comparison.second, self._alphabet)
        self._lists_second = isinstance(comparison.second, Grammar)

    def can_list(self, length: int, max_words: int, progress: Progress) -> bool:
        """List what `find` needs, unless that is more than `max_words` words."""
        try:
            self._first.of_length(length, max_words, progress)
            if self._comparison.both_ways:
                self._second.of_length(length, max_words, progress)
        except LimitError:
            return False
        return True

    def find(self, length: int, progress: Progress) -> Difference | None:
        """The least counterexample of exactly `length` > 0 tokens."""
        words = self._first.of_length(length, MAX_LAYER, progress)
        if self._comparison.both_ways:
            others = self._second.of_length(length, MAX_LAYER, progress)
            wrong = set() if words == others else words ^ others
        else:
            wrong = self._rejected(words, length, progress) if words else set()
        if not wrong:
            return None
        least = min(wrong)
        return Difference(self._alphabet.unpack(least), least in words)

    def _rejected(self, words: Set[Packed], length: int, progress: Progress) -> Set[Packed]:
        """A second language that is much the larger is asked about each word, and not listed."""
        if self._lists_second:
            with suppress(LimitError):
                affordable = min(_ALWAYS_LISTED + _LISTED_PER_PARSED * len(words), MAX_LAYER)
                return words - self._second.of_length(length, affordable, progress)
            self._lists_second = False
        asked = map(self._alphabet.unpack, counting(words, "testing words", progress, every=1))
        answers = self._comparison.second.accepts(asked, progress=progress)
        return {word for word, accepted in zip(words, answers, strict=True) if not accepted}
