"""Finding the rule to blame when a grammar derives an example that the oracle rejects."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import Name, NamedRule
from distlearn.graphs import reachable
from distlearn.strategies.primal_dual.evidence import Answers

Steps: TypeAlias = dict[
    tuple[Name[Part, Context], Part], tuple[NamedRule[Part, Context, Operation], tuple[Part, ...]]
]


def blame(
    evidence: Answers[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    example: Part,
) -> None:
    """Refute a rule in the derivation of an example that the oracle rejects.

    The walk goes down from the root. At each nonterminal X, it holds a context of Ctx(X) that
    rejects the part which X derives there.
    """
    steps = first_steps(evidence, rules, [(evidence.start, example)])
    below: tuple[Name[Part, Context], Part, Context] | None
    below = evidence.start, example, evidence.formalism.hole
    while below is not None:
        name, part, context = below
        below = _step_down(evidence, context, *steps[name, part])


def _step_down(
    evidence: Answers[Part, Context, Operation, Result],
    context: Context,
    rule: NamedRule[Part, Context, Operation],
    parts: tuple[Part, ...],
) -> tuple[Name[Part, Context], Part, Context] | None:
    """Find a child that should not derive its part. If there is none, refute this rule."""
    formalism, children = evidence.formalism, list(zip(rule.children, parts, strict=True))
    for child, part in children:
        for own in child.contexts:
            if not evidence.fits(own, part):
                return child, part, own
    # Replace each primal child's part by one of its generators, keeping the example rejected.
    current = list(parts)
    for index, (child, part) in enumerate(children):
        if child.parts:
            own = formalism.narrow(context, rule.shape, current[:index], current[index + 1 :])
            rejected = [each for each in child.parts if not evidence.fits(own, each)]
            if not rejected:
                return child, part, own
            current[index] = rejected[0]
    evidence.refute(rule, context, current)
    return None


def first_steps(
    evidence: Answers[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    goals: Iterable[tuple[Name[Part, Context], Part]],
) -> Steps[Part, Context, Operation]:
    """The top rule of one derivation, for each goal that has one and for each goal below it."""
    formalism, own, options = evidence.formalism, defaultdict(list), defaultdict(list)
    for index, rule in enumerate(rules):
        own[rule.head].append((index, rule))

    def below(goal: tuple[Name[Part, Context], Part]) -> Iterator[tuple[Name[Part, Context], Part]]:
        name, part = goal
        for index, rule in own[name]:
            found = list(formalism.matches(rule.shape, len(rule.children), part))
            evidence.spend(2 + 4 * len(found))
            for parts in found:
                options[part].append((index, rule, part, parts))
                yield from zip(rule.children, parts, strict=True)

    reachable(goals, below)
    steps: Steps[Part, Context, Operation] = {}
    # Parts of one size may derive one another, as when a rule only joins a tuple's strings.
    for _, alike in groupby(sorted(options, key=formalism.order), lambda p: formalism.order(p)[0]):
        offered = [each for part in alike for each in sorted(options[part], key=itemgetter(0))]
        before = None
        while before != len(steps):
            before = len(steps)
            for _, rule, part, parts in offered:
                if all(map(steps.__contains__, zip(rule.children, parts, strict=True))):
                    steps.setdefault((rule.head, part), (rule, parts))
    return steps
