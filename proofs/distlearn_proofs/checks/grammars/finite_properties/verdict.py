"""What a check of describing sets claims, and what it answers."""

from dataclasses import dataclass
from typing import NamedTuple

from distlearn import Grammar
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Side,
)
from distlearn_proofs.checks.grammars.finite_properties.witness import (
    Description,
    NoDescription,
    Stray,
)
from distlearn_proofs.verdicts.forms import DetailedVerdict
from distlearn_proofs.verdicts.verdict import Outcome


@dataclass(frozen=True, kw_only=True)
class DescriptionVerdict(DetailedVerdict[NoDescription | Stray]):
    """A verdict that, if it holds, has a description of each useful nonterminal."""

    descriptions: tuple[Description, ...] = ()
    no_short_description: NoDescription | None = None
    """Why no set of members within the bound will do, where a longer member still may."""

    def __str__(self) -> str:
        details = filter(None, (*self.descriptions, self.no_short_description))
        return "\n".join((super().__str__(), *map(str, details)))


class Claim(NamedTuple):
    grammar: Grammar
    side: Side
    k: int
    strong: bool

    def __str__(self) -> str:
        letters = "FKP" if self.side is Side.STRINGS else "FCP"
        return f"the {'strong' if self.strong else 'weak'} {self.k}-{letters}"


def refuted(
    witness: NoDescription | Stray, claim: Claim, method: str, up_to: int
) -> DescriptionVerdict:
    sets = "sets of any size and length"
    if isinstance(witness, NoDescription):
        sets = f"{claim.side}s of any length, as the language is finite"
    reason = f"{claim} fails for {witness.nonterminal}, with {sets}"
    return DescriptionVerdict(
        Outcome.REFUTED, method=method, bound=up_to, witness=witness, reason=reason
    )
