"""A formalism that can also convert the user's examples, show its parts, and check sizes."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Generic, TypeVar

from distlearn.formalisms.formalism import Context, Formalism, Operation, Part, Result
from distlearn.settings import Settings

Whole = TypeVar("Whole")


class Cutting(
    Formalism[Part, Context, Operation, Result], Generic[Whole, Part, Context, Operation, Result]
):
    """With these few extra methods, a formalism can be used by the learners and the checks.

    A part that is a whole example has that example's size in `order`. Sizes must add up: replacing
    one part by another changes the example's size by the difference of their sizes.
    """

    @abstractmethod
    def part_of(self, example: Whole) -> Part:
        """The example, as the part that fits the empty context."""

    @abstractmethod
    def example_of(self, part: Part) -> Whole:
        """The inverse of `part_of`."""

    @abstractmethod
    def show_part(self, part: Part) -> str:
        """For a witness."""

    @abstractmethod
    def show_context(self, context: Context) -> str:
        """For a witness, with □ for a hole."""

    @abstractmethod
    def check_size(self, sample: Collection[Part], settings: Settings) -> None:
        """Raise `LimitError`, quickly, if these examples have too many cuts."""

    def check_splits(self, sample: Collection[Part], settings: Settings) -> None:
        """The same, for a construction that makes a rule of every decomposition of every part."""
        self.check_size(sample, settings)
