"""Comparing languages within a bound, and reporting the least word on which they differ."""

from collections.abc import Iterable, Sequence

from distlearn import DistlearnError, Language, Word, shortlex, show


class BrokenLawError(DistlearnError, AssertionError):
    """A learner broke `law` on `sample`, and `word` shows it, unless the fault is one of shape."""

    def __init__(self, law: str, sample: Sequence[Word], word: Word | None, fault: str) -> None:
        super().__init__(law, sample, word, fault)
        self.law = law
        self.sample = tuple(sample)
        self.word = word
        self.fault = fault

    @property
    def finding(self) -> str:
        """What is wrong, without the law and the sample."""
        return self.fault if self.word is None else f"the word {show(self.word)} {self.fault}"

    def __str__(self) -> str:
        sample = ", ".join(map(show, self.sample))
        return f"{self.law}: on the sample {{{sample}}}, {self.finding}"


def require_all(
    law: str, sample: Sequence[Word], words: Iterable[Word], language: Language, fault: str
) -> None:
    """Each of `words` is in `language`."""
    ordered = sorted(words, key=shortlex)
    for word, accepted in zip(ordered, language.accepts(ordered), strict=True):
        if not accepted:
            raise BrokenLawError(law, sample, word, fault)


def require_same(
    law: str, sample: Sequence[Word], found: Iterable[Word], expected: Iterable[Word]
) -> None:
    """The learner's words are the expected ones."""
    generated = set(found)
    if difference := generated.symmetric_difference(expected):
        word = min(difference, key=shortlex)
        fault = "is generated, and should not be" if word in generated else "is missing"
        raise BrokenLawError(law, sample, word, fault)
