"""Rules over numbered nonterminals, and the clean-ups that every later form needs."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple, TypeAlias, TypeVar

from distlearn.graphs import strong_components
from distlearn.languages.least import least_sizes
from distlearn.languages.nonterminal import Starts
from distlearn.languages.rules import AbstractRule, flattened, trimmed
from distlearn.multiple.rules import MultipleRules, Patterns, Variable, identity

Key = TypeVar("Key", bound=Hashable)

NumberedRule: TypeAlias = AbstractRule[int, Patterns]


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


def count_tokens(patterns: Patterns) -> int:
    """The terminals that a rule adds."""
    return sum(isinstance(each, str) for pattern in patterns for each in pattern)


def fewest_tokens(rules: Sequence[NumberedRule]) -> dict[int, int]:
    """For each nonterminal that derives a tuple, the fewest terminals in a derivation of one."""
    return least_sizes(rules, cache(count_tokens))


def trim(grammar: Numbered) -> Numbered:
    """Only the rules that some word's derivation uses."""
    own = trimmed(*grammar)
    return Numbered([start for start in grammar.starts if start in own], flattened(own))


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
    """Each key of `same` is replaced by its value. Repeated rules go, and so does each A → A."""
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
