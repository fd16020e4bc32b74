"""The answers that a query learner gets about the target."""

from dataclasses import dataclass

from distlearn import Language, Progress, Token, Word, shortlex
from distlearn_properties.conformance.windows import Window, words_against


@dataclass(frozen=True)
class Teacher:
    """Membership is exact. Equivalence is decided within the window."""

    target: Language
    window: Window
    progress: Progress

    @property
    def alphabet(self) -> tuple[Token, ...]:
        """The target's tokens."""
        return self.target.alphabet

    def member(self, word: Word) -> bool:
        """Whether the target has the word."""
        return self.target.accepts([word], progress=self.progress)[0]

    def counterexample(self, hypothesis: Language) -> Word | None:
        """A shortest word on which the hypothesis is wrong, or None."""
        words = words_against(hypothesis, self.window, self.progress)
        return min(self.window.words.symmetric_difference(words), key=shortlex, default=None)
