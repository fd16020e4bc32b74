"""The learner of k,l-substitutable languages.

Yoshinaka 2008, as Coste, Garet and Nicolas restate it (2014, PMLR 34: Definition 2, section 2.2).
A language is k,l-substitutable if pyq ≐ py′q implies pyq ≡ py′q, whenever |p| = k and |q| = l.

With k = l = 1, two words are enough for aⁿbⁿ, and {c, acb} is not enough for aⁿcbⁿ:

>>> list(map("".join, build({tuple("ab"), tuple("aabb")}, 1, 1).words(7)))
['ab', 'aabb', 'aaabbb']
>>> list(map("".join, build({tuple("c"), tuple("acb")}, 1, 1).words(7)))
['c', 'acb']
"""

from collections.abc import Collection, Iterable, Iterator

from distlearn.context_free.grammar import Grammar
from distlearn.spec import substitutable
from distlearn.spec.loops import from_text
from distlearn.spec.substitutable import Joined, weakly_substitutable
from distlearn.words.word import Word

PAPER_CONSULTED = False


def same_ends(u: Word, v: Word, k: int, l: int) -> bool:
    """u = pyq and v = py′q, with |p| = k and |q| = l. Both y and y′ may be empty."""
    return min(len(u), len(v)) >= k + l and u[:k] == v[:k] and u[len(u) - l :] == v[len(v) - l :]


def kl_joined(words: Collection[Word], k: int, l: int) -> Joined:
    """The two strings are pyq and py′q, and share a context in the words."""
    share_a_context = weakly_substitutable(words)
    return lambda u, v: same_ends(u, v, k, l) and share_a_context(u, v)


def build(D: Collection[Word], k: int, l: int) -> Grammar:
    """The grammar of SGL, on the graph that has these edges."""
    # Reconstructed: words with different ends lie in different components, and each of those
    # components is a start symbol.
    return substitutable.build(D, kl_joined(D, k, l))


def hypotheses(text: Iterable[Word], k: int, l: int) -> Iterator[Grammar]:
    """The grammar after each word."""
    # Reconstructed: the loop is taken to be that of SGL.
    return from_text(lambda D: build(D, k, l), text)
