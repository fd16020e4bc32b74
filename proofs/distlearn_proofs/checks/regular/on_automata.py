"""The course of a check that an automaton decides, whether it is given, built or guessed."""

from collections.abc import Callable
from typing import TypeAlias

from distlearn import Grammar, Language, Progress
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.checks.regular.regularity.search import regularity
from distlearn_proofs.running.descriptions import small_automaton
from distlearn_proofs.running.giving_up import GIVING_UP
from distlearn_proofs.running.procedure import CheckOptions, Run, Witness, decide
from distlearn_proofs.running.vacuity import noting_lost_time
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

OnAutomaton: TypeAlias = Callable[[Acceptor, Run, Progress], Verdict[Witness]]
"""Proves or refutes a claim, given the language's minimal automaton."""

BY_AUTOMATON = "the minimal automaton and the test of its states"


def decide_on_automaton(
    language: Language,
    on_automaton: OnAutomaton[Witness],
    in_window: Callable[[Run], Verdict[Witness]],
    up_to: int,
    options: CheckOptions,
) -> Verdict[Witness]:
    """A self-embedding grammar gets its window first, and a guess only if that finds nothing."""
    embedding: list[Grammar] = []

    def exactly(run: Run, progress: Progress) -> Verdict[Witness] | None:
        if (minimal := small_automaton(language, progress)) is not None:
            return on_automaton(Acceptor(minimal), run, progress)
        if isinstance(language, Grammar):
            embedding.append(language)
        return None

    def in_window_and_beyond(run: Run) -> Verdict[Witness]:
        verdict, watch = in_window(run), run.watch()
        if embedding and verdict.outcome is not Outcome.REFUTED:
            try:
                if isinstance(found := regularity(embedding[0], watch), Acceptor):
                    return on_automaton(found, run, watch)
            except GIVING_UP as error:
                return noting_lost_time(verdict, error)
        return verdict

    return decide(exactly, in_window_and_beyond, up_to, options, about=language)
