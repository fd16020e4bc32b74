"""Iterative deepening: from a search at one bound to a verdict."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Generic, TypeVar

from distlearn import DistlearnError, LimitError, Progress
from distlearn.context_free.chart import MAX_LENGTH
from distlearn.progress import silent
from distlearn_proofs.bounded.deadline import UndecidedError
from distlearn_proofs.bounded.lengths import Lengths
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

Witness = TypeVar("Witness", bound=Evidence)

_SECONDS_BETWEEN_REPORTS = 0.1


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

    The caller knows that a shortest witness, if there is one, has one of the `sizes`.
    So to try them all is a proof.
    """
    final = int(min(up_to, sizes.most))
    method, finished = choose(0, silent).method, None
    try:
        for bound in range(sizes.least, final + 1, sizes.step):
            if bound > MAX_LENGTH:
                raise UndecidedError(f"words of over {MAX_LENGTH:,} tokens are too long to parse")
            watch = _watch(bound, final, deadline, progress)
            search = choose(bound, watch)
            method = search.method
            witness = search.find(bound, watch)
            if witness is not None:
                if not replay(witness, bound):
                    raise ReplayError(f"{method} gave a witness that does not replay: {witness!r}")
                return Verdict(Outcome.REFUTED, bound=up_to, method=method, witness=witness)
            finished = min(bound + sizes.step - 1, final)
    except UndecidedError as error:
        reason = str(error)
    except LimitError as error:
        reason = f"{error.cause} (the limit is {error.limit:,})"
    except MemoryError:
        reason = "memory ran out"
    else:
        if sizes.most > up_to:
            return Verdict(Outcome.HOLDS, bound=up_to, method=method)
        reason = f"there is no counterexample up to length {final}, and none can be longer"
        return Verdict(Outcome.PROVED, method=method, reason=reason)
    return Verdict(Outcome.UNKNOWN, bound=finished, method=method, reason=reason)


def _watch(bound: int, final: int, deadline: Progress, progress: Progress) -> Progress:
    """Report that a bound begins, and return the callback for all the work within it."""
    due = 0.0

    def watch(step: str, done: int, total: int | None) -> None:
        nonlocal due
        deadline(step, done, total)
        if (now := monotonic()) >= due:
            due = now + _SECONDS_BETWEEN_REPORTS
            progress("checking lengths", bound - 1, final)

    watch("starting", 0, None)
    return watch
