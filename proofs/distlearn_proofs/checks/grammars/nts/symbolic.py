"""The Z3 engine: an unknown rule, whose body fits an unknown context and whose head does not."""

from collections.abc import Sequence

from distlearn import Grammar, Progress, Rule
from distlearn_proofs.certificates.sentential_forms import encode
from distlearn_proofs.checks.grammars.nts.witness import FailedReduction, failed_reduction
from distlearn_proofs.solver.encodings.selection import new_selection
from distlearn_proofs.solver.encodings.unknown_context import UnknownContext
from distlearn_proofs.solver.formula import Formula
from distlearn_proofs.solver.solver import Solver


def solve_for_failure(
    forms: Grammar, rules: Sequence[Rule], solver: Solver, bound: int, progress: Progress
) -> FailedReduction | None:
    """The first rule that fails to reduce a form of at most `bound` symbols, and least context."""
    rules = [rule for rule in rules if len(rule.body) <= bound]
    if not rules:
        return None
    formula = Formula(progress)
    rule = new_selection(formula, len(rules))
    context = UnknownContext(formula, forms.alphabet, bound, bound + 1)
    formula.require(context.left.length.at_least(1))  # the first token names the root
    body = rule.piece(forms.alphabet, [encode(each.body) for each in rules])
    head = rule.piece(forms.alphabet, [encode([each.head]) for each in rules])
    formula.require(context.accepts(forms, body))
    formula.require(-context.accepts(forms, head))
    order = [rule.literals, *context.order(formula)]
    meaning = f"sat means that NTS fails on sentential forms up to length {bound}"
    model = solver.least_model(formula, order, meaning)
    if model is None:
        return None
    return failed_reduction(forms, rules[rule.read(model)], context.read(model), progress)
