"""What the rules of every formalism share, and trimming.

A rule says that its head derives what its operation makes of the yields of its children. The
operation is a string with gaps, a tuple of patterns, a tree with holes or a plane graph with holes.
Nothing here looks inside it. `least`, `witnesses`, `tidying` and `enumeration` work on these rules.
"""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from distlearn.graphs import grouped, reachable

Head = TypeVar("Head", bound=Hashable)
Operation = TypeVar("Operation")
Yield = TypeVar("Yield")

AbstractRule: TypeAlias = tuple[Head, Operation, tuple[Head, ...]]
"""A head, an operation and the children."""
RulesOf: TypeAlias = dict[Head, list[AbstractRule[Head, Operation]]]


def rules_by_head(rules: Iterable[AbstractRule[Head, Operation]]) -> RulesOf[Head, Operation]:
    """Each nonterminal's own rules. One that has none gives an empty list."""
    own = defaultdict(list)
    for rule in rules:
        own[rule[0]].append(rule)
    return own


def rules_by_child(rules: Iterable[AbstractRule[Head, Operation]]) -> RulesOf[Head, Operation]:
    """The rules that use each nonterminal, each once."""
    return grouped((child, rule) for rule in rules for child in dict.fromkeys(rule[2]))


def productive(
    rules: Sequence[AbstractRule[Head, Operation]], given: Container[Head] = ()
) -> dict[Head, int]:
    """The nonterminals that derive something, if the `given` symbols do.

    Each has the index of the first rule of a shallowest derivation, and follows its children there.

    >>> productive([("S", "+", ("A", "A")), ("A", "a", ()), ("B", "-", ("B",))])
    {'A': 1, 'S': 0}
    """
    missing = [0] * len(rules)
    users = defaultdict(list)
    for index, rule in enumerate(rules):
        for child in rule[2]:
            if child not in given:
                missing[index] += 1
                users[child].append(index)
    found: dict[Head, int] = {}
    ready = [index for index, count in enumerate(missing) if not count]
    for index in ready:
        if (head := rules[index][0]) not in found:
            found[head] = index
            for user in users[head]:
                missing[user] -= 1
                if not missing[user]:
                    ready.append(user)
    return found


def trimmed(
    starts: Iterable[Head],
    rules: Sequence[AbstractRule[Head, Operation]],
    known_productive: Container[Head] | None = None,
) -> RulesOf[Head, Operation]:
    """The rules that some complete derivation from a start uses. Heads are in order of first use.

    >>> trimmed("S", [("S", "+", ("A", "B")), ("S", "s", ()), ("A", "a", ())])
    {'S': [('S', 's', ())]}
    """
    derives = (productive(rules) if known_productive is None else known_productive).__contains__
    own = rules_by_head([rule for rule in rules if all(map(derives, rule[2]))])
    heads = reachable(starts, lambda head: [child for rule in own[head] for child in rule[2]])
    return {head: own[head] for head in heads if own[head]}


def flattened(own: RulesOf[Head, Operation]) -> list[AbstractRule[Head, Operation]]:
    """The rules of each head in turn."""
    return [rule for rules in own.values() for rule in rules]
