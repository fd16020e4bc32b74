"""The check that a grammar is context-deterministic (Shirakawa and Yokomori 1993)."""

from functools import partial
from typing import Unpack

from distlearn import Grammar, trim
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry
from distlearn_proofs.checks.grammars.finite_properties.intrusion import Intrusion
from distlearn_proofs.checks.grammars.finite_properties.intrusion_engines import (
    enumerate_for_intrusion,
    solve_for_intrusion,
)
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.running.lengths import Lengths, word_lengths
from distlearn_proofs.running.procedure import CheckOptions, Run, in_window_only
from distlearn_proofs.running.vacuity import unseen_rule
from distlearn_proofs.verdicts.verdict import Verdict


def check_context_deterministic(
    grammar: Grammar, up_to: int, **options: Unpack[CheckOptions]
) -> Verdict[Intrusion]:
    """Whether S ⇒* lAr and lwr ∈ L imply A ⇒* w, where lwr has at most `up_to` tokens.

    The witness has the shortest lwr; then the first A by name; then the least w and context.

    >>> print(check_context_deterministic(Grammar.from_text("S -> S S | a S b | ε"), 6))
    refuted (enumerate)
    S is derived in the context a □ b
      in the language:   a b a b
      not derived by S:  b a
    """
    require_grammar(grammar, "a check of context-determinism", up_to)
    return in_window_only(partial(_in_window, trim(grammar)), up_to, options)


def _in_window(grammar: Grammar, run: Run) -> Verdict[Intrusion]:
    solve = partial(solve_for_intrusion, grammar, run.solver)
    return run.search(
        run.either_engine(grammar, solve, partial(enumerate_for_intrusion, grammar)),
        sizes=Lengths(0, word_lengths(grammar).most),
        replay=lambda witness, bound: witness.refutes(grammar, bound),
        vacuity=lambda _: unseen_rule(grammar, run.up_to),
    )


CONTEXT_DETERMINISTIC = CheckEntry(
    summary="Does every context of a nonterminal describe it?",
    details="Looks for a derived form l A r, and a word l w r of at most N tokens such that A "
    "does not derive w.",
    examples=("grammar.cfg --up-to 9",),
    operands=(GRAMMAR,),
    function=check_context_deterministic,
)
