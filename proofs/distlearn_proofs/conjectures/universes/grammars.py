"""Every context-free grammar up to a size, modulo the names of its nonterminals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import ClassVar, NamedTuple, TypeAlias

from distlearn import Grammar, InputError, Progress, Rule, Symbol
from distlearn.languages.tidying import nth_name
from distlearn_proofs.conjectures.universes.universe import Universe, by_size, depth_first

MAX_SIZE = 16

_Body: TypeAlias = tuple[int, ...]
"""Nonterminals are 0, 1, …, of which 0 is the start. Terminals are …, -2, -1."""
Numbered: TypeAlias = tuple[tuple[int, int, _Body], ...]
"""The head, the body's length and the body of each rule, sorted."""


class _Draft(NamedTuple):
    rules: Numbered
    named: int
    """How many nonterminals have appeared."""
    room: int


@dataclass(frozen=True, kw_only=True)
class Grammars(Universe[Numbered]):
    """The grammars with one start symbol and no useless symbol, and the one with no rule.

    The size counts each rule's head and the symbols of its body. Without `empty_word`, no body
    is empty.

    >>> universe = Grammars("a", size=3)
    >>> [str(universe.language(each)) for each in universe.of_size(3)]
    ["S -> | 'a'", 'S -> | S', 'S -> A\\nA ->', "S -> 'a' 'a'"]
    """

    size: int = 8

    name: ClassVar[str] = "grammars"
    order: ClassVar[str] = "by the size of the grammar"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.size > MAX_SIZE:
            raise InputError(f"a universe has grammars of size at most {MAX_SIZE}")

    @property
    def bound(self) -> int:
        return self.size

    def language(self, member: Numbered) -> Grammar:
        symbol = self._symbols.__getitem__
        rules = [Rule(nth_name(head), tuple(map(symbol, body))) for head, _, body in member]
        return Grammar([nth_name(0)], rules)

    @cached_property
    def _symbols(self) -> Sequence[Symbol]:
        return [*map(nth_name, range(MAX_SIZE)), *self.tokens]

    def assignments(
        self, count: int, progress: Progress
    ) -> Iterator[tuple[int, tuple[Numbered, ...]]]:
        return by_size(self.of_size, self.size, count, progress)

    def of_size(self, size: int) -> Iterator[Numbered]:
        """Of a grammar's renamings, the least. In it, nonterminals first appear in order."""
        for rules, named, room in depth_first(_Draft((), 1, size), self._with_another_rule):
            if not room and (
                not rules or (_is_productive(rules, named) and _is_least(rules, named))
            ):
                yield rules

    def _with_another_rule(self, draft: _Draft) -> Iterator[_Draft]:
        rules, named, room = draft
        last = rules[-1] if rules else (-1, 0, ())
        for head in range(max(last[0], 0), min(last[0] + 2, named) if room else 0):
            least = last[1] if head == last[0] else 0 if self.empty_word else 1
            for length in range(least, room):
                left = room - 1 - length
                # Each later nonterminal needs room for a rule of its own.
                for body, more in self._bodies(length, named, head + 1 + left):
                    if (rule := (head, length, body)) > last:
                        yield _Draft((*rules, rule), more, left)

    def _bodies(self, length: int, named: int, most: int) -> Iterator[tuple[_Body, int]]:
        """Each body that names no more than `most` nonterminals in all, with that number."""
        if named > most:
            return
        if length == 0:
            yield (), named
            return
        for body, more in self._bodies(length - 1, named, most):
            for symbol in range(-len(self.tokens), more):
                yield (*body, symbol), more
            if more < most:
                yield (*body, more), more + 1

    def described(self, level: int) -> str:
        return f"grammars of size up to {level}"


def _is_productive(rules: Numbered, named: int) -> bool:
    barren = set(range(named))
    while found := {head for head, _, body in rules if head in barren and barren.isdisjoint(body)}:
        barren -= found
    return not barren


def _is_least(rules: Numbered, named: int) -> bool:
    for order in list(permutations(range(1, named)))[1:]:
        name = dict(enumerate(order, start=1)).get
        renamed = [(name(h, h), n, tuple(map(name, body, body))) for h, n, body in rules]
        if tuple(sorted(renamed)) < rules:
            return False
    return True
