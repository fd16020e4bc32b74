"""The check that a grammar is NTS.

Enumeration lists the sentential forms, and reduces each in every way. Z3 has an unknown rule, whose
body fits an unknown context and whose head does not.
"""

from collections.abc import Sequence
from functools import partial
from typing import Unpack

from distlearn import Context, Grammar, Progress, Rule, trim
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import context_order
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry
from distlearn_proofs.checks.grammars.nts.critical_pairs import certify_nts
from distlearn_proofs.checks.grammars.nts.forms import encode, sentential_grammar
from distlearn_proofs.checks.grammars.nts.witness import FailedReduction, failed_reduction
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import too_small
from distlearn_proofs.running.window import Lengths, window_words
from distlearn_proofs.solver.formula import Formula
from distlearn_proofs.solver.membership import UnknownContext
from distlearn_proofs.solver.pieces import new_selection
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Outcome, Verdict


@claiming("nts")
def check_nts(
    grammar: Grammar, up_to: int | None = None, **options: Unpack[CheckOptions]
) -> Verdict[FailedReduction]:
    """Whether N ⇒* αβγ and M ⇒* β imply N ⇒* αMγ, for all useful N and M (Clark 2006).

    It is enough to let M → β be one rule. Both αβγ and αMγ have at most `up_to` symbols.

    >>> print(check_nts(Grammar.from_text("S -> a S b | a b | b"), 6))
    refuted (enumerate)
    derived:      S ⇒ 'a' 'b'
    derived:      S ⇒ 'b'
    not derived:  S ⇒* 'a' S
    """
    up_to = chosen_bound(up_to, grammar)
    require_grammar(grammar, "a check of NTS", up_to)
    grammar = trim(grammar)
    exactly, in_window = partial(_by_critical_pairs, grammar), partial(_in_window, grammar)
    return decide(exactly, in_window, up_to, options)


def _by_critical_pairs(
    grammar: Grammar, run: Run, progress: Progress
) -> Verdict[FailedReduction] | None:
    if (certificate := certify_nts(grammar, progress)) is None:
        return None
    return Verdict(Outcome.PROVED, method="critical pairs", certificate=certificate)


def _in_window(grammar: Grammar, run: Run) -> Verdict[FailedReduction]:
    forms = sentential_grammar(grammar)
    rules = sorted(grammar.rules, key=lambda rule: (rule.head, len(rule.body), encode(rule.body)))
    needed = max(1, min((len(rule.body) for rule in rules), default=0))
    reason = too_small(f"no rule fits in {run.up_to} symbols", run.up_to, needed)
    solve = partial(solve_for_failure, forms, rules, run.solver)
    return run.search(
        run.either_engine(forms, solve, partial(enumerate_for_failure, forms, rules)),
        # Reducing ε makes a form one symbol longer. The words of `forms` have one extra token,
        # which names the root, so their greatest length allows for that.
        sizes=Lengths(needed, forms.acyclic_form.longest_word),
        replay=lambda witness, bound: witness.refutes(grammar, bound),
        vacuity=lambda _: reason if run.up_to < needed else None,
    )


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


NTS = CheckEntry(
    summary="Is the grammar non-terminally separated?",
    details="Looks for a sentential form that is no longer derived once the body of a rule in it "
    "is replaced by the head. Both forms have at most N symbols. Critical pairs may give "
    "a proof.",
    examples=("grammar.cfg --up-to 9",),
    operands=(GRAMMAR,),
    function=check_nts,
)
