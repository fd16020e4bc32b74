"""The witness that a nonterminal's strings are not closed, so that no set describes them."""

from collections.abc import Sequence
from dataclasses import dataclass

from distlearn import Automaton, Grammar, Nonterminal, Progress, Word, show
from distlearn.progress import silent
from distlearn_proofs.checks.grammars.congruence.check import check_congruent
from distlearn_proofs.checks.grammars.finite_properties.subject import words_of
from distlearn_proofs.running.descriptions import small_automaton
from distlearn_proofs.verdicts.forms import Record
from distlearn_proofs.verdicts.verdict import Outcome


@dataclass(frozen=True)
class Stray(Record):
    """A string that is not derived, but fits every context that some derived strings share."""

    nonterminal: Nonterminal
    string: Word
    derived: tuple[Word, ...]

    def refutes(self, grammar: Grammar, progress: Progress = silent) -> bool:
        """Replay the derivations, and prove the claim for contexts of every length."""
        words = words_of(grammar, self.nonterminal)
        if self.string in words or not (self.derived and all(words.accepts(self.derived))):
            return False
        if (automaton := small_automaton(grammar, progress)) is not None:
            return _fits_shared_contexts(automaton, self.string, self.derived, progress)
        return any(
            check_congruent(grammar, self.string, each, 0, progress=progress).outcome
            is Outcome.PROVED
            for each in self.derived
        )

    def __str__(self) -> str:
        derived = ", ".join(map(show, self.derived))
        return (
            f"{self.nonterminal} derives {{{derived}}} and not {show(self.string)},"
            " which fits every context of that set"
        )


def _fits_shared_contexts(
    automaton: Automaton, string: Word, others: Sequence[Word], progress: Progress
) -> bool:
    """Whether every context that accepts all the `others` accepts the string too.

    From each state, it reads the strings and then every right side. None is the dead state.
    """

    def read(word: Word, state: int | None) -> int | None:
        return None if state is None else automaton.run(word, state)

    waiting = [
        (read(string, state), frozenset(read(each, state) for each in others))
        for state in range(len(automaton.moves))
    ]
    seen = set()
    while waiting:
        own, shared = pair = waiting.pop()
        if None in shared or pair in seen:
            continue
        seen.add(pair)
        progress("comparing contexts", len(seen), None)
        if own not in automaton.accepting and shared <= automaton.accepting:
            return False
        for token in automaton.alphabet:
            waiting.append((read((token,), own), frozenset(read((token,), q) for q in shared)))
    return True
