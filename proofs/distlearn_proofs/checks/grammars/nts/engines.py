"""The two searches for a reduction that fails.

Enumeration lists the sentential forms, and reduces each in every way. Z3 has an unknown rule, whose
body fits an unknown context and whose head does not.
"""

from collections.abc import Sequence

from distlearn import Context, Grammar, Progress, Rule
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import context_order
from distlearn_proofs.certificates.nts import encode
from distlearn_proofs.checks.grammars.nts.witness import FailedReduction, failed_reduction
from distlearn_proofs.running.window import window_words
from distlearn_proofs.solver.formula import Formula
from distlearn_proofs.solver.membership import UnknownContext
from distlearn_proofs.solver.pieces import new_selection
from distlearn_proofs.solver.solver import Solver


def enumerate_for_failure(
    forms: Grammar, rules: Sequence[Rule], bound: int, progress: Progress
) -> FailedReduction | None:
    """The first rule that fails to reduce a form of at most `bound` symbols, and least context."""
    alphabet = Alphabet(forms.alphabet)
    claims = {alphabet.pack(word) for word in window_words(forms, bound + 1, progress)}
    for rule in rules:
        head, body = alphabet.pack(encode([rule.head])), alphabet.pack(encode(rule.body))
        failures = []
        for word in claims:
            progress("reducing forms", bound, None)
            start = 0  # the first token names the root
            while len(word) - len(body) <= bound and (start := word.find(body, start + 1)) >= 0:
                left, right = word[:start], word[start + len(body) :]
                if left + head + right not in claims:
                    failures.append(Context(alphabet.unpack(left), alphabet.unpack(right)))
        if failures:
            return failed_reduction(forms, rule, min(failures, key=context_order), progress)
    return None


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
