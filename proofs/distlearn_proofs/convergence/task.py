"""A target and a learner of strings, as goals for the engines."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, TypeAlias

from distlearn import Grammar, InputError, Language, Progress, Settings, Word
from distlearn.formalisms.formalism import Part
from distlearn.formalisms.string_keys import StringGrouping
from distlearn.formalisms.strings import Strings
from distlearn.learners.learner import Hypothesis, Learner
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.work import UndecidedError
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.goal import Goal, Mistake, language_goal
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.window import window_words, word_lengths

# A limit on the words of one length, so that a short counterexample is not kept waiting.
_FEW_WORDS = 10_000

Finder: TypeAlias = Callable[[Goal[Part], Collection[Part], Progress], Mistake[Part] | None]
"""An engine: from a goal and a base sample to the least mistake."""


class AssumptionError(UndecidedError):
    """The encoding does not apply at this bound. A larger one may still show a failure."""


@dataclass(frozen=True)
class Task:
    """To find the target's language, by the substitutable strategy with some key."""

    target: Language
    learner: Learner[Hypothesis]
    settings: Settings
    grouping: StringGrouping
    is_wholly_encoded: ClassVar[bool] = True
    """Whether the encoding covers every step of the learner. If not, no search is a proof."""

    @cached_property
    def strings(self) -> Strings:
        """The formalism over the target's tokens."""
        return Strings(Alphabet(self.target.alphabet))

    @cached_property
    def grammar(self) -> Grammar | None:
        """The target's grammar, if it comes with one."""
        return grammar_of(self.target)

    def characteristic_sample(self) -> Sequence[Word]:
        """The learner's own, which needs a grammar."""
        if self.grammar is None:
            raise InputError(
                "only a grammar, an automaton or a word list has a characteristic "
                "sample of its own; give a sample"
            )
        return self.learner.sample_for(self.grammar, self.settings)

    def hypothesis(self, sample: Iterable[Word], progress: Progress) -> Hypothesis:
        """What the real learner builds."""
        return self.learner.build(set(sample), replace(self.settings, progress=progress))

    def last_bound(self, longest: int) -> float:
        """For a finite target: the longest word of any hypothesis, which the widest one has."""
        progress = self.settings.progress
        words = self.target.words(longest, max_words=_FEW_WORDS, progress=progress)
        return max(longest, word_lengths(self.hypothesis(words, progress)).most)

    def words_goal(self, bound: int, progress: Progress) -> Goal[Packed]:
        """The hypothesis agrees with the target on the words of at most `bound` tokens."""

        def listed(language: Language) -> Iterable[Packed]:
            return map(self.strings.alphabet.pack, window_words(language, bound, progress))

        def learned(sample: Sequence[Packed]) -> Iterable[Packed]:
            return listed(self.hypothesis(self.unpack(sample), progress))

        return language_goal(
            self.strings, self.grouping, listed(self.target), learned, listed, progress
        )

    def goals(self, bound: int, progress: Progress) -> list[Goal[Packed]]:
        """All that a characteristic sample must reach."""
        return [self.words_goal(bound, progress)]

    def least_failure(
        self, find: Finder[Packed], base: Collection[Word], bound: int, progress: Progress
    ) -> Failure | None:
        """Over the samples between `base` and the window."""
        goal = self.words_goal(bound, progress)
        mistake = find(goal, self.pack(base), progress)
        return mistake and self.failure(goal, mistake, Fault.MISSING_WORD, Fault.EXCESS_WORD)

    def replays(self, failure: Failure, progress: Progress) -> bool:
        """Run the real learner on the sample, and parse the word."""
        is_accepted = failure.word in self.hypothesis(failure.sample, progress)
        return failure.is_shown_by(failure.word in self.target, is_accepted)

    def failure(
        self, goal: Goal[Packed], mistake: Mistake[Packed], missing: Fault, excess: Fault
    ) -> Failure:
        """An engine's answer, in the user's tokens."""
        sample, item = mistake
        fault = missing if item in goal.expected else excess
        return Failure(self.unpack(sample), self.strings.alphabet.unpack(item), fault)

    def pack(self, words: Iterable[Word]) -> list[Packed]:
        """From words to the formalism's examples."""
        return list(map(self.strings.alphabet.pack, words))

    def unpack(self, examples: Iterable[Packed]) -> tuple[Word, ...]:
        """The reverse."""
        return tuple(map(self.strings.alphabet.unpack, examples))
