"""Trying a sketch's own words on the oracle, and withdrawing choices until they pass."""

from collections import Counter
from random import Random

from distlearn.errors import DistlearnError
from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.blame import Blame
from distlearn.learners.black_box.derivations import (
    Derivation,
    Draws,
    least,
    placed,
    spelling,
    subtree_end,
)
from distlearn.learners.black_box.evidence import Evidence
from distlearn.learners.black_box.phrases import Choice, Phrase, Role
from distlearn.learners.black_box.sketch import Sketch

_LARGEST_BATCH = 16
_MOST_REVIVALS = 2
_MOST_LOST = 3


class TooManyFaultsError(DistlearnError):
    """The latest change has brought more faults than it is worth."""


class Tester:
    """Keeps a sketch inside the oracle's language, as far as tests can tell."""

    def __init__(self, sketch: Sketch, ask: Ask, random: Random) -> None:
        self._sketch, self._ask, self._random = sketch, ask, random
        self._blame = Blame(sketch, ask, random)
        self.evidence = Evidence(sketch)
        self.allowance: int | None = None
        """If set, how many more faults may be mended before `TooManyFaultsError` is raised."""
        self._on_trial: Choice | None = None
        self._rivals: dict[Choice, list[Choice]] = {}
        self._revivals = Counter[Choice]()

    def confirm(self, run: int, times: int = 2) -> None:
        """Test until `run` words in a row have passed, and each new choice has passed `times`.

        The members of a class were each asked about already, so they are only drawn by chance.
        """
        sketch, passes = self._sketch, Counter[Choice]()
        fresh, size, in_a_row = list(sketch.untested), 1, 0
        sketch.untested.clear()
        self._on_trial = fresh[0] if len(fresh) == 1 else None
        if len(fresh) == 1 and self._is_reachable(fresh[0]):
            plain = placed(sketch.index.way_to(fresh[0].slot), least(fresh[0]))
            if self._blame.is_rejected(plain):
                self.mend(plain)
        while fresh := list(filter(self._is_reachable, fresh)):
            main = [each for each in fresh if not _is_member(each)] or fresh[:2]
            wanting = [each for each in main if passes[each] < times]
            if not wanting and in_a_row >= run:
                break
            # Faults come in bursts, so batches start small. They do not depend on the jobs.
            size = min(size, max(len(wanting) // 2, run - in_a_row, 1))
            draws = Draws(sketch, self._random, wanting or main)
            batch = [draws.through(each) for each in self._random.choices(wanting or main, k=size)]
            size = min(2 * size, _LARGEST_BATCH)
            for drawn, is_accepted in zip(
                batch, self._ask(list(map(spelling, batch))), strict=True
            ):
                if not is_accepted and (not _all_stand(drawn) or self.mend(drawn)):
                    size, in_a_row = 1, 0
                else:
                    passes.update(set(drawn))
                    in_a_row += 1
        self._on_trial = None

    def mend(self, rejected: Derivation) -> bool:
        """Withdraw one of its choices, or reserve a word. The result is whether either was done."""
        blame = self._blame
        if self.allowance is not None:
            self.allowance -= 1
            if self.allowance < 0:
                raise TooManyFaultsError
        culprit, rejected = blame.latest(rejected)
        if culprit is None:
            return False
        # To withdraw one of two particular characters would lose far more words than it saves.
        if len(particular := blame.particular(rejected)) > 1:
            if _reserve(rejected, particular):
                return True
            if not blame.is_redundant(culprit):
                return False
        latest = culprit
        if (sign := blame.sign_in_text(rejected)) and not self.evidence.loss(sign, 1):
            culprit = sign
        elif culprit.is_construct or culprit.slot.role is Role.GAP:
            # An edit that is still on trial, or that no seed called for, pushes nothing out.
            may_evict = self.allowance is None and culprit != self._on_trial
            culprit = blame.cheapest(culprit, rejected, may_evict=may_evict)
        culprit = self._least_missed(culprit, rejected)
        # A rule for some odd corner never pushes out what the seeds have taught.
        if culprit in self._sketch.settled and latest not in self._sketch.settled:
            culprit = latest
        if culprit.is_construct and culprit not in self._sketch.needed:
            self._rivals[culprit] = [x for x in rejected if x.is_construct and x != culprit]
        if culprit == sign or (blame.is_away(culprit) and not blame.is_redundant(culprit)):
            self._sketch.evicted.add(culprit)
        self._sketch.withdraw(*culprit)
        return True

    def revive(self) -> bool:
        """Bring back each choice that lost to one which has since been withdrawn itself."""
        index = self._sketch.index
        for choice in [each for each, rivals in self._rivals.items() if not _all_stand(rivals)]:
            del self._rivals[choice]
            self._revivals[choice] += 1
            is_there = choice.slot in index.way_in and choice.filler in ("", *index.holders)
            if is_there and self._revivals[choice] <= _MOST_REVIVALS:
                self._sketch.add(*choice)
        return bool(self._sketch.untested)

    def _least_missed(self, culprit: Choice, rejected: Derivation) -> Choice:
        """The culprit, unless seeds need it and fewer need another choice of the same fault."""
        fewest = self.evidence.loss(culprit, _MOST_LOST)
        for each in self._blame.suspects(rejected) if fewest else ():
            if each != culprit and (loss := self.evidence.loss(each, fewest)) < fewest:
                culprit, fewest = each, loss
        return culprit

    def _is_reachable(self, choice: Choice) -> bool:
        return choice.filler in choice.slot.fillers and choice.slot in self._sketch.index.way_in


def _all_stand(derivation: Derivation) -> bool:
    return all(filler in slot.fillers for slot, filler in derivation)


def _reserve(rejected: Derivation, places: list[int]) -> bool:
    """If the places are in one name, that name is a keyword. The result is whether it is new."""
    for at, (_, filler) in enumerate(rejected[: places[0]]):
        if isinstance(filler, Phrase) and (reserved := filler.reserved) is not None:
            word = spelling(rejected[at : (end := subtree_end(rejected, at))])
            if places[-1] < end and word[0].isalpha() and word not in reserved:
                reserved.add(word)
                return True
    return False


def _is_member(choice: Choice) -> bool:
    return isinstance(choice.filler, str) and len(choice.filler) == 1
