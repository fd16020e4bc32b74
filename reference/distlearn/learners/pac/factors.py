"""The factors of a multiset of words, and their context distributions (Clark 2006)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from distlearn.formalisms.strings import PackedContext
from distlearn.learners.pac.frequencies import Counts, held_size
from distlearn.words.alphabet import Packed
from distlearn.work import Budget

Occurrence: TypeAlias = tuple[Packed, int]
"""A word, and the position at which a factor starts in it."""


class Factors:
    """An index of factors, built on demand. Occurrences come in the order of the words."""

    def __init__(self, counts: Counts, max_size: int) -> None:
        self.counts = counts
        self._size = Budget(max_size, "the sample has too many occurrences of frequent substrings")
        self.work = Budget(max_size, "comparing the contexts of substrings takes too many steps")
        self._longer: dict[Packed, dict[Packed, list[Occurrence]]] = {}

    def occurrences(self, factor: Packed) -> list[Occurrence]:
        """The occurrences of a non-empty factor."""
        if factor[:-1] not in self._longer:
            for end in range(len(factor)):
                self._extensions(factor[:end])
        return self._longer[factor[:-1]].get(factor, [])

    def in_at_least(self, words: float) -> Iterator[Packed]:
        """U: the factors that occur in so many words, repeats included."""
        waiting = [""]
        for shorter in waiting:
            for factor, own in self._extensions(shorter).items():
                if sum(map(self.counts.__getitem__, {word for word, _ in own})) >= words:
                    waiting.append(factor)
                    yield factor

    def contexts(self, factor: Packed, least: float = 0) -> dict[PackedContext, int]:
        """How often each context holds the factor, where that is at least `least` times."""
        found = {}
        for word, start in self.occurrences(factor):
            if self.counts[word] < least:
                break
            self.work.spend(2 + held_size(word))
            found[word[:start], word[start + len(factor) :]] = self.counts[word]
        return found

    def likeliest_share(self, factor: Packed) -> float:
        """The share of the factor's occurrences that its most frequent context has."""
        counts = [self.counts[word] for word, _ in self.occurrences(factor)]
        return counts[0] / sum(counts)

    def neighbours(self, factor: Packed) -> Counter[PackedContext]:
        """How often each pair of tokens surrounds the factor. An end of the word counts as ""."""
        found: Counter[PackedContext] = Counter()
        counts, size = self.counts, len(factor)
        for word, start in self.occurrences(factor):
            end = start + size
            found[word[start - 1 : start], word[end : end + 1]] += counts[word]
        return found

    def _extensions(self, factor: Packed) -> dict[Packed, list[Occurrence]]:
        if factor not in self._longer:
            if not factor:  # these occurrences are made here, and all the others are among them
                replace(self._size).spend(2 * sum(map(len, self.counts)))
            own = (
                self._longer[factor[:-1]].get(factor, [])
                if factor
                else [(word, start) for word in self.counts for start in range(len(word))]
            )
            self._size.spend(len(own) + len(factor))
            by_token, size = defaultdict(list), len(factor)
            for each in own:
                word, start = each
                by_token[word[start + size : start + size + 1]].append(each)
            self._longer[factor] = {factor + a: found for a, found in by_token.items() if a}
        return self._longer[factor]
