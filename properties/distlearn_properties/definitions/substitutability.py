"""Substitutability, as Clark and Eyraud (2007) state it."""

from collections.abc import Collection, Iterator
from itertools import product

from distlearn import Context, Word
from distlearn.spec.notation import contexts_of, substrings


def violations(
    words: Collection[Word], window: int | None = None
) -> Iterator[tuple[Word, Word, Context, Context]]:
    """Each u, v, shared context, and separating context that accepts u and rejects v.

    With a `window`, `words` are a language's words up to that length, and a longer word's absence
    shows nothing.
    """
    contexts = {u: contexts_of(u, words) for u in substrings(words)}
    for u, v in product(contexts, repeat=2):
        for shared, separating in product(contexts[u] & contexts[v], contexts[u] - contexts[v]):
            if window is None or len(separating.left + v + separating.right) <= window:
                yield u, v, shared, separating


def is_substitutable(words: Collection[Word], window: int | None = None) -> bool:
    """Whether u ≐ v implies u ≡ v, in a finite language or within a window."""
    return not any(violations(words, window))
