"""The grammar that a person would write, when it provably has the literal grammar's language."""

from collections.abc import Callable, Collection, Iterator, Sequence

from distlearn.formalisms.short_grammar.completed import Completed
from distlearn.formalisms.short_grammar.completion import complete
from distlearn.formalisms.short_grammar.derivable import is_derivable
from distlearn.formalisms.short_grammar.equations import Equation, shortest_first
from distlearn.graphs import Classes, components
from distlearn.progress import Progress
from distlearn.words.alphabet import Packed, packed_shortlex

_LONG_WORD = 100  # the classes of words that begin and end alike are cubic in their length


def certified_grammar(
    sample: Sequence[Packed],
    equations: Collection[Equation],
    classes_of_first: Callable[[int], Classes[Packed]],
    progress: Progress,
    is_included: Callable[[Completed], bool] = lambda _: False,
) -> Completed | None:
    """A short grammar H with L(H) = L(build(D)), or None.

    D is the `sample`, in shortlex order, and `equations` generate the congruence of its classes.
    L(H) is closed under them, so it includes L(build(D)). H is derivable in build(K) for the first
    few words K of D, so it includes no more. `is_included` is a dearer way to show that.
    """
    ordered = sorted(equations, key=shortest_first)

    def evidence() -> Iterator[tuple[Sequence[Packed], Classes[Packed]]]:
        """Some of the words with some of their classes' members, the cheapest first."""
        if len(sample[-1]) > _LONG_WORD:
            yield sample, Classes.of(components(ordered), packed_shortlex)
        for size in _growing_sizes(len(sample)):
            yield sample[:size], classes_of_first(size)

    # Cancelling finds the canonical grammar sooner, but is too bold outside substitutability.
    doubtful = []
    for cancels in (True, False):
        if (completed := complete(sample, ordered, cancels, progress)) is not None:
            if any(is_derivable(completed, *each) for each in evidence()):
                return completed
            doubtful.append(completed)
    return next(filter(is_included, doubtful[:1]), None)


def _growing_sizes(total: int) -> Iterator[int]:
    size = 32
    while 2 * size < total:
        yield size
        size *= 4
    yield total
