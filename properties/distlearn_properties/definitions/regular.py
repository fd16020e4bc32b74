"""The classes of the classical regular learners, by brute force."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import product

from distlearn import Word
from distlearn.spec import locally_testable


def reversibility_demands(words: Collection[Word], k: int) -> Iterator[Word]:
    """Each u₂vz, for words u₁vw, u₂vw and u₁vz in which v has k tokens (Angluin 1982)."""
    continuations, sharing = defaultdict(set), defaultdict(set)
    for word in words:
        for cut in range(k, len(word) + 1):
            continuations[word[:cut]].add(word[cut:])
            sharing[word[cut - k :]].add(word[:cut])
    for prefixes in {frozenset(each) for each in sharing.values()}:
        endings = {z for prefix in prefixes for z in continuations[prefix]}
        yield from (prefix + z for prefix, z in product(prefixes, endings))


def reversible_closure(sample: Collection[Word], k: int, window: int) -> set[Word]:
    """What every k-reversible language around the sample has, as words in the window show it."""
    words = set(sample)
    while new := {w for w in reversibility_demands(words, k) if len(w) <= window} - words:
        words |= new
    return words


def locally_testable_closure(
    sample: Collection[Word], k: int, *, full: bool
) -> Callable[[Word], bool]:
    """Membership in every k-testable language around the sample, or every strict one."""
    return lambda word: locally_testable.accepts(sample, word, k, full=full)
