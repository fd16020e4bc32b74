"""Trees to try on an oracle."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice
from random import Random

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import silent
from distlearn.teachers.changes import Spelling, combined, extrapolated, transplanted
from distlearn.teachers.listing import Listing, listing_of
from distlearn.teachers.probes import Probes
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.kind import TREES
from distlearn.trees.preorder import RankedSymbol, children_of, is_one_tree, subtree_ends
from distlearn.trees.rules import Body, TreeRule
from distlearn.trees.term import Term

# Nodes in a random tree. A larger one is almost sure to be rejected for one of its branches.
_LARGEST_RANDOM = 24


class TreeProbes(Probes[Term]):
    """Makes test trees from the symbols of the `known` trees."""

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
        seed, size = random.getrandbits(32), min(up_to, _LARGEST_RANDOM)
        with suppress(InputError):  # no tree of the known symbols is that small
            return self._all_trees.random_examples(count // 5, seed=seed, up_to=size)
        return []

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
        """The tree with a node relabelled, given a new parent, or replaced by a leaf or child."""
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
    """A random tree with a piece of a small tree, or of itself, grafted in.

    The piece either replaces a subtree, or is wrapped around one.
    """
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
