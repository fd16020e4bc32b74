"""How the hypothesis changes, word by word."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import comb
from typing import NamedTuple

from distlearn import Hypothesis, Learner, LimitError, Needs, Options, Word, hypotheses

_BUDGET = 40_000  # substring occurrences, over all the times that the hypothesis is built anew
_MOST_CHANGES = 25
_MOST_CANDIDATES = 2000
_BEYOND = 6  # tokens past the longest word seen, within which a new word is looked for


class Step(NamedTuple):
    """A word that made a new hypothesis, and those after it that kept that one."""

    number: int
    word: Word
    hypothesis: Hypothesis
    predicted: Sequence[Word]
    """The first words that the hypothesis accepts, of those not yet seen."""
    kept: list[Word]


def history(sample: Sequence[Word], learner: Learner[Hypothesis], options: Options) -> list[Step]:
    """The changes, in the sample's order. Each needs a whole build, so only the first are found."""
    steps: list[Step] = []
    size = spent = 0
    # Such a learner builds nothing for a word that its hypothesis accepts.
    only_parses = learner.conservative and learner.needs is Needs.TEXT
    guesses = zip(sample, hypotheses(sample, learner, **options), strict=True)
    for number, (word, guess) in enumerate(guesses, start=1):
        size += comb(len(word) + 1, 2)
        is_kept = bool(steps) and guess == steps[-1].hypothesis
        if is_kept:
            steps[-1].kept.append(word)
        else:
            steps.append(Step(number, word, guess, predictions(guess, set(sample[:number])), []))
        spent += comb(len(word) + 1, 2) if is_kept and only_parses else size
        if spent > _BUDGET or len(steps) == _MOST_CHANGES:
            break
    return steps


def predictions(hypothesis: Hypothesis, seen: Collection[Word], count: int = 3) -> list[Word]:
    """The least words that were not seen, as far as a short search finds any."""

    def words() -> Iterator[Word]:
        with suppress(LimitError):
            longest = max(map(len, seen)) + _BEYOND
            yield from hypothesis.words(longest, max_words=_MOST_CANDIDATES + len(seen))

    return list(islice((word for word in words() if word not in seen), count))
