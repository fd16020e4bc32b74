"""Steps that make the grammar of any formalism easier to read, and keep its language."""

from collections.abc import Callable, Mapping, Sequence
from string import ascii_uppercase
from typing import TypeAlias

from distlearn.graphs import reachable
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.rules import (
    AbstractRule,
    Head,
    Operation,
    RulesOf,
    productive,
    rules_by_head,
)

Expand: TypeAlias = Callable[[AbstractRule[Head, Operation]], AbstractRule[Head, Operation]]
"""Substitutes rules for some of a rule's children."""

_NAMES = "S" + ascii_uppercase.replace("S", "")


def inlining(
    rules: Sequence[AbstractRule[Head, Operation]],
    expander: Callable[[Mapping[Head, AbstractRule[Head, Operation]]], Expand[Head, Operation]],
    is_worthwhile: Callable[[AbstractRule[Head, Operation]], bool],
) -> Expand[Head, Operation]:
    """The function that writes out each child that has only one rule, where that is worthwhile.

    `expander` is the formalism's substitution. It gets a table of definitions, which grows later.
    `is_worthwhile` sees a sole rule after its own children have been written out.
    """
    own = rules_by_head(rules)
    definitions: dict[Head, AbstractRule[Head, Operation]] = {}
    expand = expander(definitions)
    for head in productive(rules):  # children come first
        if len(own[head]) == 1 and is_worthwhile(rule := expand(own[head][0])):
            definitions[head] = rule
    return expand


def short_names(starts: Sequence[Head], own: RulesOf[Head, Operation]) -> dict[Head, Nonterminal]:
    """S, or S1, S2, …, for the starts, and A, B, … for what they reach, in order of first use.

    >>> names = short_names([7], {7: [(7, "+", (3, 7))], 3: [(3, "a", ())]})
    >>> [(head, name.name) for head, name in names.items()]
    [(7, 'S'), (3, 'A')]
    """
    heads = reachable(starts, lambda head: [child for rule in own[head] for child in rule[2]])
    names = [Nonterminal(f"S{at}" if starts[1:] else "S") for at in range(1, len(starts) + 1)]
    names += map(nth_name, range(1, len(heads) - len(starts) + 1))
    return dict(zip(heads, names, strict=True))


def nth_name(index: int) -> Nonterminal:
    """S, A, B, …, and numbered ones once the letters run out."""
    return Nonterminal(_NAMES[index] if index < len(_NAMES) else f"N{index}")
