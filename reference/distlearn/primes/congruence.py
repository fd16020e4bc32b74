"""What the theory of primes needs to know about a language's congruence classes."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol, runtime_checkable

from distlearn.words.word import Token, Word


@runtime_checkable
class Congruence(Protocol):
    """The non-zero classes of non-empty strings. A class goes by its name: its least word."""

    @property
    def exact(self) -> bool:
        """True for a language's own classes; false for those that a sample shows."""

    @property
    def alphabet(self) -> tuple[Token, ...]:
        """Sorted tokens, among which are all that the classes use."""

    @property
    def names(self) -> Sequence[Word]:
        """The classes in shortlex order. Of infinitely many, some that include the primes."""

    @property
    def examples(self) -> Sequence[Word]:
        """Words of the language in shortlex order: one or more from each of its classes, and ε."""

    def classes_of(
        self, words: Sequence[Word], among: Collection[Word] | None = None
    ) -> list[Word | None]:
        """For each word its class, or None if it has none, or none `among` those given."""

    def outside(self, whole: Word, factors: Sequence[Word]) -> Word | None:
        """The least word of the class `whole` that is not in the product of these classes."""

    def products(self, primes: Sequence[Word]) -> Iterable[tuple[Word, Word, Word]]:
        """Each N, M, Q with M·Q ⊆ N, where N and M are among `primes` and Q is any class."""
