"""A grammar with numbered symbols and bodies of at most two, which has the same trees.

Unlike Chomsky normal form it keeps unit rules and ε-rules, so it is linear in size.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from distlearn.context_free.rules import Rule, Rules, Symbol
from distlearn.languages.nonterminal import Starts
from distlearn.languages.rules import productive


class Step(NamedTuple):
    """A rule over numbered symbols. `rule` is the original that it completes, if any."""

    head: int
    rule: Rule | None
    body: tuple[int, ...]


ROOT = 0
"""An added symbol with a unit step to each start symbol."""


@dataclass(frozen=True)
class BinaryForm:
    """The numbered symbols and the steps.

    Besides the symbols in `numbers`, there is the root and one symbol for each prefix of a long
    body.
    """

    size: int
    numbers: dict[Symbol, int]
    steps: list[Step]

    @cached_property
    def empty_steps(self) -> dict[int, Step]:
        """For each nullable symbol, the first step of a shallowest derivation of ε."""
        if all(step.body for step in self.steps):
            return {}
        return {head: self.steps[index] for head, index in productive(self.steps).items()}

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
    steps = [Step(ROOT, None, (numbers[start],)) for start in starts]
    prefixes: dict[tuple[int, int], int] = {}
    for rule in rules:
        children = tuple(map(number_of, rule.body))
        if len(children) > 2:
            prefix = children[0]
            for child in children[1:-1]:
                prefix = prefixes.setdefault((prefix, child), 1 + len(numbers) + len(prefixes))
            children = (prefix, children[-1])
        steps.append(Step(numbers[rule.head], rule, children))
    steps += [Step(prefix, None, pair) for pair, prefix in prefixes.items()]
    return BinaryForm(1 + len(numbers) + len(prefixes), numbers, steps)
