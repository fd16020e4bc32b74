"""Where one new rule would let the sketch derive a word that it lacks."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from distlearn.learners.black_box.chart import Chart, positions
from distlearn.learners.black_box.phrases import Item, Phrase, Role, Slot, spelt


class Stretch(NamedTuple):
    """Some items of a phrase, or the place between two, which a new slot could take."""

    phrase: Phrase
    first: int
    last: int

    @property
    def items(self) -> tuple[Item, ...]:
        """What the new slot would hold already."""
        return self.phrase.items[self.first : self.last]

    @property
    def default(self) -> str:
        """The default of the new slot."""
        return spelt(self.items)

    @property
    def role(self) -> Role:
        """The role of the new slot."""
        return Role.CONSTRUCT

    def is_gap(self, text: str) -> bool:
        """Whether putting the text here only inserts white space."""
        return not self.items and text.isspace()


class Site(NamedTuple):
    """If the place could hold this span of the word, the sketch would derive the rest around it."""

    place: Slot | Stretch
    start: int
    end: int


def sites(chart: Chart, top: Slot) -> Iterator[Site]:
    """Every site, outermost first."""
    queue = [Site(top, 0, len(chart.word))]
    seen: set[object] = set()
    for site in queue:
        place, start, end = site
        if isinstance(place, Stretch):
            yield site
            continue
        if place.role not in (Role.FIXED, Role.GAP):
            yield site
        for phrase in place.fillers:
            if isinstance(phrase, Phrase) and (phrase, start, end) not in seen:
                seen.add((phrase, start, end))
                for each in _inside(chart, phrase, start, end):
                    if each not in seen and not (place is top and isinstance(each.place, Stretch)):
                        seen.add(each)
                        queue.append(each)


def _inside(chart: Chart, phrase: Phrase, start: int, end: int) -> Iterator[Site]:
    items, within = phrase.items, (2 << end) - 1
    fronts = accumulate(items, lambda at, item: chart.after([item], at), initial=1 << start)
    backs = chart.before(items, start, end)
    for first, front in enumerate(fronts):
        for last in range(first, len(items) + 1) if front & within else ():
            place: Slot | Stretch = Stretch(phrase, first, last)
            if last == first + 1 and isinstance(only := items[first], Slot):
                place = only
            elif not _may_open(phrase, first, last):
                continue
            for left in positions(front & within) if backs[last] else ():
                for right in positions(backs[last] >> left << left):
                    yield Site(place, left, right)


def _may_open(phrase: Phrase, first: int, last: int) -> bool:
    """A new slot is not in a token, nor all of a phrase, and it has no gap at either end."""
    ends = (phrase.items[first], phrase.items[last - 1]) if first < last else ()
    has_gap = any(isinstance(each, Slot) and each.role is Role.GAP for each in ends)
    return not (phrase.is_token or last - first == len(phrase.items) or has_gap)
