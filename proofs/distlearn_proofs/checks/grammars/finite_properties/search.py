"""The least describing set: propose one, look for a trial that it fails, and propose again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from distlearn import Context, Grammar, Word, WordList
from distlearn_proofs.checks.grammars.finite_properties.enumerative import Listing
from distlearn_proofs.checks.grammars.finite_properties.symbolic import Solving
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Member,
    Side,
    Subject,
    Trial,
    size,
    strings_of,
)
from distlearn_proofs.running.window import word_lengths
from distlearn_proofs.verdicts.verdict import require_replay


@dataclass
class SetSearch:
    """The search for one nonterminal. Whatever the engine answers is replayed by parsing."""

    grammar: Grammar
    subject: Subject
    finder: Listing | Solving
    method: str
    up_to: int
    beyond: Callable[[Subject, Sequence[Member]], Trial | None] | None = None
    """Gives a trial of any length for a set that has passed all those within its reach."""
    trials: list[Trial] = field(default_factory=list)
    closing: list[Context] = field(default_factory=list)
    """Contexts of the kernel, which together reject each string that `stray` has ruled out."""
    _longest_trial: int = field(default=0, init=False)

    def least_set(self, side: Side, k: int, *, strong: bool) -> tuple[Member, ...] | None:
        """The least set that passes every trial: by longest member, then size, then members.

        A kernel is tested only for the weak property here. `stray` tests the rest.
        """
        for longest in range(self.up_to + 1):
            for count in range(1, k + 1):
                if count > max(1, sum(not each.binds_all(side) for each in self.trials)):
                    # A set needs at most one member for each trial in which some member must not
                    # fit.
                    break
                while members := self._candidate(side, longest, count):
                    trial = self._failed_trial(members, self.reach(members), strong)
                    if trial is not None:
                        self._longest_trial = max(self._longest_trial, trial.size)
                    elif self.beyond is None or not (trial := self.beyond(self.subject, members)):
                        return members
                    is_true = trial.is_true(self.grammar, self.subject.words)
                    fails = not trial.passes(self.grammar, side, members)
                    require_replay(is_true and fails, self.method, trial)
                    self.trials.append(trial)
        return None

    def reach(self, members: Sequence[Member]) -> int:
        """The length up to which a set is tested.

        It grows with the members and the trials. With a fixed length, the search would end at a
        wrong set whose first error is just longer, in any window. If the window holds the whole
        language, twice its longest word is enough to show any error.
        """
        sizes = [*map(size, members), self._longest_trial]
        if (longest := word_lengths(self.grammar).most) <= self.up_to:
            sizes.append(int(longest))
        return max(self.up_to, 2 * max(sizes))

    def stray(self, kernel: Sequence[Word]) -> Word | None:
        """The least string that is not derived, and that no context of the kernel rejects."""
        self.closing = contexts = [self.subject.least_context]
        while (
            string := self.finder.intruder(self.subject.words, contexts, self.up_to)
        ) is not None:
            alone, bound = WordList([string]).to_grammar(), self.reach([*kernel, string])
            if (found := self.finder.rejection(alone, (), kernel, bound + len(string))) is None:
                return string
            words = map(found[1].wrap, (string, *kernel))
            replays = self.grammar.accepts(words) == [False, *[True] * len(kernel)]
            require_replay(replays and found[1] not in contexts, self.method, found)
            contexts.append(found[1])
        return None

    def _candidate(self, side: Side, longest: int, count: int) -> tuple[Member, ...] | None:
        subject = self.subject
        members = self.finder.candidate(subject, side, self.trials, longest, count)
        if members is not None:
            fits = all(self.grammar.accepts(map(subject.word, members)))
            passes = all(each.passes(self.grammar, side, members) for each in self.trials)
            require_replay(fits and passes and len(members) <= count, self.method, members)
        return members

    def _failed_trial(self, members: Sequence[Member], reach: int, strong: bool) -> Trial | None:
        words, finder = self.subject.words, self.finder
        if contexts := [each for each in members if isinstance(each, Context)]:
            intruder = finder.intruder(words, contexts, reach) if strong else None
            # A rejected word is the lesser trial only if it is shorter than the intruder.
            bound = reach if intruder is None else len(intruder) - 1
            if (
                bound >= 0
                and (rejected := finder.rejected_word(words, contexts, bound)) is not None
            ):
                return Trial(rejected, derived=True)
            if strong:
                return None if intruder is None else Trial(intruder, derived=False)
            return self._outside_closure(words, contexts, reach)
        kernel = strings_of(members)
        if (found := finder.rejection(words, (), kernel, reach)) is not None:
            return Trial(found[0], derived=True, rejecting=found[1])
        if others := [each for each in kernel if each not in words]:
            return self._outside_closure(WordList(others).to_grammar(), (), reach)
        return None

    def _outside_closure(
        self, words: Grammar, contexts: Sequence[Context], reach: int
    ) -> Trial | None:
        """A rejection by a context that accepts every derived string that it was tried on."""
        accepted = [self.subject.least_word]
        while (found := self.finder.rejection(words, contexts, accepted, reach)) is not None:
            string, context = found
            bound = max(reach, 2 * size(context))
            if (
                rejected := self.finder.rejected_word(self.subject.words, [context], bound)
            ) is None:
                return Trial(string, derived=False, rejecting=context)
            is_true = Trial(rejected, True, context).is_true(self.grammar, self.subject.words)
            require_replay(is_true and rejected not in accepted, self.method, rejected)
            accepted.append(rejected)
        return None
