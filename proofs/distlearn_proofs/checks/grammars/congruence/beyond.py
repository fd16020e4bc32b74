"""The procedure for a check whose search for a proof may come upon a witness of any length."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from distlearn import Progress
from distlearn_proofs.running.procedure import CheckOptions, Run, Witness, decide
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, require_replay

METHOD = "rules"


class Lead(NamedTuple, Generic[Witness]):
    """A witness to which the rules led, and the length of its longest word."""

    witness: Witness
    length: int


def decide_with_leads(
    exactly: Callable[[Run, Progress], Verdict[Witness] | Lead[Witness] | None],
    in_window: Callable[[Run], Verdict[Witness]],
    replay: Callable[[Witness, int], bool],
    up_to: int,
    options: CheckOptions,
    about: object = None,
) -> Verdict[Witness]:
    """As `decide`. A lead is the answer only if the window has no witness, which would be least."""
    leads: list[Lead[Witness]] = []

    def first(run: Run, progress: Progress) -> Verdict[Witness] | None:
        if not isinstance(found := exactly(run, progress), Lead):
            return found
        leads.append(found)
        return None

    def second(run: Run) -> Verdict[Witness]:
        if (verdict := in_window(run)).outcome is Outcome.REFUTED or not leads:
            return verdict
        [(witness, length)] = leads
        require_replay(replay(witness, length), METHOD, witness)
        reason = f"this counterexample needs length {length}, and may not be the shortest"
        bound = max(length, up_to)
        return Verdict(Outcome.REFUTED, method=METHOD, bound=bound, witness=witness, reason=reason)

    return decide(first, second, up_to, options, about=about)


def confirm(flaw: str | None, method: str) -> None:
    """Raise `ReplayError` if the checker rejects what a search proposed."""
    require_replay(flaw is None, method, flaw)
