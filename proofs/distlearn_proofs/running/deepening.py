"""Iterative deepening: from a search at one bound to a verdict."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from distlearn import DistlearnError, Progress
from distlearn.languages.limits import MAX_LENGTH
from distlearn.progress import silent
from distlearn.work import UndecidedError
from distlearn_proofs.running.giving_up import GIVING_UP, gave_up, watching
from distlearn_proofs.running.lengths import Lengths
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

Witness = TypeVar("Witness", bound=Evidence)


class ReplayError(DistlearnError):
    """An engine returned a false witness: a fault in it, or a predicate that changes its mind."""


@dataclass(frozen=True)
class Search(Generic[Witness]):
    """`find(bound, progress)` gives the least witness, given that no smaller bound has any."""

    method: str
    find: Callable[[int, Progress], Witness | None]


def deepen(
    choose: Callable[[int, Progress], Search[Witness]],
    replay: Callable[[Witness, int], bool],
    *,
    up_to: int,
    sizes: Lengths,
    deadline: Progress,
    progress: Progress,
) -> Verdict[Witness]:
    """Search each bound in turn, with the engine chosen for it, and replay what is found.

    The caller knows that a shortest witness, if there is one, has one of the `sizes`. So if all of
    those lie within `up_to` and none has a witness, the verdict is `proved`.
    """
    final = int(min(up_to, sizes.most))
    method, finished = choose(0, silent).method, None
    try:
        for bound in range(sizes.least, final + 1, sizes.step):
            if bound > MAX_LENGTH:
                raise UndecidedError(f"no search goes past a bound of {MAX_LENGTH:,}")
            watch = _watch(bound, final, deadline, progress)
            search = choose(bound, watch)
            method = search.method
            witness = search.find(bound, watch)
            if witness is not None:
                require_replay(replay(witness, bound), method, witness)
                return Verdict(Outcome.REFUTED, bound=up_to, method=method, witness=witness)
            finished = min(bound + sizes.step - 1, final)
    except GIVING_UP as error:
        return gave_up(error, method, finished)
    if sizes.most > up_to:
        return Verdict(Outcome.HOLDS, bound=up_to, method=method)
    reason = f"there is no counterexample up to length {final}, and none can be longer"
    return Verdict(Outcome.PROVED, method=method, reason=reason)


def require_replay(replays: bool, method: str, witness: object) -> None:
    """Raise `ReplayError` unless plain code confirmed the witness, so that it is never reported."""
    if not replays:
        raise ReplayError(f"{method} gave a witness that does not replay: {witness!r}")


def _watch(bound: int, final: int, deadline: Progress, progress: Progress) -> Progress:
    """Report that a bound begins, and return the callback for all the work within it."""
    watch = watching(deadline, lambda *_: progress("checking lengths", bound - 1, final))
    watch("starting", 0, None)
    return watch
