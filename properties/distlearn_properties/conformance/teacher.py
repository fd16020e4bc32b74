"""The answers that a query learner gets about the target."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, cast

from distlearn import InputError, Language, Progress, Token
from distlearn.languages.kind import Example
from distlearn.languages.of_examples import LanguageOf, any_language
from distlearn_properties.conformance.results import as_language_of
from distlearn_properties.conformance.windows import MembersUpTo, difference


@dataclass(frozen=True)
class Teacher(Generic[Example]):
    """Membership is exact. Equivalence is decided within the window."""

    target: Language | LanguageOf[Example]
    window: MembersUpTo
    progress: Progress
    answers_equivalence: bool

    @property
    def alphabet(self) -> tuple[Token, ...]:
        """The target's tokens, if it is a language of words."""
        return self.target.alphabet if isinstance(self.target, Language) else ()

    def member(self, word: Example) -> bool:
        """Whether the target has the word, tree or graph."""
        return self.accepts([word])[0]

    def accepts(self, words: Sequence[Example], /) -> list[bool]:
        """Membership for a batch. With this, a teacher serves as the `oracle` of our learners."""
        return any_language(self.target).accepts(words, progress=self.progress)

    def counterexample(self, hypothesis: Language | LanguageOf[Example]) -> Example | None:
        """A least example on which the hypothesis is wrong, or None."""
        if not self.answers_equivalence:
            raise InputError("this learner may ask membership queries only")
        found = as_language_of(any_language(self.target).kind, hypothesis)
        return cast("Example | None", difference(found, self.window, self.progress))
