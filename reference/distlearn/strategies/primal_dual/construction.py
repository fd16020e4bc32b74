"""The grammar that the naming and the filtering examples define.

The primal and dual cases are those of Clark, Kanazawa, Kobele and Yoshinaka (2016, section 2.2).
The mixed case lets both kinds of nonterminal stand in one rule.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial, reduce
from itertools import product
from math import comb, prod
from operator import or_
from typing import Generic, TypeAlias

from distlearn.errors import LimitError
from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.galois import Polar, members
from distlearn.formalisms.shapes import Name, NamedRule, Shapes
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.strategies.primal_dual.material import Generators, Material, names, sort_of
from distlearn.teachers.oracle import Oracle

Sorts: TypeAlias = tuple[Hashable, ...]
"""The sort of a shape's result, and then of each child."""


@dataclass(frozen=True)
class Extent(Generic[Part, Context]):
    """Str(X) and Ctx(X): a nonterminal's generators, and the filters that fit all of them."""

    parts: tuple[Part, ...]
    contexts: tuple[Context, ...]


@dataclass(frozen=True)
class Construction(Generic[Part, Context, Operation]):
    """A hypothesis whose nonterminals are still sets of generators, and not yet symbols."""

    extents: dict[Name[Part, Context], Extent[Part, Context]]
    starts: list[Name[Part, Context]]
    rules: list[NamedRule[Part, Context, Operation]]


def build(
    formalism: Shapes[Part, Context, Operation, Result],
    oracle: Oracle[Part],
    most: Generators,
    naming: Collection[Part],
    filtering: Collection[Part],
    settings: Settings,
    *,
    merged: bool = True,
) -> Construction[Part, Context, Operation]:
    """Nonterminals and rule shapes from `naming`, less the rules that `filtering` refutes.

    With `merged`, nonterminals that have the same closure among the filters become one, named by
    the least generators.
    """
    material = Material.of(formalism, naming)
    count = sum(
        comb(available, size + 1)
        for available, sizes in zip(
            (len(material.parts), len(material.contexts)), most, strict=True
        )
        for size in range(min(sizes, available))
    )
    _check_count(count, "nonterminals", settings)
    named = names(formalism, material, most)
    extents = extents_of(formalism, oracle, named, Material.of(formalism, filtering), merged)
    example = formalism.sort_of_context(formalism.hole)
    starts = [
        name
        for name, extent in extents.items()
        if sort_of(formalism, name) == example
        and all(oracle.accepts([formalism.glue(formalism.hole, part) for part in extent.parts]))
    ]
    per_sort = Counter(sort_of(formalism, name) for name in extents)
    shapes = rule_shapes(formalism, material.parts, per_sort, settings)
    rules = valid_rules(formalism, oracle, extents, shapes, settings)
    return Construction(extents, starts, list(rules))


def extents_of(
    formalism: Shapes[Part, Context, Operation, Result],
    oracle: Oracle[Part],
    named: Iterable[Name[Part, Context]],
    filters: Material[Part, Context],
    merged: bool,
) -> dict[Name[Part, Context], Extent[Part, Context]]:
    """The extent of ⟦S⟧ is S with the contexts S▷ ∩ F. That of ⟦C⟧ is the parts C◁ ∩ K with C."""
    accepting = _accepting(formalism, oracle, filters.contexts)
    accepted = Polar[Context, Part](
        filters.parts,
        lambda context, parts: oracle.accepts([formalism.glue(context, part) for part in parts]),
    )
    parts_by_sort = _bit_sets(map(formalism.sort_of_part, filters.parts))
    contexts_by_sort = _bit_sets(map(formalism.sort_of_context, filters.contexts))
    extents, seen = {}, set()
    for name in named:
        sort = sort_of(formalism, name)
        if name.parts:
            closure = accepting.of(name.parts, contexts_by_sort[sort])
        else:
            closure = accepted.of(name.contexts, parts_by_sort[sort])
        if not merged or (bool(name.parts), sort, closure) not in seen:
            seen.add((bool(name.parts), sort, closure))
            extents[name] = Extent(
                name.parts or tuple(members(filters.parts, closure)),
                name.contexts or tuple(members(filters.contexts, closure)),
            )
    return extents


