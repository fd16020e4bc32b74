"""A few words of each form, which tell the guesses that are plainly false from the rest."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from distlearn.inclusion.forms import Forms
from distlearn.words.alphabet import Packed

_SHORTEST = 5
_MIXED = 4


class Goal(NamedTuple):
    """The guess that every word of `form` is a word of one of the `bounds`."""

    form: Packed
    bounds: tuple[Packed, ...]


class Samples:
    """A nonterminal has its shortest words, a word for each rule, and a few longer ones."""

    def __init__(self, forms: Forms, least: dict[Packed, Packed]) -> None:
        self._forms, self._least = forms, str.maketrans(least)
        self.barren = frozenset(forms.bodies.keys() - least.keys())
        """The nonterminals that derive no word."""
        self._own = {name: [word] for name, word in least.items()}
        for _ in range(3):
            self._own = {name: self._grown(name) for name in least}
        self._words: dict[Packed, list[Packed]] = {}
        self._plausible: dict[Goal, bool] = {}

    def least(self, form: Packed) -> Packed:
        """A shortest word of a form that has one."""
        return form.translate(self._least)

    def of(self, form: Packed) -> list[Packed]:
        """Some words of the form, shortest first."""
        if form not in self._words:
            self._words[form] = _in_order([*self._varied(form), *self._mixed(form)])
        return self._words[form]

    def is_plausible(self, goal: Goal) -> bool:
        """Whether no word is known that tells against the goal."""
        if (known := self._plausible.get(goal)) is None:
            form, bounds = goal
            known = self._plausible[goal] = (
                not self.barren.isdisjoint(form)
                or self._has(bounds, form)
                or (
                    self._has(bounds, self.least(form))
                    and all(self._has(bounds, word) for word in self.of(form))
                )
            )
        return known

    def reject(self, goal: Goal) -> None:
        """Remember that a goal has proved false."""
        self._plausible[goal] = False

    def _has(self, bounds: Sequence[Packed], word: Packed) -> bool:
        self._forms.budget.spend(3)
        return any(self._forms.derives(bound, word) for bound in bounds)

    def _grown(self, name: Packed) -> list[Packed]:
        bodies = [body for body in self._forms.bodies[name] if self.barren.isdisjoint(body)]
        words = _in_order([word for body in bodies for word in self._varied(body)])
        longer = words[_SHORTEST:][:: max(len(words) // 3, 1)]
        return _in_order([*words[:_SHORTEST], *map(self.least, bodies), *longer])

    def _varied(self, form: Packed) -> Iterator[Packed]:
        """The least word, and those in which one nonterminal has another of its words."""
        yield self.least(form)
        for place in self._forms.places(form):
            left, right = self.least(form[:place]), self.least(form[place + 1 :])
            self._forms.budget.spend(2 * len(self._own[form[place]]))
            yield from (left + word + right for word in self._own[form[place]])

    def _mixed(self, form: Packed) -> Iterator[Packed]:
        if len(self._forms.places(form)) > 1:
            self._forms.budget.spend(40 + 2 * _MIXED * len(form))
            random = Random(len(form))
            choices = [self._own.get(letter, [letter])[:_SHORTEST] for letter in form]
            for _ in range(_MIXED):
                yield "".join([random.choice(words[1:] or words) for words in choices])


def _in_order(words: list[Packed]) -> list[Packed]:
    return sorted(sorted(set(words)), key=len)
