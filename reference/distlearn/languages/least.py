"""The least that each nonterminal derives, and the least that surrounds it (Knuth 1977).

Any formalism can use them: a rule is a head and its children, and a value is whatever sorts.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from heapq import heapify, heappop, heappush
from typing import Protocol, Self, TypeVar


class Ordered(Protocol):
    """A value that sorts."""

    def __lt__(self, other: Self, /) -> bool: ...


Head = TypeVar("Head", bound=Hashable)
Value = TypeVar("Value", bound=Ordered)


def least_below(
    rules: Sequence[tuple[Head, Sequence[Head]]], value: Callable[[int, list[Value]], Value]
) -> dict[Head, Value]:
    """For the nonterminals that derive anything, each after all that its least value rests on.

    `value` takes a rule's index and its children's values, and is no less than any of them.

    >>> least_below([("S", "AA"), ("A", ""), ("B", "B")], lambda _, sizes: 1 + sum(sizes))
    {'A': 1, 'S': 3}
    """
    missing = [len(children) for _, children in rules]
    uses = defaultdict(list)
    for index, (_, children) in enumerate(rules):
        for child in children:
            uses[child].append(index)
    heap = [(value(index, []), index) for index, count in enumerate(missing) if not count]
    heapify(heap)
    least: dict[Head, Value] = {}
    while heap:
        found, index = heappop(heap)
        if (head := rules[index][0]) not in least:
            least[head] = found
            for user in uses[head]:
                missing[user] -= 1
                if not missing[user] and rules[user][0] not in least:
                    heappush(heap, (value(user, [least[each] for each in rules[user][1]]), user))
    return least


def least_around(
    root: int, empty: Value, below: Callable[[int, Value], Iterable[tuple[Value, int]]]
) -> dict[int, Value]:
    """For the nonterminals that the root reaches. `below` gives each child after its value.

    >>> least_around(0, 0, lambda head, size: [(size + 2, 1)])
    {0: 0, 1: 2}
    """
    least: dict[int, Value] = {}
    heap = [(empty, root)]
    while heap:
        found, head = heappop(heap)
        if head not in least:
            least[head] = found
            for entry in below(head, found):
                if entry[1] not in least:
                    heappush(heap, entry)
    return least
