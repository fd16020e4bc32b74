"""Precision against an oracle, which can judge words but cannot give any."""

from dataclasses import replace
from functools import partial

from distlearn.analysis.evaluation.measures import Evaluation, Omitted, share
from distlearn.analysis.evaluation.windows import Effort
from distlearn.automata.automaton import Automaton
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rule_draws import SPARE_LENGTH, draw_by_rules
from distlearn.context_free.word_list import WordList
from distlearn.errors import InputError
from distlearn.languages.draws import held_draws
from distlearn.teachers.oracle import OracleLike, as_oracle, shown
from distlearn.teachers.wrappers import Batched, Cached
from distlearn.words.word import Word, shortlex

_BATCH = 256  # a program is slow, and progress shows between batches


def with_precision(
    result: Evaluation,
    hypothesis: object,
    oracle: OracleLike[Word],
    up_to: int | None,
    effort: Effort,
) -> Evaluation:
    """The evaluation, with the share of the hypothesis's draws that the oracle accepts."""
    if isinstance(hypothesis, Automaton | WordList):
        hypothesis = hypothesis.to_grammar()
    if not isinstance(hypothesis, Grammar):
        raise InputError("an oracle judges a context-free grammar, an automaton or a word list")
    if hypothesis.is_empty():
        return replace(result, precision=Omitted("the hypothesis has no words"))
    draw = partial(draw_by_rules, hypothesis, seed=effort.seed, up_to=up_to)
    drawn = held_draws(draw, effort.draws, len)
    asked = Cached(Batched(as_oracle(oracle), _BATCH, effort.progress))
    bound = f"{SPARE_LENGTH} tokens beyond the shortest" if up_to is None else f"length {up_to}"
    under = f"draws of the hypothesis's words by a uniform choice of rules, up to {bound}"
    precision = share(asked.accepts(drawn), under, effort.confidence)
    notes = [f"{len(asked.answers):,} of the draws are distinct"]
    if rejected := [word for word, answer in asked.answers.items() if not answer]:
        notes.append(
            f"the shortest that the oracle rejects is {shown(min(rejected, key=shortlex))}"
        )
    return replace(result, precision=precision, notes=(*result.notes, *notes))
