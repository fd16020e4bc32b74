"""Comparing languages within a bound, and reporting the least example on which they differ."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeAlias, cast

from distlearn import DistlearnError
from distlearn.languages.kind import Example, Kind
from distlearn.languages.of_examples import any_language
from distlearn.languages.word_kind import WORDS
from distlearn.progress import Progress, silent

AnyKind: TypeAlias = Kind[Hashable]
ANY_WORDS = cast(AnyKind, WORDS)


class BrokenLawError(DistlearnError, AssertionError, Generic[Example]):
    """A learner broke `law` on `sample`, and `word` shows it, unless the fault is one of shape.

    The sample is of `kind`, and the word is of `word_kind`: by default, what its languages hold.
    """

    def __init__(
        self,
        law: str,
        sample: Sequence[Example],
        word: Example | None,
        fault: str,
        kind: AnyKind = ANY_WORDS,
        word_kind: AnyKind | None = None,
    ) -> None:
        super().__init__(law, sample, word, fault)
        self.law = law
        self.sample = tuple(sample)
        self.word = word
        self.fault = fault
        self.kind = kind
        self.word_kind = word_kind or kind.language_kind

    @property
    def finding(self) -> str:
        """What is wrong, without the law and the sample."""
        if self.word is None:
            return self.fault
        return f"the {self.word_kind.noun} {self.word_kind.show(self.word)} {self.fault}"

    def __str__(self) -> str:
        sample = ", ".join(map(self.kind.show, self.sample))
        return f"{self.law}: on the sample {{{sample}}}, {self.finding}"


def lacking(
    language: object, words: Iterable[Hashable], progress: Progress = silent
) -> set[Hashable]:
    """Those of the words, trees or graphs that the language rejects."""
    asked = list(words)
    answers = any_language(language).accepts(asked, progress=progress)
    return {word for word, is_in in zip(asked, answers, strict=True) if not is_in}


def require_all(
    law: str,
    sample: Sequence[Hashable],
    words: Iterable[Hashable],
    language: object,
    fault: str,
    kind: AnyKind | None = None,
) -> None:
    """Each of `words` is in `language`. The sample is of `kind`, or else of the language's."""
    if missing := lacking(language, words):
        own = any_language(language).kind
        raise BrokenLawError(law, sample, min(missing, key=own.order), fault, kind or own)


def require_same(
    law: str,
    sample: Sequence[Hashable],
    found: Iterable[Hashable],
    expected: Iterable[Hashable],
    kind: AnyKind = ANY_WORDS,
) -> None:
    """The learner's words, trees or graphs are the expected ones. The sample is of `kind`."""
    generated = set(found)
    if difference := generated.symmetric_difference(expected):
        word = min(difference, key=kind.language_kind.order)
        fault = "is generated, and should not be" if word in generated else "is missing"
        raise BrokenLawError(law, sample, word, fault, kind)


def require_fit(law: str, sample: Sequence[Hashable], fits: Iterable[bool], kind: AnyKind) -> None:
    """A hypothesis agrees with each example, by the answers of `kind.fit`."""
    if unfit := [each for each, does in zip(sample, fits, strict=True) if not does]:
        fault = "is missing" if kind == kind.language_kind else "is contradicted"
        raise BrokenLawError(law, sample, min(unfit, key=kind.order), fault, kind, kind)
