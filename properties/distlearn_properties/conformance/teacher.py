"""The answers that a query learner gets about the target."""

from collections.abc import Sequence
from dataclasses import dataclass

from distlearn import InputError, Language, Progress, Token, Word
from distlearn_properties.conformance.windows import Window, difference


@dataclass(frozen=True)
class Teacher:
    """Membership is exact. Equivalence is decided within the window."""

    target: Language
    window: Window
    progress: Progress
    answers_equivalence: bool

    @property
    def alphabet(self) -> tuple[Token, ...]:
        """The target's tokens."""
        return self.target.alphabet

    def member(self, word: Word) -> bool:
        """Whether the target has the word."""
        return self.accepts([word])[0]

    def accepts(self, words: Sequence[Word], /) -> list[bool]:
        """Membership for a batch. With this, a teacher serves as the `oracle` of our learners."""
        return self.target.accepts(words, progress=self.progress)

    def counterexample(self, hypothesis: Language) -> Word | None:
        """A shortest word on which the hypothesis is wrong, or None."""
        if not self.answers_equivalence:
            raise InputError("this learner may ask membership queries only")
        return difference(hypothesis, self.window, self.progress)
