"""The grammar under construction: which phrase may fill which slot.

A `Choice` is one rule. Each has a *rank*, which grows with time. When the oracle rejects a word,
the latest choice that takes part in the fault is usually the one to be withdrawn.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from distlearn.learners.black_box.index import Index, Starters
from distlearn.learners.black_box.phrases import CERTAIN, Choice, Filler, Item, Phrase, Role, Slot

_WEAK = 10**9  # added to a rank, it puts a choice after all the usual ones


class Snapshot(NamedTuple):
    """Copies of all that may change."""

    fillers: dict[Slot, dict[Filler, int]]
    items: dict[Phrase, tuple[Item, ...]]
    roles: dict[Slot, Role]


class Sketch:
    """The top slot and all below it. Every change goes through a method, to keep `index` true."""

    def __init__(self, word: str) -> None:
        self.top = Slot(word, Role.FIXED)
        self.untested: dict[Choice, None] = {}
        """The choices that were added since the last tests."""
        self.needed: set[Choice] = set()
        """The choices that examples called for. The rest are guesses."""
        self.evicted: set[Choice] = set()
        """Phrases that proved too wide for a slot, and signs that were not free in a text."""
        self.settled: set[Choice] = set()
        """The choices that stood once the seeds were learned. Later ones give way to them."""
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

    def settle(self) -> None:
        """Rank the choices before all that are still to come, in the same order as now.

        A weak construct stays weak, since it may fit only by chance.
        """
        self.settled = {x for x in self.choices() if x.rank < _WEAK or not x.is_construct}
        for slot, filler in sorted(self.choices(), key=lambda each: each.rank):
            if slot.fillers[filler] > _WEAK and (slot, filler) in self.settled:
                slot.fillers[filler] = self.next_rank()
        self._index = None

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

    def splice(self, phrase: Phrase, start: int, end: int, item: Item) -> None:
        """Put the item in the place of some items of the phrase, or between two."""
        phrase.items = (*phrase.items[:start], item, *phrase.items[end:])
        self._index = self._starters = None

    def choices(self) -> Iterator[Choice]:
        """Every rule that can be reached."""
        return (Choice(slot, each) for slot in self.index.way_in for each in slot.fillers)

    def snapshot(self) -> Snapshot:
        """What `restore` needs to undo all later changes."""
        fillers = {slot: dict(slot.fillers) for slot in self.index.way_in}
        items = {phrase: phrase.items for phrase in self.index.holders}
        return Snapshot(fillers, items, {slot: slot.role for slot in fillers})

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to an earlier grammar."""
        for slot, fillers in snapshot.fillers.items():
            slot.fillers, slot.role = dict(fillers), snapshot.roles[slot]
        for phrase, items in snapshot.items.items():
            phrase.items = items
        self.untested.clear()
        self._index = self._starters = None
