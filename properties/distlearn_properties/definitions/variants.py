"""The variants of substitutability, as Coste, Garet and Nicolas (2012, 2014) state them."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import product
from typing import TypeAlias

from distlearn import Context, Word
from distlearn_properties.definitions.substitutability import contexts_of, substrings

Joined: TypeAlias = Callable[[Word, Word], bool]
"""Whether some words give evidence that two substrings are congruent."""

_MARK = ("",)  # no token is empty


def local_context_joined(k: int, l: int) -> Joined:
    """The two strings are pyq and py′q, with |p| = k and |q| = l."""
    return lambda u, v: (
        min(len(u), len(v)) >= k + l and u[:k] == v[:k] and u[::-1][:l] == v[::-1][:l]
    )


def kl_joined(words: Collection[Word], k: int, l: int) -> Joined:
    """They are pyq and py′q, and share a context."""
    contexts = cache(lambda u: contexts_of(u, words))
    alike = local_context_joined(k, l)
    return lambda u, v: alike(u, v) and bool(contexts(u) & contexts(v))


def local_joined(words: Collection[Word], k: int, l: int, *, padded: bool = True) -> Joined:
    """For some p of k letters and q of l, both puq and pvq are substrings."""
    texts = [_MARK * k + word + _MARK * l for word in words] if padded else words
    factors = substrings(texts)

    @cache
    def around(u: Word) -> set[tuple[Word, Word]]:
        fitting = (f for f in factors if len(f) == k + len(u) + l and f[k : k + len(u)] == u)
        return {(f[:k], f[k + len(u) :]) for f in fitting}

    return lambda u, v: bool(around(u) & around(v))


def variant_violations(
    words: Collection[Word], joined: Joined, window: int | None = None
) -> Iterator[tuple[Word, Word, Context]]:
    """Each joined u and v, with a context that accepts u and rejects v within the window."""
    contexts = {u: contexts_of(u, words) for u in substrings(words)}
    for u, v in product(sorted(contexts), repeat=2):
        if joined(u, v):
            for left, right in sorted(contexts[u] - contexts[v]):
                if window is None or len(left + v + right) <= window:
                    yield u, v, Context(left, right)
