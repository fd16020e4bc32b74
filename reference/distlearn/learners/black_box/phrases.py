"""Phrases with slots. A slot is a nonterminal that stands for one context."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

CERTAIN = 0
"""The rank of a choice that is never withdrawn."""


class Role(Enum):
    """What a slot may hold."""

    CONSTRUCT = auto()
    """Any construct of the language that fits."""
    CHARACTER = auto()
    """The characters of a class in a name or a number."""
    TEXT = auto()
    """The characters of free text, and its escapes."""
    BLANK = auto()
    """The characters of white space, and comments."""
    GAP = auto()
    """White space. Even if it may be empty, it never is between two words."""
    FIXED = auto()
    """Only what it is given: it makes a part optional, or repeats it."""


@dataclass(eq=False)
class Slot:
    """A place in a phrase. It always derives its `default`, with which other places are tested."""

    default: str
    role: Role = Role.CONSTRUCT
    fillers: "dict[Filler, int]" = field(init=False)
    """Phrases, single characters, the empty string and the default, each with its rank."""
    fitted: "set[Phrase]" = field(init=False, default_factory=set)
    """The closed phrases that it has ever held."""

    def __post_init__(self) -> None:
        self.fillers = {self.default: CERTAIN}

    @property
    def breadth(self) -> int:
        """How many kinds of thing fit it, whatever has been withdrawn since."""
        return len(self.fitted)


@dataclass(eq=False)
class Phrase:
    """The body of a rule. Its strings are tokens, and none is empty."""

    items: "tuple[Item, ...]"
    is_token: bool = False
    """Whether it is a run of characters from classes, which nothing may be inserted into."""
    extremes: tuple[str, ...] = ()
    """For a token, a few words that set it apart from narrower tokens with the same witness."""
    reserved: set[str] | None = None
    """For a name, which is one character and then a run of others, the words that it is not."""
    model: "Phrase | None" = None
    """For a keyword or a sign, the one that it was first seen to replace."""

    @property
    def role(self) -> Role:
        """That of its first item, which tells text and white space from other phrases."""
        return first.role if isinstance(first := self.items[0], Slot) else Role.FIXED

    @property
    def is_closed(self) -> bool:
        """Whether its ends are its own, so that it cannot be bracketed in another way."""
        return self.is_token or (isinstance(self.items[0], str) and isinstance(self.items[-1], str))

    @property
    def slots(self) -> list[Slot]:
        """Those of its items that are slots."""
        return [each for each in self.items if isinstance(each, Slot)]

    @property
    def witness(self) -> str:
        """Its text with the default in each slot."""
        return spelt(self.items)


Item: TypeAlias = str | Slot
Filler: TypeAlias = str | Phrase


class Choice(NamedTuple):
    """One rule: a slot and something that may fill it."""

    slot: Slot
    filler: Filler

    @property
    def rank(self) -> int:
        """Its place in the order of choices."""
        return self.slot.fillers[self.filler]

    @property
    def is_construct(self) -> bool:
        """Whether it puts a construct in a slot for constructs, in the place of the default."""
        return self.slot.role is Role.CONSTRUCT and self.filler != self.slot.default


class Step(NamedTuple):
    """A choice, and the position of one slot among the items of its phrase."""

    slot: Slot
    phrase: Phrase
    position: int


def spelt(items: Sequence[Item]) -> str:
    """The items, with the default in each slot."""
    return "".join([each if isinstance(each, str) else each.default for each in items])
