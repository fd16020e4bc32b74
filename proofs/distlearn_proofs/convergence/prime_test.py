"""The strong learner's prime test (Clark 2013, section 6) on a symbolic sample."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping

from distlearn.formalisms.formalism import Context, Formalism, Operation, Part, Result
from distlearn_proofs.solver.formula import Formula, Literal


def looks_prime(
    formula: Formula,
    formalism: Formalism[Part, Context, Operation, Result],
    name_of: Mapping[Part, Part],
    sample: Mapping[Part, Literal],
) -> dict[Part, Literal]:
    """For each class, whether the sample shows it, and shows it to lie within no product Y·Z.

    `name_of` gives the classes, of which a sample is taken to show those members that it has.
    With a member come all its pieces, so whether it is in Y·Z does not depend on the sample.
    """
    examples_with: defaultdict[Part, list[Literal]] = defaultdict(list)
    for example, given in sample.items():
        for _, part in formalism.cuts(example):
            examples_with[part].append(given)
    members: defaultdict[Part, list[tuple[Literal, Collection[Hashable]]]] = defaultdict(list)
    for part, examples in examples_with.items():
        formula.progress("encoding", len(members), None)
        products = dict.fromkeys(
            (operation, tuple(name_of[piece] for piece in pieces))
            for operation, pieces in formalism.decompositions(part)
            if pieces
        )
        members[name_of[part]].append((formula.any_of(examples), products))
    verdicts: dict[Part, Literal] = {}
    for name, own in members.items():
        formula.progress("encoding", len(verdicts), len(members))
        escapes = [
            formula.any_of(occurs for occurs, within in own if product not in within)
            for product in dict.fromkeys(each for _, within in own for each in within)
        ]
        verdicts[name] = formula.all_of([formula.any_of(occurs for occurs, _ in own), *escapes])
    return verdicts
