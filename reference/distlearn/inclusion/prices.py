"""Which moves to try first. This decides what is found within the budget, and nothing else."""

from collections.abc import Iterator, Set

from distlearn.inclusion.drafts import Drafts
from distlearn.inclusion.forms import Forms
from distlearn.inclusion.moves import Move, Moves, Rewrite, results
from distlearn.inclusion.samples import Goal
from distlearn.words.alphabet import Packed


class Prices:
    """`own` has the nonterminals of the smaller grammar."""

    def __init__(self, forms: Forms, moves: Moves, drafts: Drafts, own: Set[Packed]) -> None:
        self._forms, self._moves, self._drafts, self._own = forms, moves, drafts, own

    def affordable(self, goal: Goal, allowance: int) -> list[tuple[int, Move]]:
        """Moves with their prices: the cheapest first, and then those that leave least to do."""
        form = goal.form
        moves = dict.fromkeys([*self._moves.of(goal), *self._by_known_lemmas(form)])
        self._forms.budget.spend(len(self._drafts.of) + 12 * len(moves))
        priced = [(max(self.of(Goal(form[i:j], parts)) for i, j, parts in m), m) for m in moves]
        return sorted(
            (each for each in priced if each[0] <= allowance),
            key=lambda each: (each[0], self._left_to_do(goal, each[1])),
        )

    def of(self, goal: Goal) -> int:
        """A new lemma costs about its size. One between two symbols is free, as there are few."""
        if goal in self._drafts.of or self.is_by_rules(goal):
            return 0
        sizes = len(goal.form), sum(map(len, goal.bounds))
        return 0 if sizes == (1, 1) else max(1, sum(sizes) - 2)

    def is_by_rules(self, goal: Goal) -> bool:
        """Whether the goal needs no lemma."""
        return len(goal.bounds) == 1 and self._forms.derives(goal.bounds[0], goal.form)

    def weight(self, form: Packed) -> int:
        """The length, in which a nonterminal of the smaller grammar counts three times."""
        return len(form) + 2 * sum(map(self._own.__contains__, form))

    def _left_to_do(self, goal: Goal, move: Move) -> int:
        derives = self._forms.derives
        forms = results(goal.form, move)
        still_open = (each for each in forms if not any(derives(b, each) for b in goal.bounds))
        return max(map(self.weight, still_open), default=0)

    def _by_known_lemmas(self, form: Packed) -> Iterator[Move]:
        for factor, parts in self._drafts.of:
            start = form.find(factor)
            while start >= 0:
                yield (Rewrite(start, start + len(factor), parts),)
                start = form.find(factor, start + 1)
