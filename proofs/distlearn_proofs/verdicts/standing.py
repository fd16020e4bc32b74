"""What `verify` answers."""

import json
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from distlearn_proofs.verdicts.verdict import FORMAT_VERSION, Outcome


class Standing(StrEnum):
    """The evidence settles the claim, or it has a flaw, or there is none that can be checked."""

    VERIFIED = "verified"
    REJECTED = "rejected"
    UNVERIFIABLE = "unverifiable"


@dataclass(frozen=True)
class Verification:
    """True only if the verdict's certificate proves its claim, or its witness refutes it."""

    standing: Standing
    outcome: Outcome
    """What the saved verdict says."""
    _: KW_ONLY
    reason: str | None = None
    """Why it does not stand."""
    trusts: tuple[str, ...] = ()
    """What the answer rests on, besides the checker."""
    claim: Mapping[str, object] | None = field(default=None, repr=False, hash=False)
    lines: tuple[str, ...] = field(default=(), repr=False)
    """The claim and its operands, for a person."""
    explanation: str | None = field(default=None, repr=False)
    """The proof, or the facts of the witness, if it stands."""

    @property
    def stands(self) -> bool:
        """Whether it was verified."""
        return self.standing is Standing.VERIFIED

    def __bool__(self) -> bool:
        return self.stands

    @property
    def exit_code(self) -> int:
        """0 if verified, 1 if rejected, 3 if unverifiable. 2 is left for bad input."""
        return 0 if self else 1 if self.standing is Standing.REJECTED else 3

    def to_data(self) -> dict[str, object]:
        """Plain values, with the same keys whatever the standing."""
        return {
            "version": FORMAT_VERSION,
            "standing": self.standing.value,
            "saved_verdict": self.outcome.value,
            "reason": self.reason,
            "trusts": list(self.trusts),
            "claim": self.claim,
        }

    def to_json(self) -> str:
        """The answer as one line of versioned JSON."""
        return json.dumps(self.to_data())

    def explain(self) -> str:
        """The answer as it prints, and then the proof or the witness, if it stands."""
        if self.explanation is None:
            return str(self)
        lines = (f"  {_one_line(each)}".rstrip() for each in self.explanation.split("\n"))
        heading = "proof:" if self.outcome is Outcome.PROVED else "witness:"
        return "\n".join((str(self), heading, *lines))

    def __str__(self) -> str:
        truth = "true" if self.outcome is Outcome.PROVED else "false"
        headline = f"{self.standing}: {f'the claim is {truth}' if self else self.reason}"
        lines = (headline, *self.lines, *(f"trusts: {each}" for each in self.trusts))
        return "\n".join(map(_one_line, lines))


def _one_line(text: str) -> str:
    """Escape what cannot be seen, so that no text from the file passes for a line of ours."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
