"""What every universe has, and the cases that it gives a conjecture."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cache, cached_property
from itertools import accumulate, product
from typing import ClassVar, Generic, NamedTuple, TypeVar

from distlearn import Automaton, Grammar, InputError, Progress, Token, Word, WordLike
from distlearn.errors import check_natural
from distlearn.progress import counting
from distlearn.words.tokens import as_word
from distlearn_proofs.checks.primes.unknown_language import strings

Member = TypeVar("Member", bound=Hashable)
Partial = TypeVar("Partial")

MAX_STRINGS = 100_000
"""The most strings that a window may hold."""
MAX_WINDOW = 64


class Case(NamedTuple, Generic[Member]):
    """A value for each variable of a conjecture, in the order of their names."""

    level: int
    """The least bound whose universe has it."""
    members: tuple[Member, ...]
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Universe(ABC, Generic[Member]):
    """Languages over one alphabet, in levels of growing size. A member is cheap to send."""

    alphabet: WordLike
    _: KW_ONLY
    up_to: int = 6
    """The most tokens in the value of a word variable, and in the words of a window."""
    empty_word: bool = True
    """Whether a language may hold ε."""

    name: ClassVar[str]
    measure: ClassVar[str] = "size"
    order: ClassVar[str]
    """What makes one counterexample smaller than another."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "alphabet", tuple(sorted(set(as_word(self.alphabet)))))
        if not self.alphabet:
            raise InputError("a universe needs at least one token, as in the alphabet ab")
        check_natural("a length", self.up_to)
        check_natural("a bound", self.bound)
        check_natural("a window", self.window)
        self.check_strings("a window", self.window, MAX_STRINGS)

    def longest_within(self, most: int) -> int:
        """The greatest length up to which there are no more strings than that."""
        totals = accumulate(len(self.tokens) ** length for length in range(MAX_WINDOW + 1))
        return sum(total <= most for total in totals) - 1

    def check_strings(self, what: str, length: int, most: int) -> None:
        """Refuse a length within which there are too many strings."""
        if length > (longest := self.longest_within(most)):
            raise InputError(
                f"{what} holds at most {most:,} strings, of at most {MAX_WINDOW} tokens; "
                f"for this alphabet the length can be at most {longest}"
            )

    @property
    def tokens(self) -> tuple[Token, ...]:
        """The alphabet, sorted."""
        return tuple(self.alphabet)

    @property
    def window(self) -> int:
        """How far a language is listed if it cannot be seen whole."""
        return self.up_to

    @cached_property
    def strings(self) -> list[Word]:
        """What a word variable ranges over, in shortlex order."""
        return [(), *strings(self.tokens, self.up_to)]

    @property
    @abstractmethod
    def bound(self) -> int:
        """The last level."""

    @abstractmethod
    def described(self, level: int) -> str:
        """Its members up to that level, in words."""

    def __str__(self) -> str:
        return self.described(self.bound)

    @abstractmethod
    def language(self, member: Member) -> Automaton | Grammar:
        """The member as a check takes it."""

    @abstractmethod
    def assignments(
        self, count: int, progress: Progress
    ) -> Iterator[tuple[int, tuple[Member, ...]]]:
        """Each way to choose so many members, after its level, the smallest first."""

    def cases(self, languages: int, words: int, progress: Progress) -> Iterator[Case[Member]]:
        """Every case, the smallest first. Its words count last."""
        for level, members in self.assignments(languages, progress) if languages else [(0, ())]:
            for chosen in product(self.strings, repeat=words) if words else [()]:
                yield Case(level, members, chosen)

    def total(self, languages: int, words: int) -> int | None:
        """The number of cases, if it is known without listing them."""
        return None


def by_size(
    of_size: Callable[[int], Iterable[Member]], most: int, count: int, progress: Progress
) -> Iterator[tuple[int, tuple[Member, ...]]]:
    """Tuples by their largest member, and then by the sum of the sizes."""
    listed = cache(lambda size: list(counting(of_size(size), "listing the universe", progress)))
    for level in range(most + 1):
        shapes = (sizes for sizes in product(range(level + 1), repeat=count) if level in sizes)
        for first, *others in sorted(shapes, key=sum):
            if all(rest := list(map(listed, others))):
                for member in of_size(first):
                    yield from ((level, (member, *more)) for more in product(*rest))


def depth_first(
    root: Partial, children: Callable[[Partial], Iterable[Partial]]
) -> Iterator[Partial]:
    """The nodes of a tree, each before its children."""
    path = [iter([root])]
    while path:
        for node in path[-1]:
            yield node
            path.append(iter(children(node)))
            break
        else:
            path.pop()
