"""The check that a grammar is NTS."""

from functools import partial
from typing import Unpack

from distlearn import Grammar, Progress, trim
from distlearn_proofs.certificates.nts import encode, sentential_grammar
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry
from distlearn_proofs.checks.grammars.nts.critical_pairs import certify_nts
from distlearn_proofs.checks.grammars.nts.engines import enumerate_for_failure, solve_for_failure
from distlearn_proofs.checks.grammars.nts.witness import FailedReduction
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import too_small
from distlearn_proofs.running.window import Lengths
from distlearn_proofs.verdicts.verdict import Outcome, Verdict


def check_nts(
    grammar: Grammar, up_to: int, **options: Unpack[CheckOptions]
) -> Verdict[FailedReduction]:
    """Whether N ⇒* αβγ and M ⇒* β imply N ⇒* αMγ, for all useful N and M (Clark 2006).

    It is enough to let M → β be one rule. Both αβγ and αMγ have at most `up_to` symbols.

    >>> print(check_nts(Grammar.from_text("S -> a S b | a b | b"), 6))
    refuted (enumerate)
    derived:      S ⇒ 'a' 'b'
    derived:      S ⇒ 'b'
    not derived:  S ⇒* 'a' S
    """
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


NTS = CheckEntry(
    summary="Is the grammar non-terminally separated?",
    details="Looks for a sentential form that is no longer derived once the body of a rule in it "
    "is replaced by the head. Both forms have at most N symbols. Critical pairs may give "
    "a proof.",
    examples=("grammar.cfg --up-to 9",),
    operands=(GRAMMAR,),
    function=check_nts,
)
