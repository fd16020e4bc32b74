"""The grammar under construction: phrases with slots, and which phrase may fill which slot.

A slot is a nonterminal that stands for one context, and a `Choice` is one of its rules. Each choice
has a *rank*, which grows with time. When the oracle rejects a word, the latest choice that takes
part in the fault is withdrawn, so a guess never displaces what was known before it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

CERTAIN = 0
"""The rank of a choice that is never withdrawn."""
_WEAK = 10**9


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


class Index:
    """What can be reached from the top slot, and by which ways."""

    def __init__(self, top: Slot) -> None:
        self.way_in: dict[Slot, Step | None] = {top: None}
        """For each slot, the last step of the way to it that uses the earliest choices."""
        self.holders: dict[Phrase, list[Slot]] = {}
        """For each phrase, the slots that it may fill. The first is on its earliest way."""
        self.owners: dict[Slot, list[tuple[Phrase, int]]] = {}
        waiting: list[tuple[int, int, Slot, Phrase]] = []
        order = count()

        def enter(slot: Slot) -> None:
            for filler, rank in slot.fillers.items():
                if isinstance(filler, Phrase):
                    heappush(waiting, (rank, next(order), slot, filler))

        enter(top)
        while waiting:
            *_, slot, phrase = heappop(waiting)
            if phrase in self.holders:
                self.holders[phrase].append(slot)
                continue
            self.holders[phrase] = [slot]
            for position, item in enumerate(phrase.items):
                if isinstance(item, Slot):
                    self.owners.setdefault(item, []).append((phrase, position))
                    if item not in self.way_in:
                        self.way_in[item] = Step(slot, phrase, position)
                        enter(item)
        self.constructs = {
            phrase: None
            for phrase, slots in self.holders.items()
            if any(slot.role is Role.CONSTRUCT for slot in slots)
        }
        """The phrases that are tried in other slots."""

    def way_to(self, slot: Slot) -> list[Step]:
        """The steps from the top slot down to this one."""
        steps = []
        while (step := self.way_in[slot]) is not None:
            steps.append(step)
            slot = step.slot
        return steps[::-1]

    def context(self, slot: Slot) -> tuple[str, str]:
        """What stands before the slot and after it, on its earliest way."""
        left = right = ""
        for _, phrase, position in self.way_to(slot):
            left += spelt(phrase.items[:position])
            right = spelt(phrase.items[position + 1 :]) + right
        return left, right


class Starters(dict[str, list[Phrase]]):
    """For a character, the phrases that may start with it or be empty, inner ones first."""

    def __init__(self, index: Index) -> None:
        self._holders = index.holders
        self._members = [(slot, set(slot.fillers)) for slot in index.way_in]
        empty: set[Item] = {slot for slot in index.way_in if "" in slot.fillers}
        self._empty: dict[Phrase, None] = {}
        while more := [
            x for x in index.holders if x not in self._empty and empty.issuperset(x.items)
        ]:
            self._empty |= dict.fromkeys(more)
            empty.update(slot for each in more for slot in index.holders[each])
        self._led_by: dict[Item, list[Phrase]] = {}
        for phrase in index.holders:
            for item in phrase.items:
                self._led_by.setdefault(item[0] if isinstance(item, str) else item, []).append(
                    phrase
                )
                if item not in empty:
                    break

    def __missing__(self, character: str) -> list[Phrase]:
        leaders: list[Item] = [character]
        leaders += (s for s, own in self._members if character in own or s.default[:1] == character)
        seen, found = set(leaders), dict(self._empty)
        for leader in leaders if character else ():
            for phrase in self._led_by.get(leader, ()):
                found[phrase] = None
                leaders += [each for each in self._holders[phrase] if each not in seen]
                seen.update(self._holders[phrase])
        return self.setdefault(character, list(found))


class Snapshot(NamedTuple):
    """Copies of all that may change."""

    fillers: dict[Slot, dict[Filler, int]]
    items: dict[Phrase, tuple[Item, ...]]


class Sketch:
    """The top slot and all below it. Every change goes through a method, to keep `index` true."""

    def __init__(self, word: str) -> None:
        self.top = Slot(word, Role.FIXED)
        self.untested: dict[Choice, None] = {}
        """The choices that were added since the last tests."""
        self.needed: set[Choice] = set()
        """The choices that examples called for. The rest are guesses."""
        self._ranks = count(CERTAIN + 1)
        self._index: Index | None = None
        self._starters: Starters | None = None

    @property
    def index(self) -> Index:
        """The index of the grammar as it now is."""
        if self._index is None:
            self._index = Index(self.top)
        return self._index

    @property
    def starters(self) -> Starters:
        """It is kept when a choice is withdrawn, since it may name too many phrases."""
        if self._starters is None:
            self._starters = Starters(self.index)
        return self._starters

    def next_rank(self) -> int:
        """A rank for a choice that must outlast those that are added before it."""
        return next(self._ranks)

    def add(self, slot: Slot, filler: Filler, rank: int | None = None) -> None:
        """Let the filler fill the slot, until a test says otherwise."""
        if filler not in slot.fillers:
            slot.fillers[filler] = self.next_rank() if rank is None else rank
            self.untested[Choice(slot, filler)] = None
            if isinstance(filler, Phrase) and filler.is_closed:
                slot.fitted.add(filler)
            self._index = self._starters = None

    def add_weakly(self, slot: Slot, filler: Filler) -> None:
        """Add a choice that gives way even to later ones."""
        self.add(slot, filler, _WEAK + self.next_rank())

    def withdraw(self, slot: Slot, filler: Filler) -> None:
        """Delete a rule."""
        del slot.fillers[filler]
        self._index = None

    @contextmanager
    def without(self, choice: Choice) -> Iterator[None]:
        """Suspend one rule while words are parsed. The index stays as it is."""
        (slot, filler), fillers = choice, choice.slot.fillers
        self._starters = self.starters
        slot.fillers = {each: rank for each, rank in fillers.items() if each != filler}
        try:
            yield
        finally:
            slot.fillers = fillers

    def splice(self, phrase: Phrase, start: int, end: int, slot: Slot) -> None:
        """Put the slot in the place of some items of the phrase, or between two."""
        phrase.items = (*phrase.items[:start], slot, *phrase.items[end:])
        self._index = self._starters = None

    def choices(self) -> Iterator[Choice]:
        """Every rule that can be reached."""
        return (Choice(slot, each) for slot in self.index.way_in for each in slot.fillers)

    def snapshot(self) -> Snapshot:
        """What `restore` needs to undo all later changes."""
        fillers = {slot: dict(slot.fillers) for slot in self.index.way_in}
        return Snapshot(fillers, {phrase: phrase.items for phrase in self.index.holders})

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to an earlier grammar."""
        for slot, fillers in snapshot.fillers.items():
            slot.fillers = dict(fillers)
        for phrase, items in snapshot.items.items():
            phrase.items = items
        self.untested.clear()
        self._index = self._starters = None
