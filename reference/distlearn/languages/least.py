"""The least that each nonterminal derives, and the least that surrounds it (Knuth 1977)."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import Protocol, Self, TypeAlias, TypeVar

from distlearn.graphs import grouped
from distlearn.languages.rules import AbstractRule, Head, Operation, Yield, rules_by_head


class Ordered(Protocol):
    """A value that sorts."""

    def __lt__(self, other: Self, /) -> bool: ...


Value = TypeVar("Value", bound=Ordered)
SortKey: TypeAlias = tuple[int, Ordered]
"""A size, and then whatever breaks ties."""


def least_below(
    rules: Sequence[AbstractRule[Head, Operation]],
    value: Callable[[int, list[Value]], Value | None],
) -> dict[Head, Value]:
    """Each productive nonterminal's least value. It follows the children that the value rests on.

    `value` takes a rule's index and its children's values. It gives a value that is no less than
    any of them, or None to leave the rule out. Of two equal values, the earlier rule's is taken.
    """
    missing = [len(rule[2]) for rule in rules]
    users = grouped((child, index) for index, rule in enumerate(rules) for child in rule[2])
    least: dict[Head, Value] = {}
    heap: list[tuple[Value, int]] = []

    def offer(index: int) -> None:
        head, _, children = rules[index]
        if head not in least and (own := value(index, [least[c] for c in children])) is not None:
            heappush(heap, (own, index))

    for index, count in enumerate(missing):
        if not count:
            offer(index)
    while heap:
        found, index = heappop(heap)
        if (head := rules[index][0]) not in least:
            least[head] = found
            for user in users[head]:
                missing[user] -= 1
                if not missing[user]:
                    offer(user)
    return least


def least_around(
    roots: Iterable[tuple[Value, Head]],
    below: Callable[[Head, Value], Iterable[tuple[Value, Head]]],
) -> dict[Head, Value]:
    """The least value of each nonterminal that the roots reach, by Dijkstra's algorithm.

    `below` offers values for a head's children. Heads must sort, unless no two values are equal.

    >>> least_around([(0, "S")], lambda head, size: [(size + 2, "A")])
    {'S': 0, 'A': 2}
    """
    least: dict[Head, Value] = {}
    heap = list(roots)
    heapify(heap)
    while heap:
        found, head = heappop(heap)
        if head not in least:
            least[head] = found
            for entry in below(head, found):
                if entry[1] not in least:
                    heappush(heap, entry)
    return least


def least_sizes(
    rules: Sequence[AbstractRule[Head, Operation]], weight: Callable[[Operation], int]
) -> dict[Head, int]:
    """The size of each nonterminal's least yield. `weight` is what an operation adds to a size.

    >>> least_sizes([("S", "+", ("A", "A")), ("A", "a", ()), ("B", "-", ("B",))], len)
    {'A': 1, 'S': 3}
    """
    return least_below(rules, lambda index, sizes: weight(rules[index][1]) + sum(sizes))


def sizes_around(
    starts: Mapping[Head, int],
    rules: Iterable[AbstractRule[Head, Operation]],
    weight: Callable[[Operation], int],
    least: Mapping[Head, int],
) -> dict[Head, int]:
    """The size of each nonterminal's least context, given the starts'. All must be productive.

    >>> sizes_around({"S": 0}, [("S", "+", ("A", "A")), ("A", "a", ())], len, {"A": 1, "S": 3})
    {'S': 0, 'A': 2}
    """
    own = rules_by_head(rules)

    def below(head: Head, outside: int) -> Iterator[tuple[int, Head]]:
        for _, operation, children in own[head]:
            whole = outside + weight(operation) + sum(map(least.__getitem__, children))
            for child in children:
                yield whole - least[child], child

    return least_around([(size, start) for start, size in starts.items()], below)


def least_yields(
    rules: Sequence[AbstractRule[Head, Operation]],
    compose: Callable[[Operation, Sequence[Yield]], Yield],
    order: Callable[[Yield], SortKey],
    size: Callable[[Operation, Sequence[Yield]], int],
    largest: int,
) -> dict[Head, Yield]:
    """Each nonterminal's least yield, unless that is larger than `largest`.

    A few rules can double a yield beyond all memory. So `size` tells how large a composition is
    at least, before it is made.
    """
    smallest: dict[Head, int] = {}

    def value(
        index: int, below: list[tuple[SortKey, int, Yield]]
    ) -> tuple[SortKey, int, Yield] | None:
        head, operation, _ = rules[index]
        parts, bound = [each[2] for each in below], smallest.get(head, largest)
        if size(operation, parts) > bound:
            return None
        key = order(made := compose(operation, parts))
        smallest[head] = min(bound, key[0])
        return key, index, made

    return {head: made for head, (_, _, made) in least_below(rules, value).items()}
