"""The witness that a learner does not converge."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, cast

from distlearn import Kind
from distlearn.languages.kind import Example
from distlearn.languages.word_kind import WORDS
from distlearn_proofs.verdicts.forms import example_data


class Fault(StrEnum):
    """How a hypothesis differs from the target."""

    MISSING_WORD = "missing-word"
    EXCESS_WORD = "excess-word"
    MISSING_PRIME = "missing-prime"
    EXCESS_PRIME = "excess-prime"
    UNSETTLED = "unsettled"
    """The word is the target's, and the strong learner's grammar changes when it is added."""


_TELLING = {
    Fault.MISSING_WORD: "the hypothesis rejects a {noun} of the target",
    Fault.EXCESS_WORD: "the hypothesis accepts a {noun} outside the target",
    Fault.MISSING_PRIME: "the learner misses a prime of the target, the class of",
    Fault.EXCESS_PRIME: "the learner has a prime that the target has not, the class of",
    Fault.UNSETTLED: "the learner has not settled: it builds another grammar when it is also given",
}


def indented(kind: Kind[Example], examples: Iterable[Example]) -> list[str]:
    """One line for each example."""
    return [f"  {kind.show(example)}" for example in examples]


@dataclass(frozen=True)
class Failure(Generic[Example]):
    """From `sample` the learner gets `word` wrong, or the primality of its class.

    Both hold examples of the learner's kind.
    """

    sample: tuple[Example, ...]
    word: Example
    fault: Fault
    kind: Kind[Example] = field(default=cast(Kind[Example], WORDS), repr=False)

    @property
    def size(self) -> int:
        """The size of the largest example."""
        return max(map(self.kind.size, (*self.sample, self.word)))

    def is_shown_by(self, in_target: bool, is_accepted: bool) -> bool:
        """Whether these answers about `word`, from the target and the hypothesis, are the fault."""
        return in_target != is_accepted and in_target == (self.fault is Fault.MISSING_WORD)

    def to_data(self) -> dict[str, object]:
        """Examples as JSON holds them."""
        *sample, word = (example_data(self.kind, each) for each in (*self.sample, self.word))
        return {"sample": sample, "word": word, "fault": self.fault.value}

    def __str__(self) -> str:
        heading = "from the sample" if self.sample else "from the empty sample"
        *sample, word = indented(self.kind, (*self.sample, self.word))
        return "\n".join([heading, *sample, _TELLING[self.fault].format(noun=self.kind.noun), word])
