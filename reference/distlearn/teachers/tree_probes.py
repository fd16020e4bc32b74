"""Trees to try on an oracle."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from random import Random
from typing import cast

from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import silent
from distlearn.teachers.changes import Spelling, combined, extrapolated, transplanted
from distlearn.teachers.descriptions import drawn
from distlearn.teachers.listing import Listing, listing_of
from distlearn.teachers.probes import Probes
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.kind import TREES
from distlearn.trees.preorder import RankedSymbol, children_of, is_one_tree, subtree_ends
from distlearn.trees.rules import Body, TreeRule
from distlearn.trees.term import Term

_LARGEST_RANDOM = 24  # a tree has one branch to go wrong in for every few nodes


class TreeProbes(Probes[Term]):
    """Trees over the symbols of some others."""

    def __init__(self, known: Iterable[Term]) -> None:
        super().__init__(TREES)
        self._symbols = sorted({symbol for tree in known for symbol in tree.symbols})

    @cached_property
    def _all_trees(self) -> TreeGrammar:
        tree = Nonterminal("T")
        below: Body = ((tree, 0),)
        bodies = ((symbol, *below * symbol[1]) for symbol in self._symbols)
        return TreeGrammar([tree], [TreeRule(tree, body) for body in bodies])

    def every(self, up_to: int, most: int) -> Listing[Term]:
        return listing_of(self._all_trees, up_to, most, silent)

    def at_random(self, count: int, up_to: int, random: Random) -> Sequence[Term]:
        size = min(up_to, _LARGEST_RANDOM)
        return cast(list[Term], drawn(self._all_trees, count // 5, random.getrandbits(32), size))

    def near(
        self, least: Sequence[Term], others: Sequence[Term], count: int, above: int, random: Random
    ) -> Iterator[Term]:
        first = [tree.symbols for tree in least]
        changes = (extrapolated, combined, transplanted)
        grown = (islice(change(first), count // 3) for change in changes)
        pumped = (each for each in chain(*grown) if is_one_tree(n for _, n in each))
        single = (each for tree in first for each in self._edits(tree) if len(each) > above)
        trees = [*first, *(tree.symbols for tree in others)]
        grafts = (_grafted(trees, first, random) for _ in range(count // 2 if first else 0))
        changed = chain(pumped, islice(single, count // 4), grafts)
        return map(Term.unchecked, changed)

    def _edits(self, tree: Spelling[RankedSymbol]) -> Iterator[Spelling[RankedSymbol]]:
        """With one node relabelled, given a new parent, or replaced by a leaf or by a child."""
        ends = subtree_ends([arity for _, arity in tree])
        for node, end in enumerate(ends):
            before = tree[:node]
            for symbol in self._symbols:
                if symbol[1] == tree[node][1]:
                    yield (*before, symbol, *tree[node + 1 :])
                elif symbol[1] == 0:
                    yield (*before, symbol, *tree[end:])
                if symbol[1] == 1:
                    yield (*before, symbol, *tree[node:])
            for child in children_of(node, ends):
                yield before + tree[child : ends[child]] + tree[end:]


def _grafted(
    trees: Sequence[Spelling[RankedSymbol]], small: Sequence[Spelling[RankedSymbol]], random: Random
) -> Spelling[RankedSymbol]:
    """A tree, with part of a small one or of itself in place of a subtree, or else around it."""
    tree = random.choice(random.choice((trees, small)))
    other = random.choice((tree, random.choice(small)))
    node, graft = random.randrange(len(tree)), random.randrange(len(other))
    end = subtree_ends([arity for _, arity in tree])[node]
    ends = subtree_ends([arity for _, arity in other])
    hole = random.choice((graft, random.randrange(graft, ends[graft])))
    if hole == graft:
        return tree[:node] + other[graft : ends[graft]] + tree[end:]
    around = other[graft:hole] + tree[node:end] + other[ends[hole] : ends[graft]]
    return tree[:node] + around + tree[end:]
