"""The ways to explain a short example by one new rule, the simplest first."""

import re
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import pairwise, product
from typing import NamedTuple

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.lexicon import Lexicon
from distlearn.learners.black_box.sites import Site, Stretch, sites
from distlearn.learners.black_box.sketch import Filler, Phrase, Role, Sketch, Slot
from distlearn.learners.black_box.substitutes import derived_spans, likeliest, siblings
from distlearn.learners.black_box.tokens import (
    boundaries,
    glues,
    is_balanced,
    is_symbol,
    token_spans,
    tokens_of,
    touch,
)

# Costs are in hundredths of a token that the edit writes out.
_TOKEN = 100
_UNBALANCED = 300
_OPENING = 60  # of a slot over some items; between two items it costs a whole token
_ALTERNATIVE = 30  # one keyword or sign in the place of another
_HOLE = -10  # a gain, since a hole generalises
_LIST = 68  # two things of one kind with a sign between
_MISFIT = 105  # a little more than a token, so that a phrase takes in the sign that ends it


class Piece(NamedTuple):
    """A span of an example. It becomes a slot if it is a hole, and otherwise it is one token."""

    start: int
    end: int
    is_hole: bool


class Edit(NamedTuple):
    """A site, and what to put there: something that exists, or else a new phrase."""

    site: Site
    filler: Filler | None


