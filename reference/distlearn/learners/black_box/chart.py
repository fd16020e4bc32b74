"""Parsing with a sketch, which changes too often to be worth compiling into a `Grammar`.

A set of positions in the word is an integer, with a bit for each.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from distlearn.learners.black_box.phrases import Choice, Filler, Item, Phrase, Role, Slot
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.tokens import touch

_Parts: TypeAlias = list[tuple[Slot, int, int]]
"""The span of each slot of a phrase."""


def positions(bits: int) -> Iterator[int]:
    """The members of a set of positions, least first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Chart:
    """Every span of a word that a phrase derives. It is filled from right to left."""

    def __init__(self, sketch: Sketch, word: str, keywords: int = 0) -> None:
        """No token is read at the positions of `keywords`."""
        self.word, self._top = word, sketch.top
        self.phrases_at: list[dict[Phrase, int]] = [{} for _ in range(len(word) + 1)]
        """For each start, the phrases that begin there, and where each may end."""
        self._slots_at: list[dict[Slot, int]] = [{} for _ in range(len(word) + 1)]
        self._touches = [False, *map(touch, word, word[1:]), False]
        starters = sketch.starters
        for at in range(len(word), -1, -1):
            phrases = starters[word[at : at + 1]]
            self._fill(
                at, [x for x in phrases if not x.is_token] if keywords >> at & 1 else phrases
            )

    def _fill(self, at: int, phrases: Sequence[Phrase]) -> None:
        """Phrases that start with a slot may start with one another, so repeat until none grows."""
        found, followed, here = self.phrases_at[at], dict[Phrase, int](), 1 << at
        slots, is_growing = self._slots_at[at], True
        while is_growing:
            is_growing = False
            for phrase in phrases:
                first = phrase.items[0]
                if isinstance(first, str):
                    firsts = self.word.startswith(first, at) << at + len(first)
                else:
                    firsts = slots[first] if first in slots else self.ends(first, at)
                if not firsts or not (fresh := firsts & ~followed.get(phrase, 0)):
                    continue
                # After an empty first slot the rest starts here too, so it must be read again.
                followed[phrase] = firsts & ~here
                ends = self.after(phrase.items[1:], fresh)
                for each in phrase.reserved or ():
                    ends &= ~(self.word.startswith(each, at) << at + len(each))
                if ends := ends & ~found.get(phrase, 0):
                    found[phrase], is_growing = found.get(phrase, 0) | ends, True
                    for slot in slots:
                        if phrase in slot.fillers:
                            slots[slot] |= ends

    @property
    def is_derived(self) -> bool:
        """Whether the grammar derives the whole word."""
        return bool(self.ends(self._top, 0) >> len(self.word))

    def ends(self, slot: Slot, at: int) -> int:
        """Where the slot may end, if it starts at this position."""
        known = self._slots_at[at]
        if (ends := known.get(slot)) is None:
            fillers, word = slot.fillers, self.word
            ends = 1 << at if "" in fillers else 0
            if at < len(word) and word[at] in fillers:
                ends |= 2 << at
            if word.startswith(slot.default, at):
                ends |= 1 << at + len(slot.default)
            if self._touches[at] and slot.role is Role.GAP:
                ends &= ~(1 << at)
            for phrase, own in self.phrases_at[at].items():
                if phrase in fillers:
                    ends |= own
            known[slot] = ends
        return ends

    def after(self, items: Sequence[Item], starts: int) -> int:
        """Where the items may end, if they start at one of these positions."""
        word, slots_at = self.word, self._slots_at
        for item in items:
            ends = 0
            while starts:
                at = starts.bit_length() - 1
                starts ^= 1 << at
                if not isinstance(item, str):
                    known = slots_at[at]
                    ends |= known[item] if item in known else self.ends(item, at)
                elif word.startswith(item, at):
                    ends |= 1 << at + len(item)
            if not (starts := ends):
                break
        return starts

    def before(self, items: Sequence[Item], start: int, end: int) -> list[int]:
        """For each k, the positions from `start` on where items[k:] may begin, to reach `end`."""
        sets = [1 << end]
        for item in reversed(items):
            goal, own = sets[-1], [item]
            reach = range(start, goal.bit_length())
            sets.append(sum([1 << at for at in reach if self.after(own, 1 << at) & goal]))
        return sets[::-1]

    def phrases_over(self, start: int, end: int) -> list[Phrase]:
        """The phrases that derive exactly this span."""
        return [phrase for phrase, ends in self.phrases_at[start].items() if ends >> end & 1]

    def derivation(self) -> list[Choice]:
        """The choices of one derivation of the word, in preorder."""
        choices, waiting = [], [(self._top, 0, len(self.word))]
        while waiting:
            choice, parts = self._first_step(*waiting.pop())
            choices.append(choice)
            waiting += reversed(parts)
        return choices

    def _first_step(self, slot: Slot, start: int, end: int) -> tuple[Choice, _Parts]:
        """A first step for the span. Of those that keep it whole, it is nearest to a real cut."""
        if start == end:
            return self._empty_step(slot, start)
        text = self.word[start:end]
        # Each entry is a slot that derives the span, and the first step that leads to it.
        queue: list[tuple[Slot, tuple[Choice, _Parts] | None]] = [(slot, None)]
        seen = {slot}
        for below, first in queue:
            if text in below.fillers:
                return first or (Choice(slot, text), [])
            for phrase in self.phrases_over(start, end):
                for parts in self._cuts(phrase, start, end) if phrase in below.fillers else ():
                    step = first or (Choice(slot, phrase), parts)
                    whole = [each for each, *span in parts if span == [start, end]]
                    if not whole:
                        return step
                    if whole[0] not in seen:
                        seen.add(whole[0])
                        queue.append((whole[0], step))
        raise ValueError("the slot does not derive the span")

    def _empty_step(self, slot: Slot, at: int) -> tuple[Choice, _Parts]:
        """A first step to the empty string. Its phrase rests on earlier ones, so nothing loops."""
        known, waiting = list[Filler]([""]), self.phrases_over(at, at)
        while (filler := next((x for x in known if x in slot.fillers), None)) is None:
            ready = [
                phrase
                for phrase in waiting
                if not any(x.fillers.keys().isdisjoint(known) for x in phrase.slots)
            ]
            if not ready:
                raise ValueError("the slot does not derive the empty string")
            known, waiting = [*known, *ready], [each for each in waiting if each not in ready]
        slots = filler.slots if isinstance(filler, Phrase) else []
        return Choice(slot, filler), [(each, at, at) for each in slots]

    def _cuts(self, phrase: Phrase, start: int, end: int) -> Iterator[_Parts]:
        """Each way to share the span among the slots of the phrase."""
        items, goals = phrase.items, self.before(phrase.items, start, end)
        waiting: list[tuple[int, int, _Parts]] = [(0, start, [])]
        while waiting:
            done, at, parts = waiting.pop()
            if done == len(items):
                yield parts
                continue
            item = items[done]
            for stop in positions(self.after([item], 1 << at) & goals[done + 1]):
                own = [(item, at, stop)] if isinstance(item, Slot) else []
                waiting.append((done + 1, stop, parts + own))
