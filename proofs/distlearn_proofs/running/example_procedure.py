"""The procedure of a check that lists its windows, for any kind of example."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Protocol, TypeVar

from distlearn import Progress
from distlearn.languages.kind import Example
from distlearn_proofs.running.engine import Engine, listing_engine
from distlearn_proofs.running.example_window import ExampleWindow
from distlearn_proofs.running.giving_up import GIVING_UP
from distlearn_proofs.running.lengths import Lengths
from distlearn_proofs.running.procedure import Find, Run
from distlearn_proofs.verdicts.verdict import Evidence, Verdict

ANY_SIZE = Lengths(0, inf)


class SizedEvidence(Evidence, Protocol):
    """A witness that stays one in every window that it fits."""

    @property
    def size(self) -> int:
        """The size of its largest example."""


Witness = TypeVar("Witness", bound=SizedEvidence)


def search_windows(
    run: Run,
    windows: Sequence[ExampleWindow[Example]],
    *,
    solve: Find[Witness],
    enumerate: Find[Witness],
    replay: Callable[[Witness], bool],
    sizes: Lengths = ANY_SIZE,
    vacuity: Callable[[], str | None] = lambda: None,
) -> Verdict[Witness]:
    """Search for the least of the smallest witnesses.

    `solve` and `enumerate` each give the least witness that fits a bound. A pass is `unknown` if a
    window is empty, or if `vacuity` gives another reason why it tested nothing.
    """
    engine = listing_engine(run.engine)
    find = _doubling(solve if engine is Engine.Z3 else enumerate, windows)
    verdict = run.search(
        lambda *_: (engine, find),
        sizes=sizes,
        replay=lambda witness, bound: witness.size <= bound and replay(witness),
        vacuity=lambda _: (
            next(filter(None, map(ExampleWindow.vacuity, windows)), None) or vacuity()
        ),
    )
    return replace(verdict, measure=windows[0].language.kind.measure)


def _doubling(find: Find[Witness], windows: Sequence[ExampleWindow[Example]]) -> Find[Witness]:
    """Wrap `find`, which is called with rising bounds, so that it makes few searches.

    Each search looks ahead to the bound at which a window has twice as many examples. If it finds
    nothing, the bounds in between need no search.
    """
    cleared, striding = -1, True

    def search(bound: int, progress: Progress) -> Witness | None:
        nonlocal cleared, striding
        if bound <= cleared:
            return None
        if striding and (ahead := min(window.stride(bound) for window in windows)) > bound:
            with suppress(*GIVING_UP):  # `bound` itself may still be within the limits
                witness = find(ahead, progress)
                while witness is not None and bound < witness.size <= ahead:
                    ahead, striding = witness.size - 1, False
                    witness = find(ahead, progress)
                cleared = ahead
                return witness
            striding = False
        return find(bound, progress)

    return search
