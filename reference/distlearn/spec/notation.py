"""The notation that the papers on strings share: Sub, Con, ⊙, ▷, ◁ and the names of nonterminals.

A word is a tuple of tokens. The context l□r is `Context(l, r)`, and (l, r) ⊙ u = lur is
`context.wrap(u)`. "Least" means by `shortlex` for words, and by `context_order` for contexts.

>>> D = {("a", "b")}
>>> sorted(substrings(D)), *contexts_of(("b",), D)
([('a',), ('a', 'b'), ('b',)], Context(left=('a',), right=()))
>>> len(substrings(D, empty=True)), len(contexts(D)), len(contexts(D, empty=True))
(4, 3, 6)
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Set
from typing import TypeAlias, TypeVar

from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Context, Word

Node = TypeVar("Node", bound=Hashable)
Column = TypeVar("Column", bound=Hashable)

Member: TypeAlias = Callable[[Word], bool]
"""A membership oracle: whether a word is in the target language L."""

HOLE = Context((), ())
"""□, the context that accepts exactly the words of the language."""


def cuts(D: Iterable[Word], *, empty: bool = False) -> set[tuple[Context, Word]]:
    """Each (l, r) and u with lur in D. Only with `empty` may u be ε."""
    return {
        (Context(w[:i], w[j:]), w[i:j])
        for w in D
        for i in range(len(w) + 1)
        for j in range(i if empty else i + 1, len(w) + 1)
    }


def substrings(D: Iterable[Word], *, empty: bool = False) -> set[Word]:
    """Sub⁺(D), the non-empty substrings. With `empty` it is Sub*(D), which also holds ε."""
    return {u for _, u in cuts(D, empty=empty)}


def contexts(D: Iterable[Word], *, empty: bool = False) -> set[Context]:
    """Con⁺(D), the contexts of the non-empty substrings. With `empty` it is Con*(D)."""
    return {context for context, _ in cuts(D, empty=empty)}


def contexts_of(u: Word, words: Iterable[Word]) -> set[Context]:
    """{(l, r) : lur is one of the words}."""
    return {
        Context(w[:i], w[i + len(u) :])
        for w in words
        for i in range(len(w) + 1)
        if w[i : i + len(u)] == u
    }


def splits(w: Word) -> list[tuple[Word, Word]]:
    """Each pair of non-empty u and v with uv = w."""
    return [(w[:i], w[i:]) for i in range(1, len(w))]


def accepting(S: Collection[Word], F: Iterable[Context], member: Member) -> frozenset[Context]:
    """S▷ ∩ F: the contexts of F that accept every string of S."""
    return frozenset(c for c in F if all(member(c.wrap(u)) for u in S))


def accepted(C: Collection[Context], K: Iterable[Word], member: Member) -> frozenset[Word]:
    """C◁ ∩ K: the strings of K that every context of C accepts."""
    return frozenset(u for u in K if all(member(c.wrap(u)) for c in C))


def table(pairs: Iterable[tuple[Column, Node]]) -> dict[Node, set[Column]]:
    """The contexts that each part occurs in, from pairs of a context and a part."""
    rows: dict[Node, set[Column]] = {}
    for context, part in pairs:
        rows.setdefault(part, set()).add(context)
    return rows


def components(nodes: Iterable[Node], edge: Callable[[Node, Node], bool]) -> set[frozenset[Node]]:
    """The connected components of a graph. An edge counts in both directions."""
    found: set[frozenset[Node]] = set()
    for u in nodes:
        touched = {each for each in found if any(edge(u, v) or edge(v, u) for v in each)}
        found = found - touched | {frozenset({u}).union(*touched)}
    return found


def sharing(rows: Mapping[Node, Set[Hashable]]) -> set[frozenset[Node]]:
    """The components of the graph that joins two parts whose rows have a context in common."""
    return components(rows, lambda u, v: not rows[u].isdisjoint(rows[v]))


def nonterminal(name: object) -> Nonterminal:
    """⟦name⟧. The name is a word, a context, a tuple or a set of such things, and so on.

    >>> print(nonterminal({("b",), ("a", "b")}))
    {('a', 'b'), ('b',)}
    """
    if isinstance(name, Set):
        return Nonterminal("{" + ", ".join(sorted(nonterminal(each).name for each in name)) + "}")
    if isinstance(name, tuple):
        parts = [nonterminal(each).name for each in name]
        return Nonterminal("(" + ", ".join(parts) + ("," if len(parts) == 1 else "") + ")")
    return Nonterminal(repr(name))


def class_names(classes: Iterable[frozenset[Node]]) -> dict[Node, Nonterminal]:
    """⌈u⌉ for each u: one nonterminal for each of some disjoint classes, named after a member."""
    return {u: name for each in classes for name in [min(map(nonterminal, each))] for u in each}
