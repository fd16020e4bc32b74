"""The primal, dual and mixed grammars (Clark, Kanazawa, Kobele and Yoshinaka 2016), in full."""

from collections.abc import Callable, Collection
from itertools import combinations, combinations_with_replacement, product
from typing import TypeAlias

from distlearn import Word

Pair: TypeAlias = tuple[Word, Word]
Generated: TypeAlias = tuple[frozenset[Word], frozenset[Pair]]
"""A nonterminal: its strings if it is primal, or its contexts if it is dual."""
Production: TypeAlias = tuple[Generated, tuple[Word, ...], tuple[Generated, ...]]
"""X₀ → w₀ X₁ w₁ … Xₙ wₙ, as X₀, the wᵢ and the other Xᵢ."""


def _cuts(sample: Collection[Word]) -> tuple[set[Word], set[Pair]]:
    spans = [(w, i, j) for w in sample for i in range(len(w) + 1) for j in range(i, len(w) + 1)]
    return {w[i:j] for w, i, j in spans}, {(w[:i], w[j:]) for w, i, j in spans}


def primal_dual_rules(
    member: Callable[[Word], bool],
    naming: Collection[Word],
    filtering: Collection[Word],
    p: int,
    q: int,
    rank: int,
) -> tuple[set[Generated], set[Production]]:
    """The start symbols, and the rules for which Ctx(X₀) ⊙ w₀ Str(X₁) w₁ … Str(Xₙ) wₙ ⊆ L."""
    (strings, contexts), (all_strings, all_contexts) = _cuts(naming), _cuts(filtering)
    extent: dict[Generated, tuple[Collection[Word], Collection[Pair]]] = {}
    for some in (each for size in range(p) for each in combinations(strings, size + 1)):
        shared = [(l, r) for l, r in all_contexts if all(member(l + u + r) for u in some)]
        extent[frozenset(some), frozenset()] = some, shared
    for pairs in (each for size in range(q) for each in combinations(contexts, size + 1)):
        fitting = [u for u in all_strings if all(member(l + u + r) for l, r in pairs)]
        extent[frozenset(), frozenset(pairs)] = fitting, pairs
    shapes = {
        tuple(word[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True))
        for word in naming
        for children in range(rank + 1)
        for ends in combinations_with_replacement(range(len(word) + 1), 2 * children + 2)
    }
    rules = {
        (head, shape, tuple(children))
        for shape in shapes
        for head, *children in product(extent, repeat=len(shape))
        if all(
            member(l + sum(map(tuple.__add__, fillers, shape[1:]), shape[0]) + r)
            for l, r in extent[head][1]
            for fillers in product(*(extent[child][0] for child in children))
        )
    }
    return {name for name in extent if all(map(member, extent[name][0]))}, rules
