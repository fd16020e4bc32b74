"""The grammar that a person would write, when it provably has the literal grammar's language."""

from collections.abc import Callable, Collection, Iterator, Sequence

from distlearn.formalisms.formalism import Classes
from distlearn.progress import Progress
from distlearn.reduction.completed import Completed
from distlearn.reduction.completion import complete
from distlearn.reduction.derivable import is_derivable
from distlearn.reduction.equations import Equation, shortest_first
from distlearn.words.alphabet import Packed


def certified_grammar(
    sample: Sequence[Packed],
    equations: Collection[Equation],
    classes_of_first: Callable[[int], Classes[Packed]],
    progress: Progress,
) -> Completed | None:
    """A short grammar H with L(H) = L(build(D)), or None.

    D is the `sample`, in shortlex order, and `equations` generate the congruence of its classes.
    L(H) is closed under them, so it includes L(build(D)). H is derivable in build(K) for the first
    few words K of D, so it includes no more.
    """
    ordered = sorted(equations, key=shortest_first)
    # Cancelling finds the canonical grammar sooner, but is too bold outside substitutability.
    for cancels in (True, False):
        completed = complete(sample, ordered, cancels, progress)
        if completed is not None and any(
            is_derivable(completed, sample[:size], classes_of_first(size))
            for size in _growing_sizes(len(sample))
        ):
            return completed
    return None


def _growing_sizes(total: int) -> Iterator[int]:
    size = 32
    while 2 * size < total:
        yield size
        size *= 4
    yield total
