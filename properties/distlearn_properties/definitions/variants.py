"""The variants of substitutability, as Coste, Garet and Nicolas (2012, 2014) state them."""

from collections.abc import Collection, Iterator
from itertools import product

from distlearn import Context, Word
from distlearn.spec.notation import contexts_of, substrings
from distlearn.spec.substitutable import Joined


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
