"""A grammar's skeletons are the words of its parenthesis grammar (McNaughton 1967)."""

from collections.abc import Iterable, Sequence

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.context_free.tree import Tree
from distlearn.trees.skeletons.nodes import (
    CLOSE,
    OPEN,
    from_brackets,
    marked,
    to_brackets,
    unmarked,
)
from distlearn.trees.skeletons.skeleton import Skeleton


def parenthesised(grammar: Grammar) -> Grammar:
    """A → (α) for each rule A → α."""
    rules = (
        Rule(head, (OPEN, *(marked(s) if isinstance(s, str) else s for s in body), CLOSE))
        for head, body in grammar.rules
    )
    return Grammar(grammar.starts, rules)


def has_skeletons(grammar: Grammar, skeletons: Sequence[Skeleton]) -> list[bool]:
    """For each skeleton, whether one of the grammar's parse trees has it."""
    words = [tuple(to_brackets(each.nodes, marked)) for each in skeletons]
    return parenthesised(grammar).accepts(words, max_length=max(map(len, words), default=0))


def rule_skeletons(grammar: Grammar, max_length: int) -> list[Skeleton]:
    """χ(G) with skeletons for words: a least one that uses each rule. Brackets count as tokens."""
    return list(map(_skeleton, rule_witnesses(parenthesised(grammar), max_length)))


def skeleton_of(tree: Tree) -> Skeleton:
    """The parse tree without its nonterminals."""
    return _skeleton(
        CLOSE if step is None else marked(step) if isinstance(step, str) else OPEN
        for step in tree.walk()
    )


def _skeleton(pieces: Iterable[str]) -> Skeleton:
    return Skeleton(from_brackets(pieces, unmarked) or ())
