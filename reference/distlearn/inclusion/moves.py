"""The ways in which a form might be rewritten towards its bounds."""

from collections.abc import Iterator, Set
from typing import NamedTuple, TypeAlias

from distlearn.inclusion.forms import Forms
from distlearn.inclusion.samples import Goal, Samples
from distlearn.words.alphabet import Packed

_MOST_EXPANSIONS = 40
_LONGEST_SWAP = 4


class Rewrite(NamedTuple):
    """form[start:stop] gives way to each of the `parts`."""

    start: int
    stop: int
    parts: tuple[Packed, ...]


Move: TypeAlias = tuple[Rewrite, ...]
"""Rewrites from right to left. Only the last may have several parts."""


def results(form: Packed, move: Move) -> list[Packed]:
    """What the move leaves of the form."""
    forms = [form]
    for start, stop, parts in move:
        forms = [forms[0][:start] + part + forms[0][stop:] for part in parts]
    return forms


class Moves:
    """Proposes moves that pass a test on one word. `Samples` tests those that are taken up."""

    def __init__(self, forms: Forms, samples: Samples, own: Set[Packed]) -> None:
        self._forms, self._samples = forms, samples
        self._others = frozenset(forms.bodies.keys() - own)
        """The nonterminals of the larger grammar."""
        self._known: dict[Goal, list[Move]] = {}

    def of(self, goal: Goal) -> list[Move]:
        """Each move once."""
        form = goal.form
        for place, letter in enumerate(form):
            if letter in self._samples.barren:
                return [(Rewrite(place, place + 1, ()),)]
        if goal not in self._known:
            self._forms.budget.spend(4 * len(form) ** 2)
            kinds = (
                self._to_nonterminal,
                self._to_bounds,
                self._splits,
                self._quotients,
                self._swaps,
            )
            moves = (
                tuple(each for each in move if each.parts != (form[each.start : each.stop],))
                for kind in kinds
                for move in kind(goal)
            )
            whole = (Rewrite(0, len(form), goal.bounds),)
            self._known[goal] = list(dict.fromkeys([*filter(None, moves), whole]))
        return self._known[goal]

    def _to_nonterminal(self, goal: Goal) -> Iterator[Move]:
        """Nothing goes back from the larger grammar to the smaller."""
        form, bounds = goal
        may_cross = not self._others.isdisjoint("".join(bounds))
        for start, stop in _spans(form):
            factor = form[start:stop]
            has_crossed = not self._others.isdisjoint(factor)
            for name in self._forms.heads(self._samples.least(factor)):
                if may_cross if name in self._others else not has_crossed:
                    yield (Rewrite(start, stop, (name,)),)

    def _to_bounds(self, goal: Goal) -> Iterator[Move]:
        """A part of the form may lie within the same bounds, which suits an induction."""
        form, bounds = goal
        for start, stop in _spans(form):
            if form[start:stop] not in bounds and self._may_fit(form[start:stop], *bounds):
                yield (Rewrite(start, stop, bounds),)

    def _splits(self, goal: Goal) -> Iterator[Move]:
        """Match the form with a bound, perhaps unfolded once: as a whole, or half with half."""
        form, bounds = goal
        forms = self._forms
        narrower = [each for b in bounds for p in forms.places(b) for each in forms.unfolded(b, p)]
        for target in dict.fromkeys([*bounds, *narrower]):
            if not self._may_fit(form, target):
                continue
            yield (Rewrite(0, len(form), (target,)),)
            yield (_trimmed(form, target),)
            for cut in range(len(form) + 1):
                for place in range(1, len(target)):
                    left, right = target[:place], target[place:]
                    if self._may_fit(form[:cut], left) and self._may_fit(form[cut:], right):
                        yield Rewrite(cut, len(form), (right,)), Rewrite(0, cut, (left,))

    def _quotients(self, goal: Goal) -> Iterator[Move]:
        """aα ⊆ B follows from α ⊆ a⁻¹B, and αa ⊆ B from α ⊆ Ba⁻¹."""
        form, bounds = goal
        for end, start, stop in ((0, 1, len(form)), (-1, 0, len(form) - 1)):
            if len(form) > 1 and form[end] not in self._forms.bodies:
                rests = self._after(bounds, form[end], end)
                if parts := self._cover(form[start:stop], rests):
                    yield (Rewrite(start, stop, parts),)

    def _swaps(self, goal: Goal) -> Iterator[Move]:
        """Move a nonterminal past its neighbours, as in B b ⊆ b B."""
        form = goal.form
        for start, stop in _spans(form):
            factor = form[start:stop]
            if 1 < len(factor) <= _LONGEST_SWAP:
                for end, cut in ((0, 1), (-1, -1)):
                    swapped = factor[cut:] + factor[:cut]
                    if factor[end] in self._forms.bodies and self._may_fit(factor, swapped):
                        yield (Rewrite(start, stop, (swapped,)),)

    def _after(self, bounds: tuple[Packed, ...], letter: Packed, end: int) -> Iterator[Packed]:
        """Forms that the bounds derive with this letter at one end. Recursion there is cut off."""
        found = list(bounds)
        for count, each in enumerate(found):
            if count > _MOST_EXPANSIONS:
                return
            self._forms.budget.spend(10)
            if each and each[end] == letter:
                yield each[:-1] if end else each[1:]
            elif each and each[end] in self._forms.bodies:
                found += [f for f in self._forms.unfolded(each, end % len(each)) if f not in found]

    def _cover(self, form: Packed, candidates: Iterator[Packed]) -> tuple[Packed, ...]:
        """A few candidates that have all the sample words of the form, or else none."""
        words = set(self._samples.of(form))
        has = {each: {w for w in words if self._forms.derives(each, w)} for each in candidates}
        chosen = []
        while words:
            best = max(has, key=lambda each: len(has[each] & words), default=None)
            if best is None or words.isdisjoint(has[best]):
                return ()
            chosen.append(best)
            words -= has[best]
        return tuple(sorted(chosen))

    def _may_fit(self, form: Packed, *bounds: Packed) -> bool:
        word = self._samples.least(form)
        self._forms.budget.spend(3)
        return any(self._forms.derives(bound, word) for bound in bounds)


def _spans(form: Packed) -> Iterator[tuple[int, int]]:
    return ((start, stop) for start in range(len(form)) for stop in range(len(form), start, -1))


def _trimmed(form: Packed, part: Packed) -> Rewrite:
    """Rewrite the form to the part, but for the first and last symbols that the two share."""
    start, stop = 0, len(form)
    while part and start < stop and form[start] == part[0]:
        start, part = start + 1, part[1:]
    while part and start < stop and form[stop - 1] == part[-1]:
        stop, part = stop - 1, part[:-1]
    return Rewrite(start, stop, (part,))
