"""The limits and the progress reports of listing a language, in any formalism."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from itertools import count
from math import inf, prod
from typing import NamedTuple, TypeAlias

from distlearn.errors import LimitError
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.rules import Operation, Yield
from distlearn.progress import Progress

Compose: TypeAlias = Callable[[Operation, Sequence[Set[Yield]]], Iterable[Yield]]
"""What an operation makes of each choice of one yield from the pool of each child."""

_STEPS_FOR_A_WORD, _BYTES_FOR_A_WORD = 10, 280
"""What a whole listing may take, for each word that one size may have."""
_STEPS_FOR_A_RECIPE = 10
_SLOT_BYTES, _YIELD_BYTES, _SET_BYTES = 50, 70, 400


@dataclass(slots=True)
class Tally:
    """The work of a listing, and an estimate of its memory, over all sizes and nonterminals."""

    steps: int = 0
    held: int = 0
    yield_bytes: int = _YIELD_BYTES
    unit_bytes: int = 2
    """What each unit of its size adds to the memory of a yield. The defaults suit a string."""
    units_in_a_step: int = 5000
    """How much of a yield is composed in one step."""

    def add(self, composed: int, recipes: int, kept: int, size: int) -> None:
        """Count a new set of yields of this size."""
        self.steps += composed * (1 + size // self.units_in_a_step) + _STEPS_FOR_A_RECIPE * recipes
        self.held += _SET_BYTES + kept * (_SLOT_BYTES + self.yield_bytes + self.unit_bytes * size)

    def share(self, copied: int, kept: int) -> None:
        """Count yields that are put in a further set."""
        self.steps += copied // 4
        self.held += kept * _SLOT_BYTES


class Listing(NamedTuple):
    """The limit and the progress reports of one enumeration."""

    up_to: int | None
    max_words: int
    progress: Progress
    step: str = "listing words"
    examples: str = "words of length {}"
    """How a refusal names the examples of one size."""

    @property
    def bound(self) -> float:
        """The greatest size, which is infinite if `up_to` is None."""
        return inf if self.up_to is None else self.up_to

    def sizes(self, first: int) -> Iterable[int]:
        """The sizes from `first` to the bound."""
        return count(first) if self.up_to is None else range(first, self.up_to + 1)

    def check(self, held: int, size: int) -> None:
        """Refuse to hold so many yields for the examples of one size."""
        if held > self.max_words:
            cause = f"there are too many {self.examples.format(size)} to list"
            raise LimitError(cause, self.max_words, "max_words")

    def check_total(self, tally: Tally, size: int) -> None:
        """Refuse a listing in which no one set is too large, but all of them together are."""
        limit = max(self.max_words, MAX_WORDS)
        if tally.steps > _STEPS_FOR_A_WORD * limit or tally.held > _BYTES_FOR_A_WORD * limit:
            cause = f"the {self.examples.format(size)} are made of too many parts to list"
            raise LimitError(cause, limit, "max_words")

    def report(self, size: int) -> None:
        """Say that the examples of this size are being listed."""
        self.progress(self.step, size - 1, self.up_to)

    def gather(
        self,
        tally: Tally,
        size: int,
        compose: Compose[Operation, Yield],
        recipes: Iterable[tuple[Operation, Sequence[Set[Yield]]]],
        part_size: int | None = None,
    ) -> set[Yield]:
        """What each operation composes from its pools, for the examples of this size.

        `part_size` is the size of what is composed, if that is only a part of an example.
        """
        made: set[Yield] = set()
        composed = used = 0
        for operation, pools in recipes:
            self.report(size)
            self.check(choices := prod(map(len, pools)), size)
            made.update(compose(operation, pools))
            self.check(len(made), size)
            composed, used = composed + choices, used + 1
        tally.add(composed, used, len(made), size if part_size is None else part_size)
        self.check_total(tally, size)
        return made
