"""What every description of a language can do."""

from collections.abc import Iterable, Iterator
from typing import Protocol, runtime_checkable

from distlearn.progress import Progress
from distlearn.words.word import Token, Word, WordLike


@runtime_checkable
class Language(Protocol):
    """A set of words over a finite alphabet, with decidable membership."""

    @property
    def alphabet(self) -> tuple[Token, ...]:
        """Sorted tokens, among which are all that the words use."""

    def __contains__(self, word: WordLike) -> bool: ...

    def accepts(self, words: Iterable[WordLike], *, progress: Progress = ...) -> list[bool]:
        """Membership for a batch of words."""

    def words(
        self, up_to: int, *, max_words: int = ..., progress: Progress = ...
    ) -> Iterator[Word]:
        """The words of at most `up_to` tokens, each once, in shortlex order.

        Raises `LimitError` on reaching a length that has more than `max_words` candidates.
        """
