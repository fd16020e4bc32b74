"""The check that no word has two parse trees."""

import math
from functools import partial
from typing import Unpack

from distlearn import Grammar, Progress, automaton_of
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry
from distlearn_proofs.checks.grammars.ambiguity.engines import (
    enumerate_for_ambiguity,
    solve_for_ambiguity,
)
from distlearn_proofs.checks.grammars.ambiguity.witness import Ambiguity
from distlearn_proofs.checks.numeric.counts import trees_by_length, weighted_form
from distlearn_proofs.running.descriptions import require_grammar, require_short_words
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import vacuity
from distlearn_proofs.running.window import Lengths, word_lengths
from distlearn_proofs.verdicts.verdict import Outcome, Verdict


def check_unambiguous(
    grammar: Grammar, up_to: int, **options: Unpack[CheckOptions]
) -> Verdict[Ambiguity]:
    """Whether each word of at most `up_to` tokens has one parse tree, over all start symbols.

    The witness is the least ambiguous word in shortlex order.

    >>> print(check_unambiguous(Grammar.from_text("S -> S S | a"), 9))
    refuted (enumerate)
    two trees for a a a
      (S (S a) (S (S a) (S a)))
      (S (S (S a) (S a)) (S a))
    """
    require_grammar(grammar, "a check of ambiguity", up_to)
    exactly, in_window = partial(_decide_finite, grammar), partial(_in_window, grammar)
    return decide(exactly, in_window, up_to, options, about=grammar)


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
    return Verdict(Outcome.PROVED, method="counting", reason=reason)


UNAMBIGUOUS = CheckEntry(
    summary="Does every word have just one parse tree?",
    details="Looks for a word of at most N tokens with two trees. A finite language is decided "
    "outright.",
    examples=("grammar.cfg --up-to 9",),
    operands=(GRAMMAR,),
    function=check_unambiguous,
)
