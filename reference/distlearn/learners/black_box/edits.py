"""The ways to explain a short example by one new rule, the simplest first."""

import re
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.phrases import Filler, Phrase, Role, Slot
from distlearn.learners.black_box.reading import Reading
from distlearn.learners.black_box.sites import Site, Stretch, sites
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.tokens import boundaries, glues, is_balanced, is_symbol, tokens_of

# Costs are in hundredths of a token that the edit writes out.
_TOKEN = 100
_UNBALANCED = 300
_OPENING = 60  # of a slot over some items; between two items it costs a whole token
_MOVED = 10  # each item that goes into such a slot
_OMISSION = 50  # letting a slot be empty
_ALTERNATIVE = 30  # one keyword or sign in the place of another
_SIGN = 40  # one more sign in a class of names, or in white space
_ESCAPE, _COMMENT = -130, -50  # gains, since these then stand wherever their class does
_HOLE = -10  # a gain, since a hole generalises
_ROW = 40  # each hole of a row, from the third
_SPACE = 5
_LIST = 68  # two things of one kind with a sign between
_MISFIT = 105  # a little more than a token, so that a phrase takes in the sign that ends it
_PADDED = 120  # white space at an end of a phrase, which belongs in a gap if one will do


class Edit(NamedTuple):
    """A site, and what to put there: something that exists, or else a new phrase."""

    site: Site
    filler: Filler | None


class Editor:
    """Lists the edits for one example, and prices them."""

    def __init__(self, reading: Reading, sketch: Sketch, ask: Ask) -> None:
        self._reading, self._word, self._sketch, self._ask = reading, reading.word, sketch, ask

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

    def _all_edits(self) -> Iterator[Edit]:
        cuts = set(boundaries(self._word))
        for site in sites(self._reading.chart, self._sketch.top):
            place, start, end = site
            text = self._word[start:end]
            if place.role is not Role.CONSTRUCT:
                if self._may_join(place.role, text):
                    yield Edit(site, text if len(text) == 1 else None)
            elif start in cuts and end in cuts:
                fillers = [*self._reading.spans.get((start, end), ()), None] if text else [""]
                yield from (Edit(site, each) for each in fillers)

    def _may_join(self, role: Role, text: str) -> bool:
        """Whether the text may be a new member of such a class. A comment starts with a sign."""
        if role is Role.CHARACTER:
            return len(text) == 1 and not (text.isspace() or text.isalnum())
        if role is Role.BLANK and text:
            starts_well = not text[0].isalnum() and (len(text) == 1 or not text[0].isspace())
            return starts_well and is_balanced(text, self._word)
        return text != ""

    def _cost(self, edit: Edit) -> int:
        (place, start, end), filler = edit
        text = self._word[start:end]
        if place.role is not Role.CONSTRUCT:
            if filler is not None:
                return 0 if place.role is Role.TEXT else _SIGN
            gain = _ESCAPE if place.role is Role.TEXT else _COMMENT
            return _TOKEN * len(re.findall(r"\w+|.", text, re.DOTALL)) + gain
        if isinstance(place, Stretch) and place.is_gap(text):
            return 1 + (place.first in (0, len(place.phrase.items)))  # inside a phrase is better
        cost = self._cost_of_place(place, text)
        if filler is not None:
            return cost + _OMISSION * (filler == "")
        cost += _UNBALANCED * (not is_balanced(text, self._word))
        if self._is_alternative(start, end, place.default):
            is_likely = text.isalnum() or self._is_broad(place)
            return cost // 2 + _ALTERNATIVE if is_likely else cost + 2 * _TOKEN
        if pieces := self._reading.as_list(place, start, end):
            is_bare = all(is_hole or self._word[a].isspace() for a, _, is_hole in pieces)
            return cost + (_ALTERNATIVE if is_bare else _LIST)
        return cost + self._cost_of_phrase(start, end)

    def _cost_of_place(self, place: Slot | Stretch, text: str) -> int:
        if isinstance(place, Slot):
            return _PADDED * (place.default != "" and text != text.strip())
        moved = "".join(each for each in place.items if isinstance(each, str))
        cost = _OPENING + _MOVED * len(place.items) if place.items else _TOKEN
        cost += _UNBALANCED * (not is_balanced(moved, self._word))
        return cost + _OPENING * (place.default != place.default.strip())

    def _is_alternative(self, start: int, end: int, default: str) -> bool:
        """Whether the span is a keyword in the place of a word, or a sign in that of a sign."""
        text = self._word[start:end]
        if not (is_symbol(text) and is_symbol(default) and text.isalnum() == default.isalnum()):
            return False
        holes = (
            self._reading.spans[a, b]
            for a, b, is_hole in self._reading.pieces(start, end)
            if is_hole
        )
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
        word, pieces = self._word, self._reading.pieces(start, end)
        solid = [each for each in pieces if each.is_hole or not word[each.start].isspace()]
        literals = sum(not each.is_hole for each in solid)
        cost = max(_TOKEN * literals, _TOKEN + _HOLE) + _SPACE * (len(pieces) - len(solid))
        cost += sum(
            _HOLE if self._reading.is_open(a, b) else -_HOLE for a, b, is_hole in solid if is_hole
        )
        # A row of holes would explain anything, and teach nothing.
        cost += _ROW * max(0, sum(x.is_hole and y.is_hole for x, y in pairwise(solid)) - 1)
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
        if (pieces := self._reading.as_list(place, start, end)) and len(pieces) == 2:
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
