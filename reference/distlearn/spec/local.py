"""The learners of k,l-local and of k,l-local-context substitutable languages.

Coste, Garet and Nicolas 2012, "Local substitutability for sequence generalization", PMLR 21:
Definitions 3 and 4, and section 4. The grammars are in the form of the same authors' Algorithms 1
and 2 of 2014 (PMLR 34), which have a nonterminal for each component in place of unit rules.

The example of section 4, with the words that each learner adds to it:

>>> K = set(map(tuple, ["abcde", "abfde", "yzcji", "vzmjk"]))
>>> sorted(map("".join, set(build(K, 1, 1, padded=False).words()) - K))
['abmde', 'vzcjk', 'vzfjk', 'yzfji', 'yzmji']
>>> sorted(map("".join, set(build_local_context(K, 1, 1).words()) - K))
['vzcjk', 'yzmji']
"""

from collections.abc import Collection, Iterable, Iterator

from distlearn.context_free.grammar import Grammar
from distlearn.spec import substitutable
from distlearn.spec.kl_substitutable import same_ends
from distlearn.spec.loops import from_text
from distlearn.spec.notation import cuts, table
from distlearn.spec.substitutable import Joined
from distlearn.words.word import Word

PAPER_CONSULTED = True

MARK = ("",)
"""The end marker. No token is empty, so it is no letter."""


def local_joined(words: Collection[Word], k: int, l: int, *, padded: bool = True) -> Joined:
    """For some p of k letters and q of l, both pyq and py′q are substrings of the words.

    With `padded`, each word has k markers before it and l after it (Coste and Nicolas 2019,
    section 2). The examples of 2012 hold only without them.
    """
    before, after = (MARK * k, MARK * l) if padded else ((), ())
    C = table(
        ((left[len(left) - k :], right[:l]), y)
        for (x, z), y in cuts(words)
        for left, right in [(before + x, z + after)]
        if len(left) >= k and len(right) >= l
    )
    return lambda u, v: u in C and v in C and not C[u].isdisjoint(C[v])


def local_context_joined(k: int, l: int) -> Joined:
    """The two strings are pyq and py′q, with |p| = k and |q| = l, wherever they occur."""
    return lambda u, v: same_ends(u, v, k, l)


def build(K: Collection[Word], k: int, l: int, *, padded: bool = True) -> Grammar:
    """The k,l-local learner: the grammar of SGL, on the graph that has the local edges."""
    # Mended: the algorithm of 2014 has one start symbol, which it overwrites when the sample lies
    # in several components. Here and below, each of those components is a start symbol.
    return substitutable.build(K, local_joined(K, k, l, padded=padded))


def build_local_context(K: Collection[Word], k: int, l: int) -> Grammar:
    """The k,l-local-context learner."""
    return substitutable.build(K, local_context_joined(k, l))


# Reconstructed: the papers give no loop. These two use that of SGL.
def hypotheses(text: Iterable[Word], k: int, l: int, *, padded: bool = True) -> Iterator[Grammar]:
    """The k,l-local grammar after each word."""
    return from_text(lambda K: build(K, k, l, padded=padded), text)


def hypotheses_local_context(text: Iterable[Word], k: int, l: int) -> Iterator[Grammar]:
    """The k,l-local-context grammar after each word."""
    return from_text(lambda K: build_local_context(K, k, l), text)
