"""A grammar with numbered symbols and bodies of at most two, which has the same trees.

Unlike Chomsky normal form it keeps unit rules and ε-rules, so it is linear in size.
"""

from collections import defaultdict, deque
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from distlearn.context_free.rules import Rule, Rules, Symbol
from distlearn.languages.nonterminal import Starts


class Step(NamedTuple):
    """A rule over numbered symbols. `rule` is the original that it completes, if any."""

    head: int
    body: tuple[int, ...]
    rule: Rule | None


ROOT = 0
"""An added symbol with a unit step to each start symbol."""


@dataclass(frozen=True)
class BinaryForm:
    """Numbers that are not in `numbers` are the root and the prefixes of long bodies."""

    size: int
    numbers: dict[Symbol, int]
    steps: list[Step]

    @cached_property
    def empty_steps(self) -> dict[int, Step]:
        """For each nullable symbol, the first step of a shallowest derivation of ε."""
        return first_steps(self.steps, given=set())

    @cached_property
    def empty_sizes(self) -> dict[int, int]:
        """The number of steps in each of those derivations."""
        sizes: dict[int, int] = {}
        for symbol, step in self.empty_steps.items():
            sizes[symbol] = 1 + sum(map(sizes.__getitem__, step.body))
        return sizes

    @cached_property
    def steps_of(self) -> list[list[Step]]:
        """The steps, by head."""
        grouped: list[list[Step]] = [[] for _ in range(self.size)]
        for step in self.steps:
            grouped[step.head].append(step)
        return grouped


def binary_form(starts: Starts, rules: Rules) -> BinaryForm:
    """Split long bodies from the left, sharing the prefixes that they have in common."""
    symbols: dict[Symbol, None] = dict.fromkeys(starts)
    for head, body in rules:
        symbols[head] = None
        for symbol in body:
            symbols[symbol] = None
    numbers = {symbol: number for number, symbol in enumerate(symbols, start=ROOT + 1)}
    number_of = numbers.__getitem__
    steps = [Step(ROOT, (numbers[start],), None) for start in starts]
    prefixes: dict[tuple[int, int], int] = {}
    for rule in rules:
        children = tuple(map(number_of, rule.body))
        if len(children) > 2:
            prefix = children[0]
            for child in children[1:-1]:
                prefix = prefixes.setdefault((prefix, child), 1 + len(numbers) + len(prefixes))
            children = (prefix, children[-1])
        steps.append(Step(numbers[rule.head], children, rule))
    steps += [Step(prefix, pair, None) for pair, prefix in prefixes.items()]
    return BinaryForm(1 + len(numbers) + len(prefixes), numbers, steps)


def first_steps(steps: list[Step], given: set[int]) -> dict[int, Step]:
    """The symbols that derive a string of `given` ones, each with the step that shows it first."""
    if not given and all(step.body for step in steps):
        return {}
    missing = [0] * len(steps)
    users = defaultdict(list)
    for index, step in enumerate(steps):
        for child in step.body:
            if child not in given:
                missing[index] += 1
                users[child].append(index)
    found: dict[int, Step] = {}
    ready = deque(step for step, count in zip(steps, missing, strict=True) if not count)
    while ready:
        step = ready.popleft()
        if step.head not in found:
            found[step.head] = step
            for index in users[step.head]:
                missing[index] -= 1
                if not missing[index]:
                    ready.append(steps[index])
    return found
