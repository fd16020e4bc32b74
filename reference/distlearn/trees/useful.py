"""The rules of a tree grammar that occur in the derivation of some tree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from distlearn.graphs import reachable
from distlearn.languages.least import least_below
from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.rules import TreeRule, terminals_in


@dataclass(frozen=True)
class Useful:
    """The rules by head, and the size of each head's least stub, which needs only earlier heads."""

    own: dict[Nonterminal, list[TreeRule]]
    least: dict[Nonterminal, int]

    @classmethod
    def of(cls, starts: Sequence[Nonterminal], rules: Sequence[TreeRule]) -> Self:
        """Without those whose derivations cannot end, and then those that no start reaches."""
        outlines = [(rule.head, rule.children) for rule in rules]
        least = least_below(outlines, lambda at, sizes: terminals_in(rules[at].body) + sum(sizes))
        own, below = defaultdict(list), defaultdict[Nonterminal, set[Nonterminal]](set)
        for rule, (_, children) in zip(rules, outlines, strict=True):
            if all(map(least.__contains__, children)):
                own[rule.head].append(rule)
                below[rule.head].update(children)
        reached = set(reachable(starts, below.__getitem__))
        return cls({head: own[head] for head in least if head in reached}, least)

    def __iter__(self) -> Iterator[TreeRule]:
        return (rule for own in self.own.values() for rule in own)

    def size(self, rule: TreeRule) -> int:
        """Of the least stub that the rule derives."""
        return terminals_in(rule.body) + sum(map(self.least.__getitem__, rule.children))
