"""The few graph walks that grammars and learners share. None of them recurses."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

Node = TypeVar("Node", bound=Hashable)
Item = TypeVar("Item")


def grouped(pairs: Iterable[tuple[Node, Item]]) -> defaultdict[Node, list[Item]]:
    """The items of each key, in order: adjacency lists, if the pairs are edges.

    >>> dict(grouped([(1, "a"), (2, "b"), (1, "c")]))
    {1: ['a', 'c'], 2: ['b']}
    """
    items = defaultdict(list)
    for key, item in pairs:
        items[key].append(item)
    return items


def reachable(roots: Iterable[Node], successors: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The nodes that the roots lead to, breadth first."""
    order = list(dict.fromkeys(roots))
    seen = set(order)
    for node in order:
        for successor in successors(node):
            if successor not in seen:
                seen.add(successor)
                order.append(successor)
    return order


def strong_components(
    roots: Iterable[Node], successors: Callable[[Node], Iterable[Node]]
) -> Iterator[list[Node]]:
    """The strongly connected components, each after all that it leads to (path-based search).

    >>> list(strong_components([1], {1: [2], 2: [1, 3], 3: []}.__getitem__))
    [[3], [1, 2]]
    """
    depth: dict[Node, int | None] = {}  # None once the node's component is out
    unassigned: list[Node] = []
    boundaries: list[int] = []
    path: list[tuple[int, Iterator[Node]]] = [(-1, iter(roots))]
    while path:
        own, remaining = path[-1]
        for node in remaining:
            if node not in depth:
                depth[node] = len(unassigned)
                boundaries.append(len(unassigned))
                path.append((len(unassigned), iter(successors(node))))
                unassigned.append(node)
                break
            if (open_depth := depth[node]) is not None:
                while boundaries[-1] > open_depth:
                    boundaries.pop()
        else:
            path.pop()
            if boundaries and boundaries[-1] == own:
                component = unassigned[boundaries.pop() :]
                del unassigned[own:]
                depth.update(dict.fromkeys(component))
                yield component


def components(groups: Iterable[Iterable[Node]]) -> list[list[Node]]:
    """The connected components of the graph in which each group is a clique.

    >>> components([[1, 2], [4, 5], [3, 2]])
    [[1, 2, 3], [4, 5]]
    """
    component_of: dict[Node, list[Node]] = {}
    for group in groups:
        joined: list[Node] = []
        for node in group:
            other = component_of.get(node)
            if other is None:
                component_of[node] = joined
                joined.append(node)
            elif other is not joined:
                # Moving the smaller into the larger moves no node more than log n times.
                if len(other) > len(joined):
                    joined, other = other, joined
                joined += other
                for member in other:
                    component_of[member] = joined
    return list({id(component): component for component in component_of.values()}.values())


def representative(merged_into: list[int], node: int) -> int:
    """The find of union-find, which halves the path. A root is merged into itself.

    >>> representative([0, 0, 1], 2)
    0
    """
    while (above := merged_into[node]) != node:
        merged_into[node] = merged_into[above]
        node = merged_into[above]
    return node


@dataclass(frozen=True)
class Classes(Generic[Node]):
    """A partition of nodes, each class named by its least member. Singletons are implicit."""

    members: dict[Node, list[Node]]
    """For each class of two or more, from its name to its sorted members."""
    name_of: dict[Node, Node]

    @classmethod
    def of(cls, blocks: Iterable[list[Node]], order: Callable[[Node], tuple[int, str]]) -> Self:
        """The partition that has these disjoint blocks."""
        ordered = (sorted(block, key=order) for block in blocks if len(block) > 1)
        members = {block[0]: block for block in ordered}
        return cls(members, {node: name for name, nodes in members.items() for node in nodes})
