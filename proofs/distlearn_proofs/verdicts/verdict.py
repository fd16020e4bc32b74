"""The answer of a check: what was established, how far, and on what evidence."""

import json
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Generic, NoReturn, Protocol, TypeVar, runtime_checkable

from distlearn import InputError
from distlearn.errors import ReplayError as ReplayError
from distlearn.text.json_data import load

FORMAT_VERSION = 1
_LENGTH = "length"
_UNSTATED = "the program that saved it, which did not say what its proof rests on"


class Outcome(StrEnum):
    """True at every length, true within a bound, false, or undecided."""

    PROVED = "proved"
    HOLDS = "holds"
    REFUTED = "refuted"
    UNKNOWN = "unknown"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InputError(f"an outcome is one of {', '.join(cls)}, not {value!r:.60}")


@runtime_checkable
class Evidence(Protocol):
    """A witness or a certificate. Its `str` is for a person."""

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""


@runtime_checkable
class Explained(Protocol):
    """Evidence that has more to say than its `str`."""

    def explain(self) -> str:
        """The argument, for a person."""


@dataclass(frozen=True)
class SavedEvidence:
    """A witness or a certificate as a file has it. Nothing has replayed it."""

    data: Mapping[str, object]

    def to_data(self) -> dict[str, object]:
        """The values that were read."""
        return dict(self.data)

    def __str__(self) -> str:
        return json.dumps(self.data, ensure_ascii=False)


Witness_co = TypeVar("Witness_co", bound=Evidence, covariant=True)


def validate_bound(bound: int) -> None:
    """Refuse anything but a length."""
    if type(bound) is not int or bound < 0:
        raise InputError(f"a bound is a whole number, 0 or more, not {bound!r:.60}")


@dataclass(frozen=True)
class Verdict(Generic[Witness_co]):
    """True only if the claim is proved or holds: a check that gave up never passes.

    >>> print(Verdict(Outcome.HOLDS, bound=12, method="z3"))
    holds up to length 12 (z3)
    >>> bool(Verdict(Outcome.UNKNOWN, bound=7, method="z3", reason="time ran out"))
    False
    """

    outcome: Outcome
    _: KW_ONLY
    method: str
    bound: int | None = None
    """The bound asked for or, if unknown, the largest one finished. A proof needs none."""
    witness: Witness_co | None = None
    certificate: Evidence | None = None
    reason: str | None = None
    measure: str = _LENGTH
    """What the bound limits: the "length" of words, or the "size" of other examples."""
    trusts: str | None = field(default=None, compare=False, repr=False)
    """What a proof rests on that no certificate shows, such as "Z3's unsat"."""
    claim: Evidence | None = field(default=None, compare=False, repr=False)
    """The check, its operands and its options, so that a saved verdict can be verified."""
    ran_out: bool = field(default=False, compare=False, repr=False)
    """Whether time ran out, for the whole check or for an exact method. It is not saved."""

    def __post_init__(self) -> None:
        outcome = Outcome(self.outcome)
        object.__setattr__(self, "outcome", outcome)
        if not (isinstance(self.method, str) and self.method):
            raise InputError("a verdict names its method")
        if self.bound is not None:
            validate_bound(self.bound)
        if outcome is Outcome.HOLDS and self.bound is None:
            raise InputError("a verdict that holds needs its bound")
        if outcome is Outcome.UNKNOWN and not self.reason:
            raise InputError("an unknown verdict needs its reason")
        if (outcome is Outcome.REFUTED) != (self.witness is not None):
            raise InputError("a refuted verdict has a witness, and no other verdict does")
        if outcome is not Outcome.PROVED and self.certificate is not None:
            raise InputError("only a proved verdict has a certificate")
        if outcome is Outcome.PROVED and self.certificate is None and not self.trusts:
            raise InputError("a proved verdict has a certificate, or says what it trusts")
        for evidence in (self.witness, self.certificate):
            if not (evidence is None or isinstance(evidence, Evidence)):
                raise InputError(f"a witness or certificate needs to_data(): {evidence!r}")

    @staticmethod
    def from_json(text: str) -> "Verdict[SavedEvidence]":
        """Read what `to_json` wrote, in this release or an earlier one. Other keys are ignored."""
        from distlearn_proofs.verdicts.shapes import SavedVerdict

        data = load(text)
        if not (isinstance(data, dict) and "verdict" in data):
            raise InputError('a saved verdict is an object with the key "verdict", as --json has')
        saved = SavedVerdict.decode(data, "verdict", FORMAT_VERSION)
        is_bare = saved.verdict == Outcome.PROVED and saved.certificate is None
        return Verdict(
            Outcome(saved.verdict),
            method=saved.method,
            bound=saved.bound,
            witness=None if saved.witness is None else SavedEvidence(saved.witness),
            certificate=None if saved.certificate is None else SavedEvidence(saved.certificate),
            reason=saved.reason,
            measure=saved.measure or _LENGTH,
            trusts=saved.trusts or (_UNSTATED if is_bare else None),
            claim=None if saved.claim is None else SavedEvidence(saved.claim),
        )

    def __bool__(self) -> bool:
        return self.outcome in (Outcome.PROVED, Outcome.HOLDS)

    @property
    def exit_code(self) -> int:
        """0 if proved or holds, 1 if refuted, 3 if unknown. 2 is left for bad input."""
        return 0 if self else 1 if self.outcome is Outcome.REFUTED else 3

    def to_data(self) -> dict[str, object]:
        """Plain values, with the same keys whatever the outcome."""
        return {
            "version": FORMAT_VERSION,
            "verdict": self.outcome.value,
            "bound": self.bound,
            "method": self.method,
            "witness": None if self.witness is None else self.witness.to_data(),
            "certificate": None if self.certificate is None else self.certificate.to_data(),
            "reason": self.reason,
            **({} if self.measure == _LENGTH else {"measure": self.measure}),
            **({} if self.trusts is None else {"trusts": self.trusts}),
            **({} if self.claim is None else {"claim": self.claim.to_data()}),
        }

    def to_json(self) -> str:
        """The verdict as one line of versioned JSON."""
        return json.dumps(self.to_data(), ensure_ascii=False)

    def explain(self) -> str:
        """The verdict as it prints, and then the argument for it and what that trusts."""
        evidence = self.certificate or self.witness
        lines = [str(self), evidence.explain() if isinstance(evidence, Explained) else ""]
        if self.trusts is not None and self.outcome is Outcome.PROVED:
            lines.append(f"trusts: {self.trusts}")
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        from distlearn.analysis.pictures.html import verdict_html

        return str(verdict_html(self.outcome.value, str(self)))

    def __str__(self) -> str:
        headline = self.outcome.value
        if self.outcome is Outcome.HOLDS:
            headline += f" up to {self.measure} {self.bound}"
        elif self.outcome is Outcome.UNKNOWN and self.bound is not None:
            headline += f" beyond {self.measure} {self.bound}"
        headline += f" ({self.method})" + (f": {self.reason}" if self.reason else "")
        evidence = (each for each in (self.witness, self.certificate) if each is not None)
        return "\n".join((headline, *map(str, evidence)))


def require_replay(replays: bool, method: str, witness: object) -> None:
    """Raise `ReplayError` unless plain code confirmed the witness, so that it is never reported."""
    if not replays:
        raise ReplayError(f"{method} gave a witness that does not replay: {witness!r}")
