"""Trials of any length, to which the rules lead. They catch a set whose flaw is past its reach."""

from collections.abc import Sequence
from itertools import compress

from distlearn import Context, Grammar, Progress
from distlearn_proofs.certificates.contexts.constructions import quotient
from distlearn_proofs.checks.grammars.congruence.proving import ContextSearch
from distlearn_proofs.checks.grammars.congruence.samples import sample_words
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Member,
    Subject,
    Trial,
    strings_of,
)


class FarTrials:
    """Gives a trial that a set fails, if the samples have one. The grammar is trim."""

    def __init__(self, grammar: Grammar, strong: bool, progress: Progress) -> None:
        self._search, self._strong = ContextSearch(grammar, progress), strong

    def __call__(self, subject: Subject, members: Sequence[Member]) -> Trial | None:
        search = self._search
        with search.budget:
            derived = search.words(subject.nonterminal)
            if kernel := strings_of(members):
                context = search.rejecting(kernel, derived)
                return context and self._rejected(subject, [context], context)
            contexts = [each for each in members if isinstance(each, Context)]
            trial = self._rejected(subject, contexts, None)
            return trial or (self._intruder(subject, contexts) if self._strong else None)
        return None

    def _rejected(
        self, subject: Subject, contexts: Sequence[Context], rejecting: Context | None
    ) -> Trial | None:
        derived = self._search.words(subject.nonterminal)
        for context in contexts:
            if not all(fits := self._search.fit(map(context.wrap, derived))):
                return Trial(derived[fits.index(False)], derived=True, rejecting=rejecting)
        return None

    def _intruder(self, subject: Subject, contexts: Sequence[Context]) -> Trial | None:
        search = self._search
        for source in contexts:
            strings = sample_words(quotient(search.grammar, source, search.budget), search.progress)
            for context in contexts:
                strings = list(compress(strings, search.fit(map(context.wrap, strings))))
            if not all(derived := subject.words.accepts(strings, progress=search.progress)):
                return Trial(strings[derived.index(False)], derived=False)
        return None
