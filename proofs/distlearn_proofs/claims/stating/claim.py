"""A statement, where it comes from, and what checking it should give."""

from collections.abc import Callable
from dataclasses import dataclass

from distlearn import InputError, Progress
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict


@dataclass(frozen=True)
class Check:
    """The check of a claim: `run` gives the verdict, and `text` says exactly what it looks at.

    The callback that `run` is given may raise an exception, to end the work.
    """

    text: str
    run: Callable[[Progress], Verdict[Evidence]]
    languages: frozenset[str] = frozenset()
    """The names of the catalogue's languages that it looks at, and the grammars written out."""


@dataclass(frozen=True)
class Claim:
    """A statement that can be checked. A false one names its corrected form."""

    name: str
    statement: str
    source: str
    check: Check
    expected: Outcome = Outcome.HOLDS
    correction: str | None = None
    gloss: str | None = None
    """What the witness shows, in one sentence. `$word` stands for its key `word`, and so on."""

    def __post_init__(self) -> None:
        if self.expected not in (Outcome.HOLDS, Outcome.PROVED, Outcome.REFUTED):
            raise InputError(f"a claim expects holds, proved or refuted, not {self.expected}")
        object.__setattr__(self, "expected", Outcome(self.expected))

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""
        return {
            "name": self.name,
            "statement": self.statement,
            "source": self.source,
            "check": self.check.text,
            "expected": self.expected.value,
            "correction": self.correction,
        }


def false(
    name: str, statement: str, source: str, check: Check, correction: str, gloss: str
) -> Claim:
    """A statement that its check should refute."""
    return Claim(name, statement, source, check, Outcome.REFUTED, correction, gloss)


@dataclass(frozen=True)
class Cited:
    """A statement that no bounded check reaches, and why."""

    statement: str
    source: str
    reason: str


@dataclass(frozen=True)
class Subject:
    """The statements about one topic."""

    name: str
    title: str
    claims: tuple[Claim, ...]
    cited: tuple[Cited, ...] = ()
