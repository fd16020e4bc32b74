"""A violation of substitutability by tuples, stubs or patterns, which a formalism must cut out."""

from typing import cast

from distlearn import LEARNERS, any_language
from distlearn.text.json_data import Json
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.witnesses.shapes import Witness
from distlearn_proofs.checks.substitutability.table.choosing import cutting_for
from distlearn_proofs.checks.substitutability.table.violation import PartViolation

_WIDTHS = ("dimension", "rank", "boundary")


class _Violation(Witness):
    u: str
    v: str
    shared: str
    separating: str
    examples: tuple[object, object, object, object]


def _flaw(claim: Obligation, saved: _Violation) -> str | None:
    kind, learner = any_language(claim.operand("language")).kind, claim.options["learner"]
    widths = {name: claim.number(name) for name in _WIDTHS if claim.options[name] is not None}
    if kind.noun == "word" and not widths and learner is None:
        return "the claim is about strings, and the witness about tuples"
    cutting, settings = cutting_for(
        kind, None if learner is None else LEARNERS[str(learner)], widths
    )
    examples = tuple(kind.from_data(cast(Json, each)) for each in saved.examples)
    witness = PartViolation(saved.u, saved.v, saved.shared, saved.separating, examples, kind)
    claim.facts.append(f"{saved.u} and {saved.v} in {saved.shared}, then in {saved.separating}:")
    if flaw := claim.misplaced("language", examples[:3], examples[3:]):
        return flaw
    claim.trust(f"the learners' cutting of {kind.noun}s into parts and contexts")
    is_cut = witness.is_cut_by(cutting(examples, settings))
    return None if is_cut else "the four examples are not two parts in two contexts"


VIOLATION = Checker(_Violation.read, _flaw, (*_WIDTHS, "learner"))
