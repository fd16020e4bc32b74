"""The proof that linear equations on letter counts give a substitutable language.

If lur and lvr both solve an equation, then u and v add the same amount to its left side. So in any
context, either both solve it or neither does.
"""

from dataclasses import dataclass

from distlearn import LetterCounts
from distlearn.languages.conditions import Relation
from distlearn_proofs.certificates.obligation import Checker


@dataclass(frozen=True)
class Equations:
    """The certificate that adds nothing to the claim's conditions."""

    def to_data(self) -> dict[str, object]:
        """Only its kind."""
        return {"kind": "equations"}

    def explain(self) -> str:
        """The proof, for a person."""
        return (
            "Every condition is a linear equation. If l u r and l v r both solve one, u and v\n"
            "add the same amount to it. So in any context, both solve it or neither does."
        )

    def __str__(self) -> str:
        return "certificate: every condition is a linear equation"


def flaw(language: object) -> str | None:
    """None only if parts that share a whole context are congruent, whatever their ends."""
    if not isinstance(language, LetterCounts):
        return "the language is not given by letter counts"
    if any(each.relation is not Relation.EQUAL for each in language.conditions):
        return "a condition is not an equation"
    return None


CHECKER = Checker(
    lambda _: Equations(), lambda it, _: flaw(it.operand("language")), options=("k", "l", "empty")
)
