"""What every description of a language can do."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, Protocol, TypeVar, runtime_checkable

from distlearn.progress import Progress
from distlearn.words.word import Token, Word, WordLike

Spelling = TypeVar("Spelling")
"""An example, or text that spells one."""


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


class Parsed(Generic[Spelling]):
    """A language whose membership test is a parser, which refuses an input that is too long."""

    @abstractmethod
    def accepts(
        self, examples: Iterable[Spelling], /, *, max_length: int = ..., progress: Progress = ...
    ) -> list[bool]:
        """Membership for a batch. Raises `LimitError` if an example is over `max_length`."""

    def __contains__(self, example: Spelling) -> bool:
        return self.accepts([example])[0]
