"""Re-checking a saved verdict from its own JSON, with no search and no solver."""

from dataclasses import dataclass
from pkgutil import resolve_name

from distlearn import Progress
from distlearn.progress import silent
from distlearn_proofs.certificates.dispatch import PROOFS, WITNESSES
from distlearn_proofs.certificates.obligation import Checker
from distlearn_proofs.certificates.statements import STATEMENTS
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict


@dataclass(frozen=True)
class Verification:
    """True only if the verdict's evidence settles its claim."""

    stands: bool
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.stands


def verify(
    verdict: Verdict[Evidence] | str, *, timeout: float | None = None, progress: Progress = silent
) -> Verification:
    """Re-check the proof or the witness of a verdict, or of the JSON text of one."""
    from distlearn_proofs.certificates.reading import NotInTheFileError, read_claim

    saved = Verdict.from_json(verdict if isinstance(verdict, str) else verdict.to_json())
    evidence = saved.certificate or saved.witness
    if saved.claim is None or evidence is None:
        return Verification(False, "there is nothing to verify")
    try:
        claim = read_claim(saved.claim.to_data(), progress)
    except NotInTheFileError as error:
        return Verification(False, str(error))
    data = evidence.to_data()
    table = PROOFS if saved.outcome is Outcome.PROVED else WITNESSES
    if (place := table.get((claim.check, data.get("kind")))) is None:
        return Verification(False, "there is no checker for it")
    checker: Checker[object] = resolve_name(f"distlearn_proofs.{place}")
    for name, default in STATEMENTS[claim.check].defaults.items():
        if name not in checker.options and claim.options[name] != default:
            return Verification(False, f"the evidence does not cover the option {name}")
    flaw = checker.flaw(claim, checker.read(data))
    return Verification(flaw is None, flaw)
