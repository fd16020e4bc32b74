"""The lengths that the components of each nonterminal can have, and how each comes about."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import TypeAlias

from distlearn.errors import InputError
from distlearn.languages.least import sizes_around
from distlearn.languages.rules import rules_by_child
from distlearn.multiple.numbered import (
    Numbered,
    NumberedRule,
    count_tokens,
    fewest_tokens,
)
from distlearn.multiple.rules import Patterns
from distlearn.progress import Progress

Lengths: TypeAlias = tuple[int, ...]
Group: TypeAlias = tuple[int, Lengths]
"""The tuples of one nonterminal that have these lengths."""
Recipe: TypeAlias = tuple[Patterns, tuple[Group, ...]]

MAX_RECIPES = 5_000_000
MAX_GROUPS = 2_000_000
_COMPONENTS_FOR_A_GROUP = 50  # so many lengths take as much memory as one more group
_CHEAP_RECIPES = 8_000
_STRIDE = 3


class LengthTable:
    """How each group of tuples is made from smaller groups. The table grows on demand.

    The grammar must be proper, have rank 2 or less, and have a start symbol.
    """

    def __init__(self, grammar: Numbered, up_to: float, progress: Progress) -> None:
        self.root = grammar.starts[0]
        self.recipes: dict[Group, list[Recipe]] = {}
        """No group is made from itself. Once a length is yielded, its recipes are complete."""
        self._up_to, self._progress, self.count = up_to, progress, 0
        self._groups = 0
        # A lower bound on the tokens that a word has outside each nonterminal's tuple.
        fewest = fewest_tokens(grammar.rules)
        self._around = sizes_around({self.root: 0}, grammar.rules, cache(count_tokens), fewest)
        self._users = rules_by_child(grammar.rules)
        self._queue: list[tuple[int, Group]] = []
        for rule in grammar.rules:
            if not rule[2]:
                self._offer(rule, ())

    def word_lengths(self) -> Iterator[int]:
        """The lengths of the non-empty words, in rising order."""
        done: defaultdict[int, list[tuple[int, Group]]] = defaultdict(list)
        while self._queue:
            stage = self._queue[0][0]
            while self._queue and self._queue[0][0] == stage:
                self._progress("listing words", stage, None)
                _, group = heappop(self._queue)
                symbol, size = group[0], sum(group[1])
                done[symbol].append((size, group))
                for rule in self._users[symbol]:
                    head, _, children = rule
                    if len(children) == 1:
                        self._offer(rule, (group,))
                        continue
                    room = self._up_to - self._around[head] - size
                    for side in (0, 1):
                        for other_size, other in done[children[1 - side]]:
                            if children[side] != symbol or other_size > room:
                                break
                            if side == 0 or other is not group:
                                self._offer(rule, (other, group) if side else (group, other))
            if (self.root, (stage,)) in self.recipes:
                yield stage

    def _offer(self, rule: NumberedRule, groups: tuple[Group, ...]) -> None:
        head, patterns, _ = rule
        lengths = []
        for pattern in patterns:
            length = 0
            for each in pattern:
                length += 1 if isinstance(each, str) else groups[each[0]][1][each[1]]
            lengths.append(length)
        stage = sum(lengths) + self._around[head]  # no shorter word holds such a tuple
        if stage > self._up_to:
            return
        self.count += 1
        _check_recipes(self.count)
        group = head, tuple(lengths)
        if group not in self.recipes:
            self._groups += 1 + len(lengths) // _COMPONENTS_FOR_A_GROUP
            if self._groups > MAX_GROUPS:
                cause = "the components of such long words can have too many lengths"
                raise InputError(f"{cause}; ask for shorter ones")
            self.recipes[group] = []
            heappush(self._queue, (stage, group))
        self.recipes[group].append((patterns, groups))

    def check_pace(self, length: int) -> None:
        """Refuse early a large table that is bound to be refused if it goes on growing."""
        if self.count > MAX_RECIPES // 20:
            _check_recipes(self.count * self._up_to / length)

    def ingredients(self, group: Group) -> list[Group]:
        """The groups that a group is made from."""
        return [part for _, parts in self.recipes[group] for part in parts]


def cheap_length(grammar: Numbered, least: int, most: int, progress: Progress) -> int:
    """A length in this range up to which the rules apply in few ways, or else the least."""
    length = least
    while length < most:
        table = LengthTable(grammar, longer := min(length + _STRIDE, most), progress)
        if any(table.count > _CHEAP_RECIPES for _ in table.word_lengths()):
            break
        length = longer
    return length


def _check_recipes(recipes: float) -> None:
    if recipes > MAX_RECIPES:
        raise InputError(
            f"the rules apply in over {MAX_RECIPES:,} ways to such long words; ask for shorter ones"
        )
