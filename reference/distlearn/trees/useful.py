"""The rules of a tree grammar that occur in the derivation of some tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from distlearn.languages.least import least_sizes
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.rules import trimmed
from distlearn.trees.rules import TreeRule, terminals_in


@dataclass(frozen=True)
class Useful:
    """The rules by head, and the size of each head's least stub.

    The heads are in an order in which a least stub is derived from those of earlier heads.
    """

    own: dict[Nonterminal, list[TreeRule]]
    least: dict[Nonterminal, int]

    @classmethod
    def of(cls, starts: Sequence[Nonterminal], rules: Sequence[TreeRule]) -> Self:
        """Drop the rules whose derivations cannot end, and then those that no start reaches."""
        abstract = [(rule.head, rule, rule.children) for rule in rules]
        least = least_sizes(abstract, lambda rule: terminals_in(rule.body))
        own = trimmed(starts, abstract, least)
        return cls(
            {head: [rule for _, rule, _ in own[head]] for head in least if head in own}, least
        )

    def __iter__(self) -> Iterator[TreeRule]:
        return (rule for own in self.own.values() for rule in own)

    def size(self, rule: TreeRule) -> int:
        """The size of the least stub that the rule derives."""
        return terminals_in(rule.body) + sum(map(self.least.__getitem__, rule.children))
