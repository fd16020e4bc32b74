"""What the verdict on one class says of another."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from distlearn import LanguageClass
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

Verdicts: TypeAlias = Mapping[LanguageClass, Verdict[Evidence]]

INCLUSION = "inclusion"


def carried(wanted: LanguageClass, checked: Verdicts) -> Verdict[Evidence] | None:
    """What exact verdicts imply. A proof holds for wider classes, and a refutation for narrower."""
    for other, verdict in checked.items():
        if verdict.outcome is Outcome.PROVED and other.is_within(wanted):
            trusts = f"the proof that it is {other}, and that this class includes that one"
            return Verdict(Outcome.PROVED, method=INCLUSION, reason=f"it is {other}", trusts=trusts)
        if verdict.outcome is Outcome.REFUTED and wanted.is_within(other):
            return replace(verdict, method=INCLUSION, reason=f"it is not {other}")
    return None


def widened(wanted: LanguageClass, checked: Verdicts, up_to: int) -> Verdict[Evidence] | None:
    """A pass in this window that carries over from an equal class, or a narrower one of its family.

    In one family, a violation of a wider class is also one of a narrower, with the same words.
    """
    for other, verdict in checked.items():
        is_akin = other.family is wanted.family or wanted.is_within(other)
        is_narrower = is_akin and other.is_within(wanted)
        if is_narrower and verdict.outcome is Outcome.HOLDS and verdict.bound == up_to:
            return verdict
    return None


def least(classes: list[LanguageClass]) -> list[LanguageClass]:
    """Those that have no smaller one among them. Of equal classes, the first is kept."""
    return [
        each
        for place, each in enumerate(classes)
        if not any(
            other.is_within(each) and (before < place or not each.is_within(other))
            for before, other in enumerate(classes)
        )
    ]
