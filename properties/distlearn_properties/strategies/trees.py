"""Hypothesis strategies for trees and tree grammars."""

from collections.abc import Sequence

from hypothesis import strategies as st

from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.preorder import RankedSymbol
from distlearn.trees.rules import Node, TreeRule
from distlearn.trees.term import Term

SYMBOLS: tuple[RankedSymbol, ...] = (("a", 0), ("b", 0), ("g", 1), ("h", 1), ("f", 2))


@st.composite
def terms(draw: st.DrawFn, symbols: Sequence[RankedSymbol] = SYMBOLS, max_size: int = 7) -> Term:
    """A tree of at most so many nodes. The symbols must include a leaf."""
    nodes: list[RankedSymbol] = []
    missing, size = 1, draw(st.integers(1, max_size))
    while missing:
        room = size - len(nodes) - missing
        fitting = [each for each in symbols if each[1] <= room]
        growing = [each for each in fitting if each[1] or missing > 1]
        nodes.append(draw(st.sampled_from(growing or fitting)))
        missing += nodes[-1][1] - 1
    return Term(nodes)


def tree_samples(
    symbols: Sequence[RankedSymbol] = SYMBOLS, max_size: int = 6, max_trees: int = 4
) -> st.SearchStrategy[list[Term]]:
    """A few distinct trees."""
    return st.lists(terms(symbols, max_size), min_size=1, max_size=max_trees, unique=True)


@st.composite
def tree_grammars(
    draw: st.DrawFn, symbols: Sequence[RankedSymbol] = SYMBOLS, max_rank: int = 2
) -> TreeGrammar:
    """With unit cycles, bare variables, rules that permute, and nonterminals of no use."""
    ranks = [0, *draw(st.lists(st.integers(0, max_rank), min_size=1, max_size=3))]
    heads = [(Nonterminal(name), rank) for name, rank in zip("SABC", ranks, strict=False)]
    rules = []
    for head, rank in heads:
        for index in range(draw(st.integers(1, 3))):
            # A first body is often free of nonterminals, so that few languages are empty.
            labels: list[Node] = [
                *symbols,
                *(heads * 2 if index or draw(st.integers(0, 7)) == 1 else []),
            ]
            if body := _body(draw, labels, rank):
                rules.append(TreeRule(head, body))
    # Bodies alone would seldom reach a nonterminal that has arguments.
    labels = [*symbols, *heads]
    leaves = st.sampled_from([each for each in labels if not each[1]])
    calls = [(node, *[draw(leaves) for _ in range(node[1])]) for node in heads if node[1]]
    rules += [TreeRule(heads[0][0], call) for call in calls]
    starts = draw(st.lists(st.sampled_from([head for head, rank in heads if not rank]), max_size=1))
    return TreeGrammar([heads[0][0], *starts], rules)


def _body(draw: st.DrawFn, labels: Sequence[Node], rank: int) -> tuple[Node, ...]:
    """A rule's body. It is built from the variables upwards, so that each occurs exactly once."""
    forest: list[tuple[Node, ...]] = [
        ((each, 0),) for each in draw(st.permutations(range(1, rank + 1)))
    ]
    leaves = st.sampled_from([each for each in labels if not each[1]])
    steps = draw(st.integers(0, 2))
    while steps > 0 or len(forest) != 1:
        fitting = [each for each in labels if steps > 0 or each[1] >= 2 * bool(forest)]
        if not fitting:
            return ()
        node, steps = draw(st.sampled_from(fitting)), steps - 1
        while len(forest) < node[1]:
            forest.insert(draw(st.integers(0, len(forest))), (draw(leaves),))
        at = draw(st.integers(0, len(forest) - node[1]))
        forest[at : at + node[1]] = [
            (node, *[each for t in forest[at : at + node[1]] for each in t])
        ]
    return forest[0]
