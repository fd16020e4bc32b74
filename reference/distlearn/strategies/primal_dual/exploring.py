"""Guesses at examples that the language has beyond the sample, to put to the oracle."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import permutations, product
from math import inf

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import NamedRule
from distlearn.strategies.primal_dual.blame import first_steps
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.strategies.primal_dual.material import Material, sort_of
from distlearn.strategies.primal_dual.probes import Prober
from distlearn.strategies.primal_dual.pumps import pumped, pumps_of

_MOST_NEIGHBOURS = 40
_MOST_LISTS = 200
_LARGEST_EXPLORED = 16  # the shapes of a string grow with the sixth power of its length


def respelt(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    most_terminals: float = inf,
) -> list[NamedRule[Part, Context, Operation]]:
    """The variants of the rules, with a terminal replaced, that the evidence allows."""
    prober = Prober(evidence.formalism, evidence.start, rules, seed=0)
    others = dict.fromkeys(
        rule._replace(shape=other)
        for rule in prober.rules
        if prober.terminals(rule) <= most_terminals
        for other in evidence.formalism.respellings(rule.shape)
    )
    known = set(rules)
    return [rule for rule in others if rule not in known and evidence.allows(rule)]


def ask_about_neighbours(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
) -> None:
    """Pump the least example of each rule, and ask about the least results that the rules lack."""
    formalism = evidence.formalism
    prober = Prober(formalism, evidence.start, rules, seed=0)
    least = sorted({prober.through(rule, 0) for rule in prober.rules}, key=formalism.order)
    neighbours = {
        pumped(formalism, pump)[0]
        for example in least[:_MOST_NEIGHBOURS]
        if formalism.order(example)[0] <= _LARGEST_EXPLORED // 2
        for pump in pumps_of(formalism, example)
    }
    lacking = evidence.lacking(rules, sorted(neighbours, key=formalism.order))
    evidence.ask(lacking[:_MOST_NEIGHBOURS])


def ask_about_lists(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    variants: Container[NamedRule[Part, Context, Operation]],
) -> None:
    """Look for lists: ask about an optional part twice over, with a terminal in between.

    Rules that are only `variants` of others are skipped, as they would repeat the queries.
    """
    formalism, parts = evidence.formalism, evidence.filters.parts
    empty = [part for part in parts if formalism.order(part)[0] == 0]
    joints = [
        (shape, list(map(formalism.sort_of_part, (part, *children))))
        for part in parts
        if formalism.order(part)[0] == 1
        for shape, children in formalism.shapes(part, 2)
        if all(child in empty for child in children)
    ]
    prober = Prober(formalism, evidence.start, rules, seed=0)
    guesses = set()
    for example in {prober.through(rule, 0) for rule in prober.rules if rule not in variants}:
        for context, item in formalism.cuts(example):
            sort = formalism.sort_of_part(item)
            without = (
                formalism.glue(context, e) for e in empty if formalism.sort_of_part(e) == sort
            )
            if item not in empty and any(map(evidence.answers.get, without)):
                fitting = (shape for shape, sorts in joints if sorts == [sort] * 3)
                guesses |= {
                    formalism.glue(context, formalism.compose(f, [item] * 2)) for f in fitting
                }
    evidence.ask(evidence.lacking(rules, sorted(guesses, key=formalism.order))[:_MOST_LISTS])


def wide_examples(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    example: Part,
) -> Iterator[list[Part]]:
    """Accepted examples that the rules lack, made by replacing rank + 1 phrases of this one."""
    formalism = evidence.formalism
    if formalism.order(example)[0] > _LARGEST_EXPLORED:
        return
    prober = Prober(formalism, evidence.start, rules, seed=0)
    larger = defaultdict(list)
    goals = [
        (name, part)
        for part in Material.of(formalism, [example]).parts
        for name in prober.least
        if sort_of(formalism, name) == formalism.sort_of_part(part)
    ]
    for name, part in first_steps(evidence, prober.rules, goals):
        if formalism.order(part)[0] and (others := prober.other_parts(name, part)):
            larger[part].append(others)
    guesses = []
    too_many = formalism.most_children(evidence.settings) + 1
    for shape, children in formalism.shapes(example, too_many):
        evidence.spend(max(5, len(children)))
        for fillers in product(*(larger.get(child, ()) for child in children)):
            guesses.append([formalism.compose(shape, each) for each in zip(*fillers, strict=True)])
    lacking = set(evidence.lacking(rules, [guess[-1] for guess in guesses]))
    yield from (guess for guess in guesses if guess[-1] in lacking and evidence.accepts_all(guess))


def swaps(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    naming: Sequence[Part],
) -> Iterator[tuple[Part, Material[Part, Context]]]:
    """Accepted examples that the rules lack, made by swapping two parts that share a context.

    Each comes with the two parts and the two contexts involved. A pair of parts is dropped as soon
    as the oracle rejects one swap.
    """
    formalism, contexts = evidence.formalism, defaultdict(list)
    for example in naming:
        for context, part in formalism.cuts(example):
            contexts[part].append(context)
    pairs: dict[tuple[Part, Part], Context] = {}
    for shared, parts in formalism.shared_contexts(naming):
        evidence.spend(10 * len(parts) ** 2)
        for old, new in permutations(parts, 2):
            if formalism.order(old)[0]:  # an empty part occurs everywhere, which says nothing
                pairs.setdefault((old, new), shared)
    guesses = [formalism.glue(context, new) for old, new in pairs for context in contexts[old]]
    lacking = set(evidence.lacking(rules, guesses))
    for old, new in sorted(pairs, key=lambda pair: tuple(map(formalism.order, pair))):
        for context in contexts[old]:
            if (guess := formalism.glue(context, new)) in lacking:
                if not evidence.ask([guess])[0]:
                    break
                yield guess, Material([old, new], [pairs[old, new], context])
