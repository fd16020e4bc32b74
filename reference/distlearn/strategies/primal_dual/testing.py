"""Putting a grammar's own examples to the oracle, to find over-generation."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Generic

from distlearn.errors import LimitError
from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import NamedRule
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.strategies.primal_dual.probes import Prober
from distlearn.teachers.report import Tested

_MOST_LISTED = 100  # without a bound, the window ends before it holds more examples than this
_LEAST_DRAWN = 100
_DEPTHS = (1, 2, 3)


@dataclass(frozen=True)
class Trial(Generic[Part]):
    """An example that the oracle rejects, or else how far the test went."""

    rejected: Part | None
    tested: Tested


def window(
    evidence: Evidence[Part, Context, Operation, Result], grammar: Result, longest: int
) -> tuple[int, list[Part]]:
    """A size, and all the grammar's examples up to it, or enough to hold a rejected one.

    `longest` is the sample's largest size.
    """
    formalism, settings = evidence.formalism, evidence.settings
    if settings.up_to is not None:
        examples = iter(formalism.examples(grammar, settings.up_to, settings))
        listed = list(islice(examples, _MOST_LISTED))
        # A grammar that is wrong can have far more examples than the language.
        if all(evidence.ask(listed)):
            listed += islice(examples, settings.max_queries + 1)
            if len(listed) > settings.max_queries:
                cause = f"testing up to {settings.up_to} needs {len(listed):,} queries or more"
                raise LimitError(cause, settings.max_queries, "max_queries")
        return settings.up_to, listed
    bound = 2 * longest + 8
    listed = list(islice(formalism.examples(grammar, bound, settings), _MOST_LISTED + 1))
    if len(listed) > _MOST_LISTED:
        bound = formalism.order(listed[-1])[0] - 1
    return bound, [each for each in listed if formalism.order(each)[0] <= bound]


def spot_checks(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    vetted: Container[NamedRule[Part, Context, Operation]],
) -> list[Part]:
    """A few examples through each new rule that has children, smallest first."""
    prober = Prober(evidence.formalism, evidence.start, rules, evidence.settings.seed)
    new = [rule for rule in prober.rules if rule.children and rule not in vetted]
    drawn = {prober.through(rule, depth) for rule in new for depth in 2 * _DEPTHS}
    return sorted(drawn, key=evidence.formalism.order)


def own_examples(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    longest: int,
) -> Trial[Part]:
    """Try the answers already paid for, then examples drawn through each rule, then a window."""
    formalism, seed = evidence.formalism, evidence.settings.seed
    if (rejected := evidence.first_wrongly_generated(rules)) is not None:
        return Trial(rejected, Tested())
    prober = Prober(formalism, evidence.start, rules, seed)
    plan = cycle([(rule, depth) for depth in _DEPTHS for rule in prober.rules])
    count = max(_LEAST_DRAWN, len(_DEPTHS) * len(prober.rules))
    drawn = sorted({prober.through(*each) for each in islice(plan, count)}, key=formalism.order)
    if (rejected := evidence.first_rejected(drawn)) is not None:
        return Trial(rejected, Tested())
    bound, listed = window(evidence, formalism.named_grammar([evidence.start], rules), longest)
    for example, answer in zip(listed, evidence.ask(listed), strict=True):
        if not answer:
            return Trial(example, Tested())
    sizes = [size for each in drawn if (size := formalism.order(each)[0]) > bound]
    return Trial(
        None,
        Tested(
            sound_up_to=bound, sampled=len(sizes), sampled_up_to=max(sizes, default=None), seed=seed
        ),
    )
