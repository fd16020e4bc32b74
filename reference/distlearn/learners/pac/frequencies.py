"""Multisets of packed words, and the one statistical test that the default thresholds use."""

import random
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import chain
from math import log
from typing import TypeAlias

from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word
from distlearn.work import COPIED_IN_A_STEP

Counts: TypeAlias = Mapping[Packed, int]


def tally(sample: Collection[Word]) -> tuple[Alphabet, dict[Packed, int]]:
    """Each word with its count: the most frequent first, and then in shortlex order."""
    counts = Counter(sample)
    alphabet = Alphabet(chain.from_iterable(counts))
    rows = sorted((-count, len(word), alphabet.pack(word)) for word, count in counts.items())
    return alphabet, {word: -count for count, _, word in rows}


def held_size(word: Packed) -> int:
    """What a copy of a word that stays in memory counts towards `max_size`."""
    return 2 + 2 * len(word) // COPIED_IN_A_STEP


def shuffled(counts: Counts, seed: int) -> list[Packed]:
    """The draws in a random order, in which they are again a sequence of independent draws."""
    words = list(Counter(counts).elements())
    random.Random(seed).shuffle(words)
    return words


def surprise(hits: int, trials: int, other_hits: int, other_trials: int) -> float:
    """The log-likelihood ratio of two rates against one: half the statistic of the G-test.

    >>> surprise(10, 20, 30, 60), round(surprise(20, 20, 0, 20))
    (0.0, 28)
    """
    if hits * other_trials == other_hits * trials:
        return 0.0
    pooled = _likelihood(hits + other_hits, trials + other_trials)
    return _likelihood(hits, trials) + _likelihood(other_hits, other_trials) - pooled


def critical_surprise(counts: Counts, delta: float) -> float:
    """The surprise above which two rates are taken to differ.

    By chance, the surprise exceeds t with probability at most about 2e⁻ᵗ. The risk δ is divided
    among the tokens of the distinct words.
    """
    return log(2 * (1 + sum(len(word) + 1 for word in counts)) / delta)


def _likelihood(hits: int, trials: int) -> float:
    misses = trials - hits
    return hits * log(hits / trials) + misses * log(misses / trials) if hits and misses else 0.0
