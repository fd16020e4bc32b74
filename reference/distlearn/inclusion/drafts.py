"""The lemmas that a search has proved or is still proving, and which of them rests on which."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from distlearn.certificates.lemmas import Lemma, Step
from distlearn.graphs import grouped, reachable, strong_components
from distlearn.inclusion.forms import Forms
from distlearn.inclusion.moves import Rewrite
from distlearn.inclusion.samples import Goal
from distlearn.words.alphabet import Packed


class Ground(Enum):
    """Why a lemma may be applied: the three conditions of `certificates.lemmas`."""

    SHORTER_WORD = auto()
    LOWER_RANK = auto()
    SMALLER_TREE = auto()


class Use(NamedTuple):
    """One lemma rests on another."""

    goal: Goal
    ground: Ground


@dataclass
class Draft:
    """A lemma's proof so far. A step has the goal of the lemma that it applies, if any."""

    goal: Goal
    focus: int | None
    steps: list[tuple[Packed, Rewrite, Goal | None]] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    is_open: bool = True


class Drafts:
    """No cycle of uses that may keep the whole word has a `LOWER_RANK` in it. So ranks exist."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self.of: dict[Goal, Draft] = {}

    def add_use(self, user: Draft, use: Use) -> bool:
        """Record a use, unless it breaks that rule or is likely to make a later use break it."""
        is_drop = use.ground is Ground.LOWER_RANK
        if is_drop and self.of[use.goal].is_open:
            return False

        def onward(state: tuple[Goal, bool]) -> list[tuple[Goal, bool]]:
            goal, has_dropped = state
            self._forms.budget.spend(5)
            return [(to, has_dropped or why is Ground.LOWER_RANK) for to, why in self._level(goal)]

        is_level = use.ground is not Ground.SHORTER_WORD
        if is_level and (user.goal, True) in reachable([(use.goal, is_drop)], onward):
            return False
        user.uses.append(use)
        return True

    def withdraw(self, goal: Goal) -> None:
        """Drop a lemma whose proof failed, and those that were proved with its help."""
        later = []
        for each in reversed(self.of):
            if each == goal:
                break
            later.append(each)
        self._forms.budget.spend(5 + 5 * len(later))
        users = grouped((use.goal, each) for each in later for use in self.of[each].uses)
        for each in reachable([goal], users.__getitem__):
            del self.of[each]

    def lemmas(self, roots: Iterable[Goal]) -> tuple[Lemma, ...]:
        """The finished proofs that these goals need, with the goals first."""
        needed = reachable(roots, lambda goal: [use.goal for use in self.of[goal].uses])
        numbers = {goal: number for number, goal in enumerate(needed)}
        groups = strong_components(needed, lambda goal: [use.goal for use in self._level(goal)])
        ranks = {goal: rank for rank, group in enumerate(groups) for goal in group}
        unpack = self._forms.unpack

        def finished(draft: Draft) -> Lemma:
            steps = tuple(
                Step(unpack(form), start, stop, tuple(map(unpack, parts)), goal and numbers[goal])
                for form, (start, stop, parts), goal in draft.steps
            )
            form, bounds = draft.goal
            rank = ranks[draft.goal]
            return Lemma(unpack(form), tuple(map(unpack, bounds)), draft.focus, rank, steps)

        return tuple(finished(self.of[goal]) for goal in needed)

    def _level(self, goal: Goal) -> list[Use]:
        """The uses that may keep the whole word."""
        return [use for use in self.of[goal].uses if use.ground is not Ground.SHORTER_WORD]
