"""Derivations of a sketch, each a list of choices in preorder: to spell, to prune and to draw."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import TypeAlias

from distlearn.learners.black_box.phrases import Choice, Filler, Item, Phrase, Role, Slot, Step
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.tokens import touch

Derivation: TypeAlias = list[Choice]

_DEPTH, _DETOURS = 3, 3
_MOST_CHOICES = 150  # beyond this, slots take their defaults, so that every draw ends


def spelling(derivation: Derivation) -> str:
    """The text that the choices derive."""
    pieces, choices, is_parted = [""], iter(derivation), False
    waiting: list[Item] = [derivation[0].slot]
    while waiting:
        item = waiting.pop()
        filler = item if isinstance(item, str) else next(choices).filler
        if isinstance(filler, Phrase):
            waiting += reversed(filler.items)
        elif filler:
            pieces.append(" " + filler if is_parted and touch(pieces[-1], filler) else filler)
            is_parted = False
        elif isinstance(item, Slot) and item.role is Role.GAP:
            is_parted = True
    return "".join(pieces)


def subtree_end(derivation: Derivation, start: int) -> int:
    """The position after the last choice below the one at `start`."""
    end, unfilled = start, 1
    while unfilled:
        filler = derivation[end].filler
        if isinstance(filler, Phrase):
            unfilled += sum([isinstance(each, Slot) for each in filler.items])
        end, unfilled = end + 1, unfilled - 1
    return end


def pruned(derivation: Derivation, keeps: Callable[[Choice], bool]) -> Derivation:
    """The derivation with its slot's default in the place of each choice that is not kept."""
    kept, at = [], 0
    while at < len(derivation):
        if keeps(choice := derivation[at]):
            kept.append(choice)
            at += 1
        else:
            kept.append(Choice(choice.slot, choice.slot.default))
            at = subtree_end(derivation, at)
    return kept


def least(choice: Choice) -> Derivation:
    """The choice, with the default in each slot below it."""
    return [choice, *_defaults(choice.filler.items if isinstance(choice.filler, Phrase) else ())]


def _defaults(items: Sequence[Item]) -> Derivation:
    return [Choice(each, each.default) for each in items if isinstance(each, Slot)]


def placed(way: Sequence[Step], below: Derivation) -> Derivation:
    """A derivation that takes this way down to `below`, and defaults everywhere else."""
    for slot, phrase, position in reversed(way):
        left, right = phrase.items[:position], phrase.items[position + 1 :]
        below = [Choice(slot, phrase), *_defaults(left), *below, *_defaults(right)]
    return below


class Draws:
    """Random derivations. They favour some choices, since a fault often needs one used twice."""

    def __init__(self, sketch: Sketch, random: Random, favoured: Collection[Choice] = ()) -> None:
        self._sketch, self._random = sketch, random
        self._favoured: dict[Slot, list[Filler]] = {}
        for slot, filler in favoured:
            if filler in slot.fillers:
                self._favoured.setdefault(slot, []).append(filler)

    def through(self, choice: Choice) -> Derivation:
        """A derivation of a whole word that makes this choice."""
        index, random = self._sketch.index, self._random
        slot, detours = choice.slot, list[Step]()
        for _ in range(random.randint(0, _DETOURS) + (slot.role is not Role.CONSTRUCT)):
            if slot in index.owners:
                phrase, position = random.choice(index.owners[slot])
                holders = index.holders[phrase]
                favoured = [each for each in holders if phrase in self._favoured.get(each, ())]
                slot = random.choice(favoured if favoured and random.random() < 0.5 else holders)
                detours.append(Step(slot, phrase, position))
        return self.along([*index.way_to(slot), *reversed(detours)], choice)

    def along(self, way: Sequence[Step], choice: Choice) -> Derivation:
        """A derivation that takes this way down to the choice, and is random around it."""
        derivation: Derivation = []
        # Each entry is a slot, its depth to go, and the steps that lead to it if it is on the way.
        waiting: list[tuple[Slot, int, int | None]] = [((way[0] if way else choice).slot, 0, 0)]
        while waiting:
            slot, depth, done = waiting.pop()
            onward = None
            if done is None:
                is_full = depth < 0 or len(derivation) > _MOST_CHOICES
                filler = slot.default if is_full else self._filler(slot)
            elif done == len(way):
                filler, depth = choice.filler, self._random.randrange(_DEPTH)
            else:
                _, filler, onward = way[done]
                depth = self._random.randrange(_DEPTH - 1)
            derivation.append(Choice(slot, filler))
            if isinstance(filler, Phrase):
                depth -= done is None and slot.role is Role.CONSTRUCT and not filler.is_token
                for position, item in reversed(list(enumerate(filler.items))):
                    if isinstance(item, Slot):
                        is_on_way = done is not None and position == onward
                        waiting.append((item, depth, (done or 0) + 1 if is_on_way else None))
        return derivation

    def _filler(self, slot: Slot) -> Filler:
        random = self._random
        if slot in self._favoured and random.random() < 0.4:
            return random.choice(self._favoured[slot])
        return slot.default if random.random() < 0.1 else random.choice(list(slot.fillers))
