"""A membership oracle, for examples of any formalism."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeAlias, TypeVar, runtime_checkable

from distlearn.errors import DistlearnError, InputError
from distlearn.words.word import show

Example = TypeVar("Example", bound=Hashable)
Asked = TypeVar("Asked", contravariant=True)


class TeacherError(DistlearnError):
    """A teacher failed to answer, or contradicted itself or the sample."""


@runtime_checkable
class Oracle(Protocol[Asked]):
    """Anything that answers membership queries. Every `Language` is an `Oracle[Word]`."""

    def accepts(self, examples: Sequence[Asked], /) -> list[bool]:
        """One answer for each example, in order."""


OracleLike: TypeAlias = Oracle[Example] | Callable[[Example], object]


def as_oracle(oracle: OracleLike[Example]) -> Oracle[Example]:
    """An oracle stands for itself. A function gets one example, and its result is read as a bool.

    >>> as_oracle(lambda word: len(word) % 2 == 0).accepts([(), ("a",)])
    [True, False]
    """
    if isinstance(oracle, Oracle):
        return oracle
    if not callable(oracle):
        raise InputError(f"an oracle is a language or a function, not {oracle!r:.60}")
    return _Function(oracle)


def shown(example: object) -> str:
    """An example as a message quotes it."""
    is_word = type(example) is tuple and all(isinstance(token, str) for token in example)
    return f"{show(example) if isinstance(example, tuple) and is_word else example!s:.200}"


@dataclass(frozen=True)
class _Function(Generic[Example]):
    test: Callable[[Example], object]

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        answers = []
        for example in examples:
            try:
                answers.append(bool(self.test(example)))
            except Exception as error:
                raise TeacherError(f"the oracle raised {error!r} on {shown(example)}") from error
        return answers
