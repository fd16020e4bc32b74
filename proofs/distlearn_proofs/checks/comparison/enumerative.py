"""The enumerating engine: compare the two sets of words of each length."""

from collections.abc import Callable, Set
from contextlib import suppress

from distlearn import Grammar, Language, LimitError, Progress
from distlearn.context_free.enumeration import WordLayers
from distlearn.progress import counting
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.checks.comparison.difference import Comparison, Difference
from distlearn_proofs.running.window import window_words

MAX_LAYER = 1_500_000
_LISTED_PER_PARSED = 30  # parsing a word costs about as much as listing this many
_ALWAYS_LISTED = 1_000


def _layers(language: Language, alphabet: Alphabet) -> Callable[[int, int, Progress], Set[Packed]]:
    """A function that lists the words of one length. Only for a grammar does it heed the limit."""
    if isinstance(language, Grammar):
        return WordLayers(language.acyclic_form, alphabet).of_length

    def listed(length: int, max_words: int, progress: Progress) -> Set[Packed]:
        words = window_words(language, length, progress)
        return {alphabet.pack(word) for word in words if len(word) == length}

    return listed


class Enumerator:
    """Searches ever greater lengths of one comparison."""

    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._alphabet = Alphabet(comparison.alphabet)
        self._first = _layers(comparison.first, self._alphabet)
        self._second = _layers(comparison.second, self._alphabet)
        self._lists_second = isinstance(comparison.second, Grammar)

    def can_list(self, length: int, max_words: int, progress: Progress) -> bool:
        """List what `find` needs, unless that is more than `max_words` words."""
        try:
            self._first(length, max_words, progress)
            if self._comparison.both_ways:
                self._second(length, max_words, progress)
        except LimitError:
            return False
        return True

    def find(self, length: int, progress: Progress) -> Difference | None:
        """The least counterexample of exactly `length` > 0 tokens."""
        words = self._first(length, MAX_LAYER, progress)
        if self._comparison.both_ways:
            others = self._second(length, MAX_LAYER, progress)
            wrong = set() if words == others else words ^ others
        else:
            wrong = self._rejected(words, length, progress) if words else set()
        if not wrong:
            return None
        least = min(wrong)
        return Difference(self._alphabet.unpack(least), least in words)

    def _rejected(self, words: Set[Packed], length: int, progress: Progress) -> Set[Packed]:
        """The words that the second language lacks.

        If it has too many words of this length to list, it is asked about each word instead.
        """
        if self._lists_second:
            with suppress(LimitError):
                affordable = min(_ALWAYS_LISTED + _LISTED_PER_PARSED * len(words), MAX_LAYER)
                return words - self._second(length, affordable, progress)
            self._lists_second = False
        asked = map(self._alphabet.unpack, counting(words, "testing words", progress, every=1))
        answers = self._comparison.second.accepts(asked, progress=progress)
        return {word for word, accepted in zip(words, answers, strict=True) if not accepted}
