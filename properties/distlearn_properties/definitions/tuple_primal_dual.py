"""The primal and dual grammars over tuples, and the dual one that copies, as plain sets.

`distlearn.spec.mcfg_primal_dual` and `distlearn.spec.pmcfg` state them. Here each nonterminal is
the set that names it, and the bounds may be combined freely.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypeAlias

from distlearn import Nonterminal, Word
from distlearn.multiple.rules import Pattern, Patterns
from distlearn.spec.mcfg_primal_dual import is_non_permuting
from distlearn.spec.pmcfg import multiwords
from distlearn.spec.primal_dual import dual, initial, primal, productions
from distlearn.spec.tuples import Multiword

Generated: TypeAlias = tuple[frozenset[Multiword], frozenset[Pattern]]
"""A nonterminal: its tuples if it is primal, or its contexts if it is dual."""
Production: TypeAlias = tuple[Generated, Patterns, tuple[Generated, ...]]


@dataclass(frozen=True)
class Bounds:
    """Unless `permuting`, a rule or a context first uses each child's strings in their order."""

    dimension: int
    rank: int
    copies: int = 1
    permuting: bool = False

    def allows(self, function: Patterns) -> bool:
        return self.permuting or is_non_permuting(function)


def tuple_rules(
    member: Callable[[Word], bool],
    naming: Collection[Word],
    filtering: Collection[Word],
    p: int,
    q: int,
    bounds: Bounds,
) -> tuple[set[Generated], set[Production]]:
    """The start symbols, and the rules for which Ctx(X₀) ⊙ f(Str(X₁), …, Str(Xₙ)) ⊆ L."""
    formalism = multiwords(member, bounds.dimension, bounds.rank, bounds.copies, bounds.allows)
    kernels, contexts = (
        primal(formalism, naming, filtering, p),
        dual(formalism, naming, filtering, q),
    )
    named: dict[Nonterminal, Generated] = {x: (own.Str, frozenset()) for x, own in kernels.items()}
    named |= {x: (frozenset(), own.Ctx) for x, own in contexts.items()}
    rules = {
        (named[head], function, tuple(named[child] for child in children))
        for head, function, children in productions(formalism, kernels | contexts, naming)
    }
    return {named[start] for start in initial(formalism, kernels | contexts)}, rules
