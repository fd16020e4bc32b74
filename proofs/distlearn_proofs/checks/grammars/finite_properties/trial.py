"""A nonterminal to be described, and trials: facts that every describing set must respect."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from distlearn import Context, Grammar, Nonterminal, Word, show
from distlearn.context_free.characteristic import least_contexts, least_yields
from distlearn_proofs.certificates.contexts.constructions import words_of
from distlearn_proofs.verdicts.forms import Record

Member: TypeAlias = Word | Context
"""A kernel has strings as members, and a context set has contexts."""


@dataclass(frozen=True)
class Subject:
    """A useful nonterminal A, with a grammar for L(G,A), its least word and its least context."""

    nonterminal: Nonterminal
    words: Grammar
    least_word: Word
    least_context: Context

    def word(self, member: Member) -> Word:
        """A word that the language must have, if the member is to be in any describing set."""
        if isinstance(member, Context):
            return member.wrap(self.least_word)
        return self.least_context.wrap(member)


def subjects(grammar: Grammar) -> Iterator[Subject]:
    """The nonterminals of a trim grammar, by name."""
    yields = least_yields(grammar)
    contexts = least_contexts(grammar, yields)
    for each in sorted(grammar.nonterminals):
        yield Subject(each, words_of(grammar, each), yields[each], contexts[each])


def show_member(member: Member) -> str:
    """A string or a context, for a person."""
    return str(member) if isinstance(member, Context) else show(member)


def strings_of(members: Sequence[Member]) -> list[Word]:
    """The members of a kernel."""
    return [each for each in members if not isinstance(each, Context)]


def size(member: Member) -> int:
    """The number of tokens."""
    return len(member.wrap(())) if isinstance(member, Context) else len(member)


class Side(StrEnum):
    """What the describing sets hold."""

    STRINGS = "string"
    CONTEXTS = "context"


@dataclass(frozen=True)
class Trial(Record):
    """A string that the nonterminal derives or does not, and perhaps a context that rejects it.

    A set of contexts is tested on the string, and a kernel is tested on the context. If the string
    is not derived, the context is one that accepts every derived string.
    """

    string: Word
    derived: bool
    rejecting: Context | None = None

    @property
    def size(self) -> int:
        """The tokens of the string and the context together."""
        return len(self.string) + size(self.rejecting or ())

    def binds_all(self, side: Side) -> bool:
        """True if every member must fit, and false if some member must not."""
        return self.derived == (side is Side.CONTEXTS)

    def word(self, member: Member) -> Word:
        """The word that tests a member in this trial. The member fits if the language has it."""
        if isinstance(member, Context):
            return member.wrap(self.string)
        assert self.rejecting is not None
        return self.rejecting.wrap(member)

    def passes(self, grammar: Grammar, side: Side, members: Sequence[Member]) -> bool:
        """Try a set, by plain membership."""
        return all(grammar.accepts(map(self.word, members))) == self.binds_all(side)

    def is_true(self, grammar: Grammar, words: Grammar) -> bool:
        """Replay the trial's own memberships. `words` generates the nonterminal's strings."""
        rejected = self.rejecting is None or self.rejecting.wrap(self.string) not in grammar
        return rejected and (self.string in words) == self.derived

    def __str__(self) -> str:
        fact = f"{'derived:    ' if self.derived else 'not derived:'}  {show(self.string)}"
        if self.rejecting is None:
            return fact
        others = "" if self.derived else ", which accepts all that is derived"
        return f"{fact}, rejected by {self.rejecting}{others}"
