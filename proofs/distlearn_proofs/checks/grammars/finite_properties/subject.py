"""A nonterminal to be described."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from distlearn import Context, Grammar, Nonterminal, Word, show
from distlearn.context_free.characteristic import least_contexts, least_yields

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


def words_of(grammar: Grammar, nonterminal: Nonterminal) -> Grammar:
    """A grammar for L(G,A)."""
    return Grammar([nonterminal], grammar.rules)


def subjects(grammar: Grammar) -> Iterator[Subject]:
    """The nonterminals of a trim grammar, by name."""
    yields = least_yields(grammar)
    contexts = least_contexts(grammar, yields)
    for each in sorted(grammar.nonterminals):
        yield Subject(each, words_of(grammar, each), yields[each], contexts[each])


def show_member(member: Member) -> str:
    """A string or a context, for a person."""
    return str(member) if isinstance(member, Context) else show(member)


def size(member: Member) -> int:
    """The number of tokens."""
    return len(member.wrap(())) if isinstance(member, Context) else len(member)
