"""The searches for an LR(k) table, and for the pairs of the noncanonical test."""

from collections.abc import Hashable

from distlearn import Grammar, Symbol, Word
from distlearn.work import Budget
from distlearn_proofs.certificates.ambiguity.items import Item, rooted
from distlearn_proofs.certificates.ambiguity.lookahead import Items, Parser
from distlearn_proofs.certificates.ambiguity.lr import LrTable, State
from distlearn_proofs.certificates.ambiguity.noncanonical import Noncanonical
from distlearn_proofs.certificates.ambiguity.walks import Walks, without_empty_subtrees


def lr_table(
    grammar: Grammar, budget: Budget, *, k: int, is_mirrored: bool, merges: bool
) -> LrTable | None:
    """The table, or None at the first conflict.

    If it `merges` states that differ only in their lookaheads, the table is LALR(k). That is far
    smaller than the canonical one, but may have conflicts that the canonical one has not.
    """
    parser = Parser(rooted(grammar, is_mirrored), k, budget)
    kernels: list[dict[Item, set[Word]]] = []
    gotos: dict[int, dict[Symbol, int]] = {}
    numbers: dict[Hashable, int] = {}
    waiting: set[int] = set()

    def state_of(items: Items) -> int:
        key = frozenset(items if merges else ((i, frozenset(s)) for i, s in items.items()))
        if (number := numbers.setdefault(key, len(kernels))) == len(kernels):
            kernels.append({item: set() for item in items})
            waiting.add(number)
        for item, after in items.items():
            if not after <= (known := kernels[number][item]):
                known |= after
                waiting.add(number)
        return number

    state_of(parser.start)
    while waiting:
        # Passing over all the states in order lets lookaheads gather before a state is done again.
        for number in sorted(waiting):
            waiting.remove(number)
            items = parser.closure(kernels[number])
            if parser.conflict(items) is not None:
                return None
            gotos[number] = {s: state_of(moved) for s, moved in parser.successors(items).items()}
    return LrTable(k, is_mirrored, tuple(State(each, gotos[n]) for n, each in enumerate(kernels)))


def reachable_pairs(grammar: Grammar, budget: Budget, *, depth: int) -> Noncanonical | None:
    """All the pairs that two walks reach, or None as soon as both can end."""
    if (rules := without_empty_subtrees(rooted(grammar), budget)) is None:
        return None
    walks = Walks(rules, depth, budget)
    pairs = dict.fromkeys(walks.starts())
    waiting = list(pairs)
    for pair in waiting:
        for successor in walks.successors(pair):
            if successor is None:
                return None
            if successor not in pairs:
                pairs[successor] = None
                waiting.append(successor)
    return Noncanonical(depth, tuple(pairs))
