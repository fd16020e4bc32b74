"""What is looked up in a sketch, computed again when it changes."""

from heapq import heappop, heappush
from itertools import count

from distlearn.learners.black_box.phrases import Item, Phrase, Role, Slot, Step, spelt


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
