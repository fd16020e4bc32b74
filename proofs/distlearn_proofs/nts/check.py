"""The check that a grammar is NTS."""

from functools import partial

from distlearn import Grammar, Progress, trim
from distlearn.progress import silent
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.bounded.lengths import Lengths
from distlearn_proofs.bounded.window import validate_window
from distlearn_proofs.deciding.course import Question, decide, require_grammar
from distlearn_proofs.nts.critical_pairs import certify_nts
from distlearn_proofs.nts.enumerative import enumerate_for_failure
from distlearn_proofs.nts.forms import encode, sentential_grammar
from distlearn_proofs.nts.symbolic import solve_for_failure
from distlearn_proofs.nts.witness import FailedReduction
from distlearn_proofs.solver.solver import Queries
from distlearn_proofs.verdicts.verdict import Outcome, Verdict


def check_nts(
    grammar: Grammar,
    up_to: int,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[FailedReduction]:
    """Whether N ⇒* αβγ and M ⇒* β imply N ⇒* αMγ, for all useful N and M (Clark 2006).

    It is enough to let M → β be one rule. Both αβγ and αMγ have at most `up_to` symbols.

    >>> print(check_nts(Grammar.from_text("S -> a S b | a b | b"), 6))
    refuted (enumerate)
    derived:      S ⇒ 'a' 'b'
    derived:      S ⇒ 'b'
    not derived:  S ⇒* 'a' S
    """
    require_grammar(grammar, "a check of NTS")
    validate_window(grammar, up_to)
    grammar = trim(grammar)
    forms = sentential_grammar(grammar)
    rules = sorted(grammar.rules, key=lambda rule: (rule.head, len(rule.body), encode(rule.body)))
    needed = max(1, min((len(rule.body) for rule in rules), default=0))
    too_small = f"no rule fits in {up_to} symbols; the bound must be at least {needed}"

    def exactly(watch: Progress) -> Verdict[FailedReduction] | None:
        if (certificate := certify_nts(grammar, watch)) is None:
            return None
        return Verdict(Outcome.PROVED, method="critical pairs", certificate=certificate)

    question = Question[FailedReduction](
        listed=forms,
        # The root's token makes up for the one symbol that reducing ε adds.
        sizes=Lengths(needed, forms.acyclic_form.longest_word),
        exactly=exactly,
        solve=partial(solve_for_failure, forms, rules),
        enumerate=partial(enumerate_for_failure, forms, rules),
        replay=lambda witness, bound: witness.refutes(grammar, bound),
        vacuity=lambda *_: too_small if up_to < needed else None,
    )
    return decide(question, up_to, engine, timeout, progress, queries)