def rule_shapes(
    formalism: Shapes[Part, Context, Operation, Result],
    parts: Iterable[Part],
    per_sort: Counter[Hashable],
    settings: Settings,
) -> list[tuple[Operation, Sorts]]:
    """The shapes that compose one of the parts from at most `most_children` children.

    `per_sort` counts the nonterminals, so that too many rules are refused at once.
    """
    found: dict[tuple[Operation, Sorts], None] = {}
    every = (
        (shape, tuple(map(formalism.sort_of_part, (part, *children))))
        for part in parts
        for rank in range(formalism.most_children(settings) + 1)
        for shape, children in formalism.shapes(part, rank)
    )
    rules = 0
    for count, each in enumerate(every):
        _check_count(count, "occurrences of rule shapes", settings)
        if each not in found:
            found[each] = None
            rules += prod(map(per_sort.__getitem__, each[1]))
            _check_count(rules, "rules to test", settings)
    return list(found)


def valid_rules(
    formalism: Shapes[Part, Context, Operation, Result],
    oracle: Oracle[Part],
    extents: dict[Name[Part, Context], Extent[Part, Context]],
    shapes: list[tuple[Operation, Sorts]],
    settings: Settings,
) -> Iterator[NamedRule[Part, Context, Operation]]:
    """X₀ → f(X₁, …, Xₙ) exactly when Ctx(X₀) ⊙ f(Str(X₁), …, Str(Xₙ)) ⊆ L."""
    of_sort = defaultdict(list)
    for name in extents:
        of_sort[sort_of(formalism, name)].append(name)
    contexts = list(dict.fromkeys(each for extent in extents.values() for each in extent.contexts))
    bit = {context: 1 << position for position, context in enumerate(contexts)}
    needed = {name: sum(map(bit.__getitem__, extent.contexts)) for name, extent in extents.items()}
    accepting = _accepting(formalism, oracle, contexts)
    # One context of each head rules out most rules, which saves asking about the others.
    first = {name: bit[own.contexts[0]] if own.contexts else 0 for name, own in extents.items()}
    firsts = {sort: sum({first[name] for name in own}) for sort, own in of_sort.items()}
    for shape, (sort, *below) in counting(shapes, "testing rules", settings.progress, every=8):
        for children in product(*(of_sort[each] for each in below)):
            choices = [extents[child].parts for child in children]
            compose = partial(formalism.compose, shape)
            fit = accepting.of(map(compose, product(*choices)), firsts.get(sort, 0))
            heads = [head for head in of_sort[sort] if not first[head] & ~fit]
            among = reduce(or_, map(needed.__getitem__, heads), 0)
            fit = accepting.of(map(compose, product(*choices)), among)
            for head in heads:
                if not needed[head] & ~fit:
                    yield NamedRule(head, shape, children)


def _accepting(
    formalism: Shapes[Part, Context, Operation, Result],
    oracle: Oracle[Part],
    contexts: list[Context],
) -> Polar[Part, Context]:
    return Polar(
        contexts, lambda part, some: oracle.accepts([formalism.glue(each, part) for each in some])
    )


def _bit_sets(sorts: Iterable[Hashable]) -> defaultdict[Hashable, int]:
    positions: defaultdict[Hashable, int] = defaultdict(int)
    for position, sort in enumerate(sorts):
        positions[sort] |= 1 << position
    return positions


def _check_count(count: int, what: str, settings: Settings) -> None:
    if count > settings.max_rules:
        cause = f"the literal construction has at least {count:,} {what}"
        raise LimitError(cause, settings.max_rules, "max_rules")
