"""Shrinking a positive counterexample, since learning from a small one takes far fewer queries."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import NamedRule
from distlearn.strategies.primal_dual.evidence import Answers
from distlearn.strategies.primal_dual.probes import Prober


def shrink(
    evidence: Answers[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    example: Part,
) -> Part:
    """The least variant of the example that the oracle accepts and the rules still lack.

    A variant is a part of the example, or the example with a part replaced by the least part of
    that sort or of some nonterminal. This is repeated until no variant is smaller.
    """
    while (smaller := _least_variant(evidence, rules, example)) is not None:
        example = smaller
    return example


def _least_variant(
    evidence: Answers[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    example: Part,
) -> Part | None:
    formalism, size = evidence.formalism, evidence.formalism.order(example)[0]
    contexts, parts = [], defaultdict(set)
    cost = 20 + size // 4
    for context, part in formalism.cuts(example):
        evidence.spend(cost)
        contexts.append(context)
        parts[formalism.sort_of_part(part)].add(part)
    fillers = {sort: {min(own, key=formalism.order)} for sort, own in parts.items()}
    for part in Prober(formalism, evidence.start, rules, seed=0).least.values():
        fillers.get(formalism.sort_of_part(part), set()).add(part)
    variants = {
        formalism.glue(c, p) for c in contexts for p in fillers[formalism.sort_of_context(c)]
    }
    variants |= parts[formalism.sort_of_context(formalism.hole)]
    ordered = sorted(variants, key=formalism.order)
    for smaller, group in groupby(ordered, key=lambda variant: formalism.order(variant)[0]):
        if smaller >= size:
            break
        unrefuted = [variant for variant in group if evidence.answers.get(variant, True)]
        for variant in evidence.lacking(rules, unrefuted):
            if evidence.ask([variant])[0]:
                return variant
    return None
