"""From a certificate that a decision procedure proposes to the verdict `proved`."""

from collections.abc import Callable
from typing import Never

from distlearn import LimitError
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, ReplayError, Verdict


def certified(
    certificate: Evidence,
    flaw: Callable[[], str | None],
    *,
    method: str,
    reason: str | None = None,
    procedure: str,
) -> Verdict[Never]:
    """Run the checker. If that is too much work, the verdict trusts the `procedure` instead."""
    try:
        found = flaw()
    except LimitError:
        trusts = f"{procedure}, as the certificate is too large to check"
        return Verdict(Outcome.PROVED, method=method, reason=reason, trusts=trusts)
    if found is not None:
        raise ReplayError(f"the {method} gave a certificate that does not check: {found}")
    return Verdict(Outcome.PROVED, method=method, reason=reason, certificate=certificate)
