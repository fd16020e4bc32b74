"""The witness that a learner does not converge."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from distlearn import Word, show


class Fault(StrEnum):
    """How a hypothesis differs from the target."""

    MISSING_WORD = "missing-word"
    EXCESS_WORD = "excess-word"
    MISSING_PRIME = "missing-prime"
    EXCESS_PRIME = "excess-prime"


_TELLING = {
    Fault.MISSING_WORD: "the hypothesis rejects a word of the target",
    Fault.EXCESS_WORD: "the hypothesis accepts a word outside the target",
    Fault.MISSING_PRIME: "the learner misses a prime of the target, the class of",
    Fault.EXCESS_PRIME: "the learner has a prime that the target has not, the class of",
}


def indented(words: Iterable[Word]) -> list[str]:
    """One line for each word."""
    return [f"  {show(word)}" for word in words]


@dataclass(frozen=True)
class Failure:
    """From `sample` the learner gets `word` wrong, or the primality of its class."""

    sample: tuple[Word, ...]
    word: Word
    fault: Fault

    def to_data(self) -> dict[str, object]:
        """Words as lists of tokens."""
        sample = list(map(list, self.sample))
        return {"sample": sample, "word": list(self.word), "fault": self.fault.value}

    def __str__(self) -> str:
        heading = "from the sample" if self.sample else "from the empty sample"
        lines = [heading, *indented(self.sample), _TELLING[self.fault], *indented([self.word])]
        return "\n".join(lines)
