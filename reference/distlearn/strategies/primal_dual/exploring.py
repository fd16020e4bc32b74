"""Guesses at what the language has beyond the sample, each worth a query."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import NamedRule
from distlearn.strategies.primal_dual.blame import first_steps
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.strategies.primal_dual.probes import Prober
from distlearn.strategies.primal_dual.pumps import pumped, pumps_of

_MOST_NEIGHBOURS = 40
_LARGEST_EXPLORED = 16  # the shapes of a string grow with the sixth power of its length


def respelt(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
) -> list[NamedRule[Part, Context, Operation]]:
    """Further rules, for terminals that the sample shows elsewhere but not in this place."""
    others = dict.fromkeys(
        NamedRule(head, other, children)
        for head, shape, children in rules
        for other in evidence.formalism.respellings(shape)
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


def wide_examples(
    evidence: Evidence[Part, Context, Operation, Result],
    rules: Sequence[NamedRule[Part, Context, Operation]],
    example: Part,
) -> Iterator[list[Part]]:
    """Accepted examples that the rules lack: this one, with rank + 1 phrases replaced at once."""
    formalism = evidence.formalism
    if formalism.order(example)[0] > _LARGEST_EXPLORED:
        return
    prober = Prober(formalism, evidence.start, rules, seed=0)
    larger = defaultdict(list)
    for name, part in first_steps(evidence, prober.rules, example):
        if formalism.order(part)[0] and (others := prober.larger_parts(name, part)):
            larger[part].append(others)
    guesses = []
    for shape, children in formalism.shapes(example, evidence.settings.rank + 1):
        evidence.spend(5)
        for others in product(*(larger.get(child, ()) for child in children)):
            guesses.append([formalism.compose(shape, each) for each in zip(*others, strict=True)])
    lacking = set(evidence.lacking(rules, [guess[-1] for guess in guesses]))
    yield from (guess for guess in guesses if guess[-1] in lacking and evidence.accepts_all(guess))
