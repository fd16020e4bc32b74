"""Rules over numbered nonterminals, and the clean-ups that every later form needs."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias, TypeVar

from distlearn.graphs import reachable, strong_components
from distlearn.languages.nonterminal import Starts
from distlearn.multiple.rules import MultipleRules, Patterns, Variable, identity

Key = TypeVar("Key", bound=Hashable)

NumberedRule: TypeAlias = tuple[int, Patterns, tuple[int, ...]]


class Numbered(NamedTuple):
    """A grammar whose nonterminals are numbers."""

    starts: list[int]
    rules: list[NumberedRule]


def numbering() -> defaultdict[Key, int]:
    """A table that gives each new key the next number."""
    return defaultdict(count().__next__)


def numbered(starts: Starts, rules: MultipleRules) -> Numbered:
    """The same grammar, numbered in order of appearance."""
    numbers: defaultdict[Hashable, int] = numbering()
    number = numbers.__getitem__
    return Numbered(
        list(map(number, starts)),
        [(number(head), patterns, tuple(map(number, kids))) for head, patterns, kids in rules],
    )


def first_unused(grammar: Numbered) -> int:
    """A number above every nonterminal's."""
    used = (max((head, *children)) for head, _, children in grammar.rules)
    return 1 + max((*grammar.starts, *used), default=-1)


def rules_by_head(rules: Iterable[NumberedRule]) -> defaultdict[int, list[NumberedRule]]:
    """Each nonterminal's own rules."""
    own = defaultdict(list)
    for rule in rules:
        own[rule[0]].append(rule)
    return own


def rules_by_child(rules: Iterable[NumberedRule]) -> defaultdict[int, list[NumberedRule]]:
    """The rules that use each nonterminal, each once."""
    users = defaultdict(list)
    for rule in rules:
        for child in dict.fromkeys(rule[2]):
            users[child].append(rule)
    return users


def count_tokens(patterns: Patterns) -> int:
    """The terminals that a rule adds."""
    return sum(isinstance(each, str) for pattern in patterns for each in pattern)


def fewest_tokens(rules: Sequence[NumberedRule]) -> dict[int, int]:
    """For each nonterminal that derives a tuple, the fewest terminals in a derivation of one."""
    tokens, users = cache(count_tokens), rules_by_child(rules)
    queue = [(tokens(patterns), head) for head, patterns, children in rules if not children]
    heapify(queue)
    fewest: dict[int, int] = {}
    while queue:
        total, symbol = heappop(queue)
        if symbol not in fewest:
            fewest[symbol] = total
            for head, patterns, children in users[symbol]:
                if head not in fewest and all(map(fewest.__contains__, children)):
                    heappush(queue, (tokens(patterns) + sum(fewest[c] for c in children), head))
    return fewest


def trim(grammar: Numbered) -> Numbered:
    """Only the rules that some word's derivation uses."""
    fertile = fewest_tokens(grammar.rules).__contains__
    own = rules_by_head(rule for rule in grammar.rules if all(map(fertile, rule[2])))
    starts = list(filter(fertile, grammar.starts))
    useful = reachable(starts, lambda head: (child for rule in own[head] for child in rule[2]))
    return Numbered(starts, [rule for head in useful for rule in own[head]])


def without_unit_cycles(grammar: Numbered) -> Numbered:
    """Nonterminals that hand each other their tuples unchanged become one."""
    dimensions = {head: len(patterns) for head, patterns, _ in grammar.rules}
    unit = {dimension: identity(dimension) for dimension in set(dimensions.values())}
    below = defaultdict(list)
    for head, patterns, children in grammar.rules:
        if len(children) == 1 and patterns == unit.get(dimensions.get(children[0], 0)):
            below[head].append(children[0])
    cycles = strong_components(list(below), below.__getitem__)
    return identified(grammar, {each: cycle[0] for cycle in cycles for each in cycle[1:]})


def identified(grammar: Numbered, same: Mapping[int, int]) -> Numbered:
    """Each key of `same` is replaced by its value. Repeated and idle rules go."""
    get, unit = same.get, cache(identity)
    rules = dict.fromkeys(
        (get(head, head), patterns, tuple(map(get, children, children)))
        for head, patterns, children in grammar.rules
    )
    return Numbered(
        list(dict.fromkeys(map(get, grammar.starts, grammar.starts))),
        [rule for rule in rules if rule[2] != rule[:1] or rule[1] != unit(len(rule[1]))],
    )


def renamed(patterns: Patterns, names: Mapping[Variable, Sequence[str | Variable]]) -> Patterns:
    """Each variable is replaced by the symbols that `names` gives it."""
    return tuple(
        tuple(new for old in pattern for new in ((old,) if isinstance(old, str) else names[old]))
        for pattern in patterns
    )
