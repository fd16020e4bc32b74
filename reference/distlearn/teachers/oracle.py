"""A membership oracle, for examples of any formalism."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeAlias, TypeVar, runtime_checkable

from distlearn.errors import DistlearnError, InputError
from distlearn.languages.answers import is_a_false_yes
from distlearn.teachers.report import Refusal, abridged
from distlearn.words.word import Token, Word, show

Example = TypeVar("Example", bound=Hashable)
Asked = TypeVar("Asked", contravariant=True)


class TeacherError(DistlearnError):
    """A teacher failed to answer, or contradicted itself or the sample."""


class RejectedError(TeacherError):
    """A teacher rejects an `example` of the sample."""

    def __init__(self, cause: str, example: Hashable) -> None:
        super().__init__(cause, example)
        self.example = example

    def __str__(self) -> str:
        return str(self.args[0])


class UnreliableError(TeacherError):
    """A teacher failed in a way that casts doubt on its earlier answers too."""


@runtime_checkable
class Oracle(Protocol[Asked]):
    """Anything that answers membership queries. Every `Language` is an `Oracle[Word]`."""

    def accepts(self, examples: Sequence[Asked], /) -> list[bool]:
        """One answer for each example, in order."""


class OneByOne(ABC, Generic[Example]):
    """An oracle that yields each answer at once, so that a later failure loses none."""

    cost: ClassVar[int] = 1
    """Roughly how many calls of a Python function one query is worth."""

    @abstractmethod
    def answers(self, examples: Sequence[Example]) -> Iterator[bool]:
        """One answer for each example, in order."""

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        return list(self.answers(examples))

    def refusals(self) -> tuple[Refusal, ...]:
        """The ways in which it has said no, if it can tell them apart."""
        return ()


@dataclass(frozen=True)
class WithTokens(OneByOne[Word]):
    """A black box, and tokens to ask it about though the sample may lack them."""

    oracle: Oracle[Word]
    alphabet: tuple[Token, ...]

    def answers(self, examples: Sequence[Word]) -> Iterator[bool]:
        return iter(each_answer(self.oracle, examples))

    def refusals(self) -> tuple[Refusal, ...]:
        return refusals_of(self.oracle)


OracleLike: TypeAlias = Oracle[Example] | Callable[[Example], object]


def as_oracle(oracle: OracleLike[Example]) -> Oracle[Example]:
    """The oracle itself, or else one that calls the function on each example.

    >>> as_oracle(lambda word: len(word) % 2 == 0).accepts([(), ("a",)])
    [True, False]
    """
    if isinstance(oracle, Oracle):
        return oracle
    if not callable(oracle):
        raise InputError(f"an oracle is a language or a function, not {oracle!r:.60}")
    return _Function(oracle)


def about_strings(oracle: object) -> object:
    """A function of a string as a function of its characters. Any other oracle stays as it is."""
    if isinstance(oracle, Oracle) or not callable(oracle):
        return oracle
    return _Function[Word](lambda word: oracle("".join(word)))


def cost_of(oracle: object) -> int:
    """The `cost` of one query to any oracle. Tests ask fewer queries of a costly one."""
    if isinstance(oracle, WithTokens):
        oracle = oracle.oracle
    return oracle.cost if isinstance(oracle, OneByOne) else 1


def refusals_of(oracle: object) -> tuple[Refusal, ...]:
    """The `refusals` of any oracle."""
    return oracle.refusals() if isinstance(oracle, OneByOne) else ()


def each_answer(oracle: Oracle[Example], examples: Sequence[Example]) -> Iterable[bool]:
    """The answers, as early as the oracle gives them, and exactly one for each example."""
    if isinstance(oracle, OneByOne):
        return oracle.answers(examples)
    given = oracle.accepts(examples)
    if len(given) != len(examples):
        raise TeacherError(f"the oracle gave {len(given)} answers to {len(examples)} queries")
    return map(_truth, given, examples)


def _truth(answer: object, example: object) -> bool:
    if is_a_false_yes(answer):
        raise TeacherError(
            f"the oracle gave {answer!r:.60} for {shown(example)}, not true or false"
        )
    return bool(answer)


def shown(example: object) -> str:
    """An example as a message quotes it."""
    if type(example) is tuple and all(isinstance(token, str) for token in example):
        return abridged(show(example))
    return abridged(str(example))


@dataclass(frozen=True)
class _Function(OneByOne[Example]):
    test: Callable[[Example], object]

    def answers(self, examples: Sequence[Example]) -> Iterator[bool]:
        for example in examples:
            try:
                answer = _truth(self.test(example), example)
            except TeacherError:
                raise
            except Exception as error:
                raise TeacherError(f"the oracle raised {error!r} on {shown(example)}") from error
            yield answer
