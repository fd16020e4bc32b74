"""A lower bound on the size of a characteristic sample, from letter counts."""

from collections import Counter
from collections.abc import Collection
from math import gcd

from distlearn import Progress, Word
from distlearn.progress import counting


def fewest_words(window: Collection[Word], progress: Progress) -> int:
    """A lower bound: the size of an affine basis of the words' letter counts, plus one for ε.

    If joined substrings share a context, their counts differ as those of two sample words do. So
    the counts of every word of the hypothesis are an affine combination of the sample's. ε is
    learned only if it is given.

    >>> from distlearn.progress import silent
    >>> fewest_words([tuple("c"), tuple("acb"), tuple("aacbb")], silent)
    2
    """
    counts = (Counter(word) for word in window if word)
    basis: dict[object, dict[object, int]] = {}
    for count in counting(counts, "counting letters", progress):
        row: dict[object, int] = {None: 1}
        row.update(count.items())
        for pivot, other in basis.items():
            if pivot in row:
                row = _eliminated(row, other, pivot)
        if row:
            basis[next(iter(row))] = row
    return len(basis) + (() in window)


def _eliminated(row: dict[object, int], by: dict[object, int], pivot: object) -> dict[object, int]:
    mixed = {key: row.get(key, 0) * by[pivot] - by.get(key, 0) * row[pivot] for key in row | by}
    divisor = gcd(*mixed.values())
    return {key: value // divisor for key, value in mixed.items() if value}
