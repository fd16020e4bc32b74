"""Running claims, and judging their verdicts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from distlearn import DistlearnError, Progress
from distlearn.progress import silent
from distlearn.work import deadline
from distlearn_proofs.claims.catalogue import find_claims
from distlearn_proofs.claims.gloss import glossed
from distlearn_proofs.claims.stating.claim import Claim
from distlearn_proofs.running.giving_up import gave_up, watching
from distlearn_proofs.verdicts.status import Status, status_of
from distlearn_proofs.verdicts.verdict import Evidence, Verdict


@dataclass(frozen=True)
class ClaimResult:
    """A claim and its verdict. True only if that is the expected one."""

    claim: Claim
    verdict: Verdict[Evidence]

    @property
    def status(self) -> Status:
        """Whether the verdict is the expected one."""
        return status_of(self.verdict.outcome, self.claim.expected)

    @property
    def gloss(self) -> str | None:
        """What the witness shows, for a false statement that was refuted."""
        gloss, witness = self.claim.gloss, self.verdict.witness
        return None if gloss is None or witness is None else glossed(gloss, witness)

    def __bool__(self) -> bool:
        return self.status is Status.PASSED

    def to_data(self) -> dict[str, object]:
        """The keys of the claim and of its verdict, and `status`."""
        return {**self.claim.to_data(), **self.verdict.to_data(), "status": self.status.value}


def check_claims(
    claims: Iterable[Claim | str] | str = (),
    *,
    timeout: float | None = None,
    progress: Progress = silent,
) -> Iterator[ClaimResult]:
    """Check those claims or subjects one by one, or else all. `timeout` applies to each.

    >>> [result] = check_claims("ancbn-positive-is-substitutable")
    >>> print(result.verdict.outcome, result.status, result.claim.correction)
    refuted passed ancbn-is-substitutable
    """
    chosen = find_claims(claims)
    deadline(timeout)  # refuses a bad one before any work

    def result(done: int, claim: Claim) -> ClaimResult:
        watch = watching(
            deadline(timeout), lambda *_: progress("checking claims", done, len(chosen))
        )
        try:
            watch("starting", 0, None)
            return ClaimResult(claim, claim.check.run(watch))
        except (DistlearnError, MemoryError) as error:  # one refusal must not hide the others
            return ClaimResult(claim, gave_up(error, "none"))

    return (result(done, claim) for done, claim in enumerate(chosen))
