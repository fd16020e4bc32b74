"""One query that finds nothing clears every smaller bound, so a solver can skip most of them."""

from collections.abc import Callable
from contextlib import suppress

from distlearn import Progress
from distlearn.work import UndecidedError
from distlearn_proofs.running.procedure import Find, Witness

_FIRST_STRIDE = 10  # smaller bounds cost too little to matter


def in_strides(
    find: Find[Witness],
    exists: Callable[[int, Progress], bool],
    final: int,
) -> Find[Witness]:
    """`find` for rising bounds, which first asks whether any witness exists up to a third further.

    The strides end on `final`. After one that is not clear, each bound is searched in turn.
    """
    cleared, striding = -1, True

    def search(bound: int, progress: Progress) -> Witness | None:
        nonlocal cleared, striding
        if bound <= cleared:
            return None
        ahead = final
        while ahead * 3 // 4 >= bound >= _FIRST_STRIDE:
            ahead = ahead * 3 // 4
        if striding and _FIRST_STRIDE <= bound < ahead:
            with suppress(UndecidedError):  # the formula for `bound` may still be small enough
                if not exists(ahead, progress):
                    cleared = ahead
                    return None
            striding = False
        return find(bound, progress)

    return search