class Reading:
    """One example, as the present sketch sees it."""

    def __init__(self, word: str, sketch: Sketch, ask: Ask, lexicon: Lexicon) -> None:
        self._word, self._sketch, self._ask = word, sketch, ask
        # A keyword may look like a name, but it cannot be changed.
        words = [(a, b) for a, b in token_spans(word) if word[a:b].isalpha() and b - a > 1]
        answers = ask([word[: b - 1] + lexicon.successor(word[b - 1]) + word[b:] for _, b in words])
        fixed = (span for span, varies in zip(words, answers, strict=True) if not varies)
        self._chart = Chart(sketch, word, sum((1 << b) - (1 << a) for a, b in fixed))
        self.spans = derived_spans(self._chart, sketch)
        self._holes: dict[tuple[int, int], bool] = {}

    def edits(self, *, are_known: bool = False) -> Iterator[Edit]:
        """Every edit that would derive the example, the cheapest first, and then the widest."""
        queue = [
            (self._cost(edit), edit.site.start - edit.site.end, number, False, edit)
            for number, edit in enumerate(self._all_edits())
            if not are_known or isinstance(edit.filler, Phrase)
        ]
        heapify(queue)
        while queue:
            cost, width, number, is_compared, edit = heappop(queue)
            if is_compared or not self._is_misfit(edit):
                yield edit
            else:
                heappush(queue, (cost + _MISFIT, width, number, True, edit))

    def pieces(self, start: int, end: int) -> list[Piece]:
        """The span as its largest holes, and the tokens between them."""
        holes: list[Piece] = []
        for left, right in self.spans:
            is_inside = start <= left and right <= end and right - left < end - start
            is_free = is_inside and all(right <= a or b <= left for a, b, _ in holes)
            if is_free and self._is_hole(left, right):
                holes.append(Piece(left, right, True))
        tokens = (Piece(a, b, False) for a, b in token_spans(self._word[start:end], start))
        rest = [each for each in tokens if not any(a <= each.start < b for a, b, _ in holes)]
        return sorted(holes + rest)

    def _is_hole(self, start: int, end: int) -> bool:
        """Whether a construct that derives the span may give way there to one of its siblings."""
        if (start, end) not in self._holes:
            left, right, others = self._word[:start], self._word[end:], self._siblings(start, end)
            own = (x for each in self.spans[start, end] for x in each.extremes[::-1])
            others += likeliest(self._word, start, end, own)
            is_hole = not others or any(fits(self._ask, left, each, right) for each in others)
            self._holes[start, end] = is_hole
        return self._holes[start, end]

    def _is_open(self, start: int, end: int) -> bool:
        """Whether the hole has siblings, and gives way to all that are tried."""
        left, right, others = self._word[:start], self._word[end:], self._siblings(start, end)
        return bool(others) and all(fits(self._ask, left, each, right) for each in others)

    def _siblings(self, start: int, end: int) -> list[str]:
        return likeliest(self._word, start, end, siblings(self.spans[start, end], self._sketch))

    def _all_edits(self) -> Iterator[Edit]:
        cuts = set(boundaries(self._word))
        for site in sites(self._chart, self._sketch.top):
            place, start, end = site
            text = self._word[start:end]
            if place.role is Role.CONSTRUCT:
                if start in cuts and end in cuts:
                    fillers = [*self.spans.get((start, end), ()), None] if text else [""]
                    yield from (Edit(site, each) for each in fillers)
            elif place.role is Role.BLANK and (
                text[:1].isalnum()
                or (len(text) > 1 and text[0].isspace())
                or not is_balanced(text, self._word)
            ):
                continue  # a comment starts with a sign
            elif place.role is Role.CHARACTER and (text.isspace() or text.isalnum()):
                continue
            elif len(text) == 1:
                yield Edit(site, text)
            elif text and place.role is not Role.CHARACTER:
                yield Edit(site, None)

    def _cost(self, edit: Edit) -> int:
        (place, start, end), filler = edit
        word, text, cost = self._word, self._word[start:end], 0
        if place.role is not Role.CONSTRUCT:
            if filler is not None:
                return 0 if place.role is Role.TEXT else 40
            return _TOKEN * len(re.findall(r"\w+|.", text, re.DOTALL)) - (
                130 if place.role is Role.TEXT else 50
            )
        if isinstance(place, Stretch):
            if place.is_gap(text):
                return 1 + (place.first in (0, len(place.phrase.items)))
            moved = "".join(each for each in place.items if isinstance(each, str))
            cost += _OPENING + 10 * len(place.items) if place.items else _TOKEN
            cost += _UNBALANCED * (not is_balanced(moved, word))
            cost += _OPENING * (place.default != place.default.strip())
        elif place.default and text != text.strip():  # white space belongs in a gap, if one will do
            cost += _MISFIT + 15
        if filler is not None:
            return cost + 50 * (filler == "")
        cost += _UNBALANCED * (not is_balanced(text, word))
        if self._is_alternative(start, end, place.default) and (
            text.isalnum() or self._is_broad(place)
        ):
            return cost // 2 + _ALTERNATIVE
        if self._is_alternative(start, end, place.default):
            return cost + 2 * _TOKEN
        if pieces := self.as_list(place, start, end):
            is_bare = all(is_hole or word[a].isspace() for a, _, is_hole in pieces)
            return cost + (_ALTERNATIVE if is_bare else _LIST)
        return cost + self._cost_of_phrase(start, end)

    def as_list(self, place: Slot | Stretch, start: int, end: int) -> list[Piece]:
        """The span as two things that the slot holds, with at most a sign between, if it is so."""
        if isinstance(place, Stretch):
            return []
        held = [
            span for span, own in self.spans.items() if not place.fillers.keys().isdisjoint(own)
        ]
        for stop, resume in product(
            [b for a, b in held if a == start], [a for a, b in held if b == end]
        ):
            between = self._word[stop:resume]
            is_sign = len(between.strip()) <= 1 and not between.strip().isalnum()
            if stop <= resume and is_sign and not touch(self._word[:stop], self._word[stop:]):
                tokens = (Piece(a, b, False) for a, b in token_spans(between, stop))
                return [Piece(start, stop, True), *tokens, Piece(resume, end, True)]
        return []

    def _is_alternative(self, start: int, end: int, default: str) -> bool:
        """Whether the span is a keyword in the place of a word, or a sign in that of a sign."""
        text = self._word[start:end]
        if not (is_symbol(text) and is_symbol(default) and text.isalnum() == default.isalnum()):
            return False
        holes = (self.spans[a, b] for a, b, is_hole in self.pieces(start, end) if is_hole)
        return all(isinstance(x, str) for each in holes for phrase in each for x in phrase.items)

    def _is_broad(self, place: Slot | Stretch) -> bool:
        """Whether the operands of the sign at this place may be about anything that it may be.

        If not, another sign may well take more: the comma in 1,2 is no kind of decimal point.
        """
        index = self._sketch.index
        host = place.phrase if isinstance(place, Stretch) else index.owners[place][0][0]
        ends = [
            x for x in (host.items[0], host.items[-1]) if isinstance(x, Slot) and x is not place
        ]
        breadth = index.holders[host][0].breadth
        return len(ends) < 2 or all(3 * each.breadth >= 2 * breadth for each in ends)

    def _cost_of_phrase(self, start: int, end: int) -> int:
        word, pieces = self._word, self.pieces(start, end)
        solid = [each for each in pieces if each.is_hole or not word[each.start].isspace()]
        literals = sum(not each.is_hole for each in solid)
        cost = max(_TOKEN * literals, _TOKEN - 10) + 5 * (len(pieces) - len(solid))
        cost += sum(_HOLE if self._is_open(a, b) else -_HOLE for a, b, is_hole in solid if is_hole)
        # A row of holes would explain anything, and teach nothing.
        cost += 40 * max(0, sum(x.is_hole and y.is_hole for x, y in pairwise(solid)) - 1)
        # Spaces usually part the larger constructs, so one should not end inside a run of signs.
        is_cut = word[start - 1 : start].isalnum() or word[end : end + 1].isalnum()
        return cost + _TOKEN * (is_cut and len(word[start:end].split()) > 1)

    def _is_misfit(self, edit: Edit) -> bool:
        """Whether a new phrase fits none of a few slots that have the same fillers as its own."""
        (place, start, end), filler = edit
        if filler is not None or isinstance(place, Stretch) or place.role is not Role.CONSTRUCT:
            return False
        if len(tokens_of(self._word[start:end])) == 1:
            return False
        if (pieces := self.as_list(place, start, end)) and len(pieces) == 2:
            return False
        if not place.default:  # an optional part is often a list, which fits nowhere else
            return False
        index, text = self._sketch.index, self._word[start:end]
        own = _phrases(place)
        peers = (
            (index.context(slot), slot.default)
            for slot in index.way_in
            if slot is not place and len(own) > 1 and len(own & _phrases(slot)) > 0.7 * len(own)
        )
        tried = [(a, b) for (a, b), default in peers if not glues(a, default, text, b)][:2]
        return bool(tried) and not any(fits(self._ask, left, text, right) for left, right in tried)


def _phrases(slot: Slot) -> set[Phrase]:
    return {each for each in slot.fillers if isinstance(each, Phrase)}
