"""Trying a sketch's own words on the oracle, and finding the choice to blame for a rejected one."""

from bisect import bisect_left
from collections import Counter
from math import inf
from random import Random

from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.derivations import (
    Derivation,
    Draws,
    least,
    placed,
    pruned,
    spelling,
    subtree_end,
)
from distlearn.learners.black_box.sketch import CERTAIN, Choice, Phrase, Role, Sketch

_LARGEST_BATCH = 16
_MOST_REVIVALS = 2


def _rank(choice: Choice) -> int:
    return choice.slot.fillers[choice.filler]


class Tester:
    """Keeps a sketch inside the oracle's language, as far as tests can tell."""

    def __init__(self, sketch: Sketch, ask: Ask, random: Random) -> None:
        self._sketch, self._ask, self._random = sketch, ask, random
        self.needed: set[Choice] = set()
        """The choices that examples called for. The rest are guesses."""
        self._rivals: dict[Choice, list[Choice]] = {}
        self._revivals = Counter[Choice]()

    def confirm(self, run: int, times: int = 2) -> None:
        """Test until `run` words in a row have passed, and each new choice has passed `times`.

        The members of a class were each asked about already, so they are only drawn by chance.
        """
        sketch, passes = self._sketch, Counter[Choice]()
        fresh, size, in_a_row = list(sketch.untested), 1, 0
        sketch.untested.clear()
        if len(fresh) == 1 and self._stands(fresh[0]):
            plain = placed(sketch.index.way_to(fresh[0].slot), least(fresh[0]))
            if self._is_rejected(plain):
                self.mend(plain)
        while fresh := [each for each in fresh if self._stands(each)]:
            main = [each for each in fresh if not _is_member(each)] or fresh[:2]
            wanting = [each for each in main if passes[each] < times]
            if not wanting and in_a_row >= run:
                return
            size = min(size, max(len(wanting) // 2, run - in_a_row, 1))
            draws = Draws(sketch, self._random, wanting or main)
            batch = [draws.through(each) for each in self._random.choices(wanting or main, k=size)]
            size = min(2 * size, _LARGEST_BATCH)
            for derivation, is_accepted in zip(batch, self._asked(batch), strict=True):
                if not is_accepted and (not self._all_stand(derivation) or self.mend(derivation)):
                    size, in_a_row = 1, 0
                else:
                    passes.update(set(derivation))
                    in_a_row += 1

    def mend(self, rejected: Derivation) -> bool:
        """Withdraw one choice of the derivation, unless its fault is a coincidence."""
        culprit, rejected = self._culprit(rejected)
        if culprit is None or self._is_coincidence(rejected):
            return False
        if _is_construct(culprit):
            culprit = self._redundant_partner(culprit, rejected) or culprit
        if _is_construct(culprit) and culprit not in self.needed:
            self._rivals[culprit] = [c for c in rejected if _is_construct(c) and c != culprit]
        self._sketch.withdraw(*culprit)
        return True

    def revive(self) -> bool:
        """Bring back each choice that lost to one which has since been withdrawn itself."""
        freed = [c for c, rivals in self._rivals.items() if not self._all_stand(rivals)]
        for choice in freed:
            del self._rivals[choice]
            self._revivals[choice] += 1
            if self._revivals[choice] <= _MOST_REVIVALS and choice.slot in self._sketch.index.way_in:
                if choice.filler in self._sketch.index.holders or not choice.filler:
                    self._sketch.add(*choice)
        return bool(self._sketch.untested)

    def _is_redundant(self, choice: Choice) -> bool:
        """Whether the choice is a guess whose least word has another derivation.

        So it is with x+y in the slot of -x, since -x also fits the first slot of x+y.
        """
        (slot, filler), sketch, rank = choice, self._sketch, _rank(choice)
        if choice in self.needed or rank == CERTAIN or slot not in sketch.index.way_in:
            return False
        if isinstance(filler, Phrase) and filler.witness == slot.default:
            return False
        left, right = sketch.index.context(slot)
        word = left + (filler if isinstance(filler, str) else filler.witness) + right
        with sketch.without(choice):
            return Chart(sketch, word).is_derived

    def _redundant_partner(self, culprit: Choice, rejected: Derivation) -> Choice | None:
        """An earlier choice that the fault needs too, and whose loss would cost nothing."""
        others = dict.fromkeys(c for c in rejected if _is_construct(c) and c != culprit)
        # Of two such choices, the one in the choosier slot is likelier to be a wrong bracketing.
        most = _breadth(culprit) if self._is_redundant(culprit) else inf
        spare = [each for each in others if _breadth(each) < most and self._is_redundant(each)]
        if spare:
            rejected = self._innermost(rejected)
        for each in sorted(spare, key=_rank, reverse=True):
            if each in rejected:
                if not self._is_rejected(smaller := pruned(rejected, each.__ne__)):
                    return each
                rejected = smaller
        return None

    def _innermost(self, rejected: Derivation) -> Derivation:
        """The least part of the derivation that is rejected in its slot's own context too."""
        index = self._sketch.index
        parts = [rejected[at : subtree_end(rejected, at)] for at, c in enumerate(rejected) if _is_construct(c)]
        moved = (placed(index.way_to(part[0].slot), part) for part in sorted(parts, key=len))
        return next(filter(self._is_rejected, moved), rejected)

    def _culprit(self, rejected: Derivation) -> tuple[Choice | None, Derivation]:
        """A choice that spoils a word of earlier choices, and the derivation of that word."""
        index = self._sketch.index
        while True:
            ranks = sorted(set(map(_rank, rejected)))
            stages = [pruned(rejected, lambda c, most=each: _rank(c) <= most) for each in ranks]
            first = bisect_left(stages, True, hi=len(stages) - 1, key=self._is_rejected)
            rejected, rank = stages[first], ranks[first]
            if rank == CERTAIN:
                return None, rejected
            places = [at for at, each in enumerate(rejected) if _rank(each) == rank]
            culprit = rejected[places[0]]
            if not isinstance(culprit.filler, Phrase):
                return culprit, rejected
            # The choice may only have made room for an older fault, which would show elsewhere too.
            home = index.holders[culprit.filler][0]
            for at in places:
                below = rejected[at + 1 : subtree_end(rejected, at)]
                moved = placed(index.way_to(home), [Choice(home, culprit.filler), *below])
                if max(map(_rank, moved)) < rank and self._is_rejected(moved):
                    rejected = moved
                    break
            else:
                return culprit, rejected

    def _is_coincidence(self, rejected: Derivation) -> bool:
        """Whether the fault needs two particular letters or digits, as a name that is a keyword.

        To withdraw either would lose far more words than it saves.
        """
        places = [
            at
            for at, (slot, filler) in enumerate(rejected)
            if slot.role in (Role.CHARACTER, Role.TEXT) and str(filler).isalnum()
        ]
        if len(places) < 2 or self._is_rejected(self._redrawn(rejected, places)):
            return False
        needed = (
            all(not self._is_rejected(self._redrawn(rejected, [at])) for _ in range(2))
            for at in places
        )
        return any(needed) and any(needed)

    def _redrawn(self, derivation: Derivation, places: list[int]) -> Derivation:
        changed = list(derivation)
        for at in places:
            slot, own = derivation[at]
            others = [c for c in slot.fillers if isinstance(c, str) and c.isalnum() and c != own]
            changed[at] = Choice(slot, self._random.choice(others or [own]))
        return changed

    def _stands(self, choice: Choice) -> bool:
        return choice.filler in choice.slot.fillers and choice.slot in self._sketch.index.way_in

    def _all_stand(self, derivation: Derivation) -> bool:
        return all(filler in slot.fillers for slot, filler in derivation)

    def _asked(self, batch: list[Derivation]) -> list[bool]:
        return self._ask(list(map(spelling, batch)))

    def _is_rejected(self, derivation: Derivation) -> bool:
        return not self._asked([derivation])[0]


def _breadth(choice: Choice) -> int:
    return sum(isinstance(each, Phrase) and each.is_closed for each in choice.slot.fillers)


def _is_construct(choice: Choice) -> bool:
    slot, filler = choice
    return slot.role is Role.CONSTRUCT and filler != slot.default


def _is_member(choice: Choice) -> bool:
    return isinstance(choice.filler, str) and len(choice.filler) == 1
