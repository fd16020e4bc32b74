"""What the search for a description asks of an engine. Each answer is the least there is."""

from collections.abc import Sequence
from typing import Protocol

from distlearn import Context, Grammar, Word
from distlearn_proofs.checks.grammars.finite_properties.subject import Member, Subject
from distlearn_proofs.checks.grammars.finite_properties.trial import Side, Trial


class Finder(Protocol):
    """Strings are in shortlex order, and contexts by length, left side and right side."""

    def candidate(
        self, subject: Subject, side: Side, trials: Sequence[Trial], longest: int, count: int
    ) -> tuple[Member, ...] | None:
        """`count` members of at most `longest` tokens that pass the trials, given no fewer do.

        Each string fits the subject's least context, and each context fits its least word.
        """

    def rejected_word(self, words: Grammar, contexts: Sequence[Context], bound: int) -> Word | None:
        """One of the words that some of the contexts rejects."""

    def intruder(self, words: Grammar, contexts: Sequence[Context], bound: int) -> Word | None:
        """A string that all of the contexts accept, and that is none of the words."""

    def rejection(
        self, words: Grammar, contexts: Sequence[Context], accepted: Sequence[Word], bound: int
    ) -> tuple[Word, Context] | None:
        """A string, and a context that rejects it but fits all that is `accepted`.

        The string is an intruder of the `contexts` or, with none, one of the words. The bound is
        on the two together. The least pair has the fewest tokens, and then the least string.
        """
