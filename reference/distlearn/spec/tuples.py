"""Tuples of strings, their contexts, and the functions that compose them.

See Yoshinaka and Clark 2010, section 2. A function f is the `Patterns` of a `MultipleRule`.

>>> context, v = (("a",), ("c",), ()), (("b",), ("d",))
>>> glue(context, v), (context, v) in cuts([tuple("abcd")], 2)
(('a', 'b', 'c', 'd'), True)
>>> all(apply(f, children) == v for f, children in decompositions(v, 2, 2))
True
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations_with_replacement, pairwise
from typing import TypeAlias

from distlearn.multiple.rules import Pattern, Patterns, Variable
from distlearn.words.word import Word

Multiword: TypeAlias = tuple[Word, ...]
"""An m-tuple ⟨v₁, …, vₘ⟩."""
Multicontext: TypeAlias = tuple[Word, ...]
"""An m-context x₀ □ x₁ … □ xₘ, as the m + 1 strings around its holes."""
Children: TypeAlias = tuple[Multiword, ...]


def glue(x: Multicontext, v: Multiword) -> Word:
    """x ⊙ v = x₀ v₁ x₁ … vₘ xₘ."""
    return sum((component + after for component, after in zip(v, x[1:], strict=True)), x[0])


def cuts(
    D: Iterable[Word], p: int, *, empty_components: bool = False, empty_gaps: bool = False
) -> set[tuple[Multicontext, Multiword]]:
    """Each m-context x and m-tuple v with x ⊙ v in D, for 1 ≤ m ≤ p.

    A gap is a string between two holes. The outer ends of a context may always be empty.
    """
    return {
        (x, v)
        for w in D
        for m in range(1, p + 1)
        for ends in combinations_with_replacement(range(len(w) + 1), 2 * m)
        for pieces in [tuple(w[i:j] for i, j in pairwise((0, *ends, len(w))))]
        for x, v in [(pieces[::2], pieces[1::2])]
        if (empty_components or all(v)) and (empty_gaps or all(x[1:-1]))
    }


def apply(f: Patterns, children: Sequence[Multiword]) -> Multiword:
    """f(v₁, …, vₙ): each variable is replaced by the component of the child that it names."""

    def value(symbol: str | Variable) -> Word:
        return (symbol,) if isinstance(symbol, str) else children[symbol.child][symbol.component]

    return tuple(tuple(chain.from_iterable(map(value, pattern))) for pattern in f)


def is_merging(f: Patterns) -> bool:
    """Whether two components of one child are put side by side."""
    return any(
        isinstance(x, Variable) and isinstance(y, Variable) and x.child == y.child
        for pattern in f
        for x, y in pairwise(pattern)
    )


def decompositions(v: Multiword, p: int, r: int) -> set[tuple[Patterns, Children]]:
    """Each f and v₁, …, vₙ with f(v₁, …, vₙ) = v, for 0 ≤ n ≤ r and dimensions of at most p.

    f uses each component of a child once, in the child's own order, and none of them is empty.
    The children are numbered in the order in which f first uses them.
    """
    ways: set[tuple[Patterns, Children]] = {((), ())}
    for component in v:
        ways = {
            ((*f, pattern), more)
            for f, children in ways
            for pattern, more in _spellings(component, children, p, r)
        }
    return ways


def _spellings(w: Word, children: Children, p: int, r: int) -> Iterator[tuple[Pattern, Children]]:
    """Each way to spell w with terminals and further components of the children, or of new ones."""
    if not w:
        yield (), children
        return
    yield from (((w[0], *rest), more) for rest, more in _spellings(w[1:], children, p, r))
    for i, child in enumerate((*children, ())[:r]):
        for end in range(1, len(w) + 1) if len(child) < p else ():
            grown = (*children[:i], (*child, w[:end]), *children[i + 1 :])
            for rest, more in _spellings(w[end:], grown, p, r):
                yield (Variable(i, len(child)), *rest), more
