"""Identification in the limit: the loops that turn a batch construction into a learner."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import TypeVar

Example = TypeVar("Example", bound=Hashable)
Guess = TypeVar("Guess")


def from_text(
    build: Callable[[Collection[Example]], Guess],
    presentation: Iterable[Example],
    accepts: Callable[[Guess, Example], bool],
) -> Iterator[Guess]:
    """The hypothesis after each example (Clark and Eyraud 2007, Algorithm 2).

    It is rebuilt from all the examples so far, unless it `accepts` the new one. A hypothesis
    that is kept is the same object again.
    """
    seen: set[Example] = set()
    hypothesis = build(seen)
    for example in presentation:
        seen.add(example)
        if not accepts(hypothesis, example):
            hypothesis = build(seen)
        yield hypothesis
