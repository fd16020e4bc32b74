"""What the code around a learner needs to know about its examples."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, Generic, Protocol, TypeAlias, cast

from typing_extensions import TypeVar

from distlearn.errors import InputError
from distlearn.text.json_data import Json
from distlearn.words.word import Word

Example = TypeVar("Example", bound=Hashable, default=Word)

Order: TypeAlias = tuple[int, tuple[str, ...]]
"""An example's size, then a spelling that breaks every tie."""


class Acceptor(Protocol):
    """What a kind needs to know of a language."""

    def accepts(self, examples: Iterable[Hashable], /) -> list[bool]: ...


class Kind(ABC, Generic[Example]):
    """Words, trees or graphs. Files, oracles, checks and `conform` reach examples through this."""

    noun: ClassVar[str]
    """What one example is called, such as "word"."""
    unit: ClassVar[str]
    """What its size counts, such as "token"."""
    measure: ClassVar[str] = "size"
    """What a verdict calls that size."""

    @abstractmethod
    def of(self, value: object) -> Example:
        """The example that a value is or spells. Anything else is an `InputError`."""

    @abstractmethod
    def parse(self, text: str) -> Sequence[Example]:
        """The examples of a file, in its order."""

    @abstractmethod
    def order(self, example: Example) -> Order:
        """The sort key."""

    @abstractmethod
    def to_data(self, example: Example) -> Json:
        """The example as JSON holds it."""

    @abstractmethod
    def from_data(self, data: Json) -> Example:
        """The inverse of `to_data`."""

    def show(self, example: Example) -> str:
        """One line, which `parse` reads back."""
        return str(example)

    def size(self, example: Example) -> int:
        """What a window's bound applies to."""
        return self.order(example)[0]

    def all_of(self, values: Iterable[object]) -> list[Example]:
        """A sample's examples, in the order given."""
        if isinstance(values, str | bytes) or not isinstance(values, Iterable):
            raise InputError(f"a sample is a list of {self.noun}s, not {values!r:.60}")
        return list(map(self.of, values))

    def smaller(self, example: Example) -> Iterable[Example]:
        """Examples that are a step simpler, by which a failure shrinks."""
        return ()

    def fit(self, language: Acceptor, examples: Sequence[Example]) -> list[bool]:
        """For each example, whether the language agrees with it."""
        return language.accepts(examples)

    @property
    def language_kind(self) -> "Kind[Hashable]":
        """The kind of a learned language's members. For labelled words, that is words."""
        return cast("Kind[Hashable]", self)

    def presenting(self, target: Acceptor, values: Sequence[Hashable]) -> list[Example]:
        """The examples that the target gives for these values of `language_kind`.

        By default, they are the values that it accepts.
        """
        members = zip(values, target.accepts(values), strict=True)
        return [self.of(value) for value, is_member in members if is_member]

    def __reduce__(self) -> tuple[type["Kind[Example]"], tuple[()]]:
        return type(self), ()

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)

    def __hash__(self) -> int:
        return hash(type(self))
