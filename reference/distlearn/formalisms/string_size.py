"""The size of a sample of strings, known before any work on it."""

from collections.abc import Iterable, Sized
from math import comb

from distlearn.errors import LimitError
from distlearn.settings import Settings


def check_size(sample: Iterable[Sized], settings: Settings, *, splits: bool = False) -> None:
    """Refuse distinct words that have too many substrings, or too many `splits` of them.

    Splits are the measure where any of them may give a rule: in the paper's own grammar, and under
    the local keys, which merge nearly every substring.
    """
    ends, what = (3, "splits of substrings") if splits else (2, "substring occurrences")
    size = sum(comb(len(word) + 1, ends) for word in sample)
    if size > settings.max_size:
        raise LimitError(f"the sample has {size:,} {what}", settings.max_size, "max_size")
