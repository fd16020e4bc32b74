"""The describing sets that were found, and the two witnesses that there is none.

`NoDescription` speaks of a window. `Stray` shows that a nonterminal's strings are not closed, so
that no set at all describes them.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

from distlearn import Grammar, Nonterminal, Progress, Rule, Word, show, trim
from distlearn.context_free.normal_forms import fresh_nonterminals
from distlearn.progress import silent
from distlearn_proofs.certificates.contexts.constructions import words_of
from distlearn_proofs.checks.comparison.check import check_included
from distlearn_proofs.checks.grammars.finite_properties.enumerative import Listing
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Member,
    Side,
    Trial,
    show_member,
    subjects,
)
from distlearn_proofs.verdicts.forms import Record, plain
from distlearn_proofs.verdicts.verdict import Outcome

if TYPE_CHECKING:
    from distlearn_proofs.certificates.contexts.congruence import Congruence
    from distlearn_proofs.certificates.contexts.implication import Implication


@dataclass(frozen=True)
class Description(Record):
    """A kernel or a context set that passed every trial of at most `reach` tokens."""

    nonterminal: Nonterminal
    members: tuple[Member, ...]
    reach: int

    def __str__(self) -> str:
        return f"{self.nonterminal}: {{{', '.join(map(show_member, self.members))}}}"


@dataclass(frozen=True)
class NoDescription:
    """Each set of at most `k` members of at most `longest` tokens fails one of the trials.

    It says nothing of a set with a longer member, unless no word of the language is longer.
    """

    nonterminal: Nonterminal
    side: Side
    k: int
    longest: int
    anchor: Member
    """What any member must fit: the nonterminal's least word, or its least context."""
    trials: tuple[Trial, ...]

    def refutes(self, grammar: Grammar, progress: Progress = silent) -> bool:
        """Replay each trial, and list the candidates again. No solver is asked."""
        grammar = trim(grammar)
        subject = next((s for s in subjects(grammar) if s.nonterminal == self.nonterminal), None)
        if subject is None or not all(
            each.is_true(grammar, subject.words)
            and is_certain(each, grammar, subject.words, progress)
            for each in self.trials
        ):
            return False
        listing = Listing(grammar, progress)
        return listing.candidate(subject, self.side, self.trials, self.longest, self.k) is None

    def to_data(self) -> dict[str, object]:
        """The claim's limits, and the trials."""
        limits = {"members": self.side.value, "k": self.k, "longest": self.longest}
        facts = {"anchor": plain(self.anchor), "trials": plain(self.trials)}
        return {"nonterminal": self.nonterminal.name, **limits, **facts}

    def __str__(self) -> str:
        candidates = f"{self.side}s that fit {show_member(self.anchor)}"
        heading = f"each such set of {candidates} misjudges one of these"
        return "\n  ".join((heading, *map(str, self.trials)))


def is_certain(trial: Trial, grammar: Grammar, words: Grammar, progress: Progress) -> bool:
    """Whether the trial's claim that its context accepts every derived word, if any, is proved."""
    if trial.derived or trial.rejecting is None:
        return True
    top, (left, right) = next(fresh_nonterminals(grammar, "Top")), trial.rejecting
    wrapped = Grammar([top], [Rule(top, (*left, *words.starts, *right)), *words.rules])
    verdict = check_included(wrapped, grammar, 0, progress=progress)
    progress("proving an inclusion", 1, 1)  # a deadline that ended the proof must end the check
    return verdict.outcome is Outcome.PROVED


@dataclass(frozen=True)
class Stray:
    """A string that is not derived, but fits every context that some derived strings share."""

    nonterminal: Nonterminal
    string: Word
    derived: tuple[Word, ...]
    proof: "Implication | Congruence | None" = field(default=None, compare=False, repr=False)
    """That it fits those contexts. `refutes` looks for one if there is none."""

    @classmethod
    def of(cls, nonterminal: Nonterminal, string: Word, proof: "Implication | Congruence") -> Self:
        """The witness that a proof gives."""
        return cls(nonterminal, string, proof.premises, proof)

    def refutes(self, grammar: Grammar, progress: Progress = silent) -> bool:
        """Replay the derivations, and check the proof for contexts of every length."""
        from distlearn_proofs.certificates.contexts.description import Unclosed
        from distlearn_proofs.checks.grammars.finite_properties.strays import prove_stray

        if not (self.derived and all(words_of(grammar, self.nonterminal).accepts(self.derived))):
            return False
        proof = self.proof or prove_stray(trim(grammar), self.string, self.derived, progress)
        if proof is None or not set(proof.premises) <= set(self.derived):
            return False
        return Unclosed(self.nonterminal, self.string, proof).flaw(grammar, progress) is None

    def to_data(self) -> dict[str, object]:
        """The nonterminal's name, the strings, and the proof."""
        strings = {"string": plain(self.string), "derived": plain(self.derived)}
        own = {"kind": "stray", "nonterminal": self.nonterminal.name}
        return {**own, **strings, "proof": plain(self.proof)}

    def explain(self) -> str:
        """The witness, and why it holds for contexts of every length."""
        return f"{self}\n{self.proof.explain()}" if self.proof else str(self)

    def __str__(self) -> str:
        derived = ", ".join(map(show, self.derived))
        return (
            f"{self.nonterminal} derives {{{derived}}} and not {show(self.string)},"
            " which fits every context of that set"
        )
