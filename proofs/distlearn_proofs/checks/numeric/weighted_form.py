"""The acyclic form, with the number of a grammar's own derivations that each rule stands for."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from distlearn import Grammar, InputError
from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.context_free.binary_form import ROOT, BinaryForm
from distlearn.graphs import strong_components

Count: TypeAlias = int | float
"""A whole number, or `math.inf`."""

_MAX_BITS = 100_000  # each level of nested ε-rules can square a count


@dataclass(frozen=True)
class WeightedForm:
    """A binary rule of `form` stands for one step, unless its head is in `cyclic`."""

    form: AcyclicForm
    empty_trees: Count
    """The parse trees of ε."""
    units: dict[int, list[tuple[int, Count]]]
    """For each useful symbol, its unit children, each with the trees of the ε beside it."""
    cyclic: frozenset[int]
    """The useful symbols that derive themselves, so that their words have infinitely many trees."""


def total(counts: Iterable[Count]) -> Count:
    """A sum that never turns a long integer into a float."""
    terms = list(counts)
    return math.inf if math.inf in terms else sum(terms)


def times(one: Count, other: Count) -> Count:
    """The same for the product of two counts that are not zero."""
    return math.inf if math.inf in (one, other) else one * other


def weighted_form(grammar: Grammar, most: Count = math.inf) -> WeightedForm:
    """The grammar's form. Counts of ε's trees stop at `most`: 2 is enough to tell one from many."""
    binary, form = grammar.binary_form, grammar.acyclic_form
    empty = _empty_trees(binary, most)
    units: dict[int, list[tuple[int, Count]]] = {symbol: [] for symbol in form.shortest_context}
    for head, _, body in binary.steps:
        if (symbol := form.symbol_of.get(head)) in units:
            for place, kept in enumerate(body):
                weight = empty.get(body[1 - place], 0) if len(body) == 2 else 1
                if weight and kept in form.symbol_of:
                    units[symbol].append((form.symbol_of[kept], weight))
    cyclic = frozenset(head for head in units if any(child == head for child, _ in units[head]))
    proper = {head: [each for each in units[head] if each[0] != head] for head in units}
    return WeightedForm(form, empty.get(ROOT, 0), proper, cyclic)


def _empty_trees(binary: BinaryForm, most: Count) -> dict[int, Count]:
    nullable = binary.empty_steps.keys()
    bodies = {
        head: [step.body for step in binary.steps_of[head] if nullable >= set(step.body)]
        for head in nullable
    }
    children = {head: [child for body in bodies[head] for child in body] for head in nullable}
    trees: dict[int, Count] = {}
    for head, *others in strong_components(nullable, children.__getitem__):
        if others or head in children[head]:
            trees.update(dict.fromkeys([head, *others], most))
            continue
        factors = ([*map(trees.__getitem__, body), 1, 1] for body in bodies[head])
        trees[head] = found = min(most, total(times(*each[:2]) for each in factors))
        if isinstance(found, int) and found.bit_length() > _MAX_BITS:
            raise InputError(f"the ε-rules give a count of over {_MAX_BITS:,} binary digits")
    return trees
