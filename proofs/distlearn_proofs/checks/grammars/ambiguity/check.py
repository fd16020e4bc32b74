"""The check that no word has two parse trees."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Unpack

from distlearn import Grammar, Progress, automaton_of
from distlearn_proofs.certificates.ambiguity.trees import Ambiguity
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry
from distlearn_proofs.checks.grammars.ambiguity.engines import (
    enumerate_for_ambiguity,
    solve_for_ambiguity,
)
from distlearn_proofs.checks.numeric.counts import trees_by_length, weighted_form
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import require_grammar, require_short_words
from distlearn_proofs.running.engine import Engine
from distlearn_proofs.running.giving_up import GIVING_UP, is_late, why
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import noting, vacuity
from distlearn_proofs.running.window import Lengths, word_lengths
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, require_replay

_FIRST_STEPS, _LAST_STEPS = 2_000, 60_000
"""For the searches for two trees from the rules: before the slower proofs, and at the end."""


@claiming("unambiguous")
def check_unambiguous(
    grammar: Grammar, up_to: int | None = None, **options: Unpack[CheckOptions]
) -> Verdict[Ambiguity]:
    """Whether each word has one parse tree, over all start symbols.

    If a word of at most `up_to` tokens has two, the witness is the least in shortlex order. `auto`
    also looks for a proof, and for a longer witness.

    >>> print(check_unambiguous(Grammar.from_text("S -> S S | a"), 9))
    refuted (enumerate)
    two trees for a a a
      (S (S a) (S (S a) (S a)))
      (S (S (S a) (S a)) (S a))
    >>> print(check_unambiguous(Grammar.from_text("S -> a S b | c")))
    proved (LR)
    the grammar is LR(1): 6 states, and no conflict
    """
    up_to = chosen_bound(up_to, grammar)
    require_grammar(grammar, "a check of ambiguity", up_to)
    check = _Check(grammar)
    return decide(check.exactly, check.by_search, up_to, options, about=grammar)


@dataclass
class _Check:
    grammar: Grammar
    found: Ambiguity | None = None
    """A witness from the rules, which is kept until the window has failed to give the least."""

    def exactly(self, run: Run, progress: Progress) -> Verdict[Ambiguity] | None:
        from distlearn_proofs.checks.grammars.ambiguity import proving, refuting

        if (proved := proving.quick_proof(self.grammar, progress)) is None:
            self.found = refuting.find_ambiguity(self.grammar, _FIRST_STEPS, progress)
            if self.found is None:
                proved = proving.thorough_proof(self.grammar, progress)
        return proved or _decide_finite(self.grammar, run, progress)

    def by_search(self, run: Run) -> Verdict[Ambiguity]:
        verdict = _in_window(self.grammar, run)
        if run.engine is not Engine.AUTO or verdict.outcome in (Outcome.PROVED, Outcome.REFUTED):
            return verdict
        from distlearn_proofs.checks.grammars.ambiguity.refuting import find_ambiguity

        try:
            witness = self.found or find_ambiguity(self.grammar, _LAST_STEPS, run.watch())
        except GIVING_UP as error:
            note = f"longer words were not decided, as {why(error)}"
            return noting(verdict, note, ran_out=is_late(error)) if verdict else verdict
        if witness is None:
            return verdict
        bound = max(run.up_to, len(witness.word))
        require_replay(witness.refutes(self.grammar, bound), "derivations", witness)
        reason = "this counterexample was found from the rules, and may not be the shortest"
        return Verdict(
            Outcome.REFUTED, method="derivations", bound=bound, witness=witness, reason=reason
        )


def _in_window(grammar: Grammar, run: Run) -> Verdict[Ambiguity]:
    sizes = word_lengths(grammar)
    if grammar.acyclic_form.has_empty_word:
        sizes = Lengths(0, sizes.most, math.gcd(sizes.least, sizes.step))
    solve = partial(solve_for_ambiguity, grammar, run.solver)
    return run.search(
        run.either_engine(grammar, solve, partial(enumerate_for_ambiguity, grammar)),
        sizes=sizes,
        replay=lambda witness, bound: witness.refutes(grammar, bound),
        vacuity=lambda _: vacuity(grammar, run.up_to, run.keep_time),
    )


def _decide_finite(grammar: Grammar, run: Run, progress: Progress) -> Verdict[Ambiguity] | None:
    """Compare the trees of each length with the paths of the automaton, one for each word."""
    require_short_words(grammar)
    longest = grammar.acyclic_form.longest_word
    if longest == math.inf or (automaton := automaton_of(grammar, progress=progress)) is None:
        return None
    trees, words = (
        trees_by_length(weighted_form(each, most=2), progress)
        for each in (grammar, automaton.to_grammar())
    )
    for length in range(int(longest) + 1):
        if next(trees) != next(words):
            witness = enumerate_for_ambiguity(grammar, length, progress)
            assert witness is not None
            replays = witness.refutes(grammar, length)
            return run.refuted(witness, length, "counting", replays=replays)
    reason = "the language is finite, and has as many words as parse trees"
    trusts = "the grammar's minimal automaton, and the counts of its paths and of the trees"
    return Verdict(Outcome.PROVED, method="counting", reason=reason, trusts=trusts)


UNAMBIGUOUS = CheckEntry(
    summary="Does every word have just one parse tree?",
    details="Looks for a proof, and for a word with two trees: the least one if it has at most N "
    "tokens, and otherwise any.",
    examples=("grammar.cfg", "grammar.cfg --up-to 9"),
    operands=(GRAMMAR,),
    function=check_unambiguous,
)
