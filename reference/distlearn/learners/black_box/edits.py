"""The ways to explain a short example by one new rule, the simplest first."""

import re
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.misfits import leans, peers_refuse
from distlearn.learners.black_box.phrases import Filler, Phrase, Role, Slot
from distlearn.learners.black_box.reading import Reading
from distlearn.learners.black_box.sites import Site, Stretch, sites
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.tokens import (
    BRACKETS,
    boundaries,
    is_balanced,
    is_symbol,
    tokens_of,
    touch,
)

# Costs are in hundredths of a token that the edit writes out.
_TOKEN = 100
_UNBALANCED = 300
_OPENING = 60  # of a slot over some items; between two items it costs a whole token
_MOVED = 10  # each item that goes into such a slot
_REGROUPING = 150  # and more if one is a slot, since that brackets the phrase anew
_OMISSION = 50  # letting a slot be empty
_ALTERNATIVE = 30  # one keyword or sign in the place of another
_SIGN = 25  # one more sign in a class of names
_BLANK = 110  # a sign as white space, which is rarer than a sign that is a construct
_ESCAPE, _COMMENT = -130, -50  # gains, since these then stand wherever their class does
_HOLE = -10  # a gain, since a hole generalises
_ROW = 40  # each hole of a row, from the third
_SPACE = 5
_LIST = 68  # two things of one kind with a sign between
_MISFIT = 130  # a little more than a token, so that a phrase takes in the sign that ends it
_LEANING = 500  # such an edit is a last resort
_PADDED = 120  # white space at an end of a phrase, which belongs in a gap if one will do


class Edit(NamedTuple):
    """A site, and what to put there: something that exists, or else a new phrase."""

    site: Site
    filler: Filler | None


class Editor:
    """Lists the edits for one example, and prices them."""

    def __init__(self, reading: Reading, sketch: Sketch, ask: Ask) -> None:
        self._reading, self._word, self._sketch, self._ask = reading, reading.word, sketch, ask
        self._outlines = set(map(_outline, sketch.index.constructs))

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
            if is_compared or not (extra := self._misfit(edit)):
                yield edit
            else:
                heappush(queue, (cost + extra, width, number, True, edit))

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
                evicted = self._sketch.evicted
                yield from (Edit(site, each) for each in fillers if (place, each) not in evicted)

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
                return {Role.TEXT: 0, Role.BLANK: _BLANK}.get(place.role, _SIGN)
            gain = _ESCAPE if place.role is Role.TEXT else _COMMENT
            return _TOKEN * len(re.findall(r"\w+|.", text, re.DOTALL)) + gain
        if isinstance(place, Stretch) and place.is_gap(text):
            return 1 + (place.first in (0, len(place.phrase.items)))  # inside a phrase is better
        if filler is None and (reuse := self._cost_of_reuse(edit.site)) is not None:
            return reuse
        cost = self._cost_of_place(place, text)
        if isinstance(place, Stretch) and self._is_operand(place, filler):
            cost += _REGROUPING
        if filler is not None:
            return cost + _OMISSION * (filler == "")
        cost += _UNBALANCED * (not is_balanced(text, self._word))
        if self._is_alternative(start, end, place.default):
            is_likely = text.isalnum() or (self._is_broad(place) and self._chains_alike(edit.site))
            return cost // 2 + _ALTERNATIVE if is_likely else cost + 2 * _TOKEN
        if pieces := self._reading.as_list(place, start, end):
            is_bare = all(is_hole or self._word[a].isspace() for a, _, is_hole in pieces)
            return cost + (_ALTERNATIVE if is_bare else _LIST)
        return cost + self._cost_of_phrase(start, end)

    def _cost_of_reuse(self, site: Site) -> int | None:
        """If the span joins or brackets the items of a stretch, only the rest is new.

        So `; a<1 or b<2` shows that the phrase `; _<_` ends with a comparison.
        """
        place, start, end = site
        if isinstance(place, Slot) or not (
            place.items[2:] and is_balanced(place.default, self._word)
        ):
            return None
        cuts = [start + each for each in boundaries(self._word[start:end])]
        allowed, at, holes, literals = sum(1 << each for each in cuts), start, 0, 0
        for left, right in pairwise(cuts):
            if left >= at:
                ends = self._reading.chart.after(place.items, 1 << left) & allowed >> right << right
                holes += bool(ends)
                literals += not (ends or self._word[left].isspace())
                at = ends.bit_length() - 1
        text = self._word[start:end]
        is_joined = holes > 1 or (
            holes == 1 and BRACKETS.get(text[-1]) == text[0] and literals == 2
        )
        if not (is_joined and literals and is_balanced(text, self._word)):
            return None
        return _OPENING + _TOKEN * literals + _HOLE * holes

    def _cost_of_place(self, place: Slot | Stretch, text: str) -> int:
        if isinstance(place, Slot):
            return _PADDED * (place.default != "" and text != text.strip())
        moved = "".join(each for each in place.items if isinstance(each, str))
        cost = _OPENING + _MOVED * len(place.items) if place.items else _TOKEN
        cost += _UNBALANCED * (not is_balanced(moved, self._word))
        slots = (each for each in place.items if isinstance(each, Slot))
        cost += _REGROUPING * any(each.role is Role.CONSTRUCT for each in slots)
        return cost + _OPENING * (place.default != place.default.strip())

    def _is_operand(self, place: Stretch, filler: Filler | None) -> bool:
        """Whether a phrase would gain one of its siblings as an optional end, as () does in f()."""
        is_at_an_end = not place.items and place.first in (0, len(place.phrase.items))
        return is_at_an_end and filler in self._sketch.index.holders[place.phrase][0].fillers

    def _is_alternative(self, start: int, end: int, default: str) -> bool:
        """Whether the span is a keyword in the place of a word, or a sign in that of a sign."""
        is_alike = is_symbol(default) and self._word[start:end].isalnum() == default.isalnum()
        return is_alike and self._reading.is_one_symbol(start, end)

    def _chains_alike(self, site: Site) -> bool:
        """Whether the new sign and the old can both be chained, as in 1+1+2, or neither can."""
        left, right = self._word[: site.start], self._word[site.end :]
        if not (operand := "".join(tokens_of(left)[-1:])).isalnum():
            return True
        signs = self._word[site.start : site.end], site.place.default
        new, old = self._ask([left + each + operand + each + right for each in signs])
        return new == old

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
        # A known phrase with other fillers is little news, whatever its length.
        outline = tuple(None if is_hole else word[a:b] for a, b, is_hole in solid)
        is_tight = all(touch(word[:a], word[b:]) for a, b, _ in set(pieces) - set(solid))
        if is_tight and None in outline and outline in self._outlines:
            literals = 1
        cost = max(_TOKEN * literals, _TOKEN + _HOLE) + _SPACE * (len(pieces) - len(solid))
        cost += sum(
            _HOLE if self._reading.is_open(a, b) else len(tokens_of(word[a:b])) - 1 - _HOLE
            for a, b, is_hole in solid
            if is_hole
        )
        # A row of holes would explain anything, and teach nothing.
        cost += _ROW * max(0, sum(x.is_hole and y.is_hole for x, y in pairwise(solid)) - 1)
        # Spaces usually part the larger constructs, so one should not end inside a run of signs.
        is_cut = word[start - 1 : start].isalnum() or word[end : end + 1].isalnum()
        return cost + _TOKEN * (is_cut and len(word[start:end].split()) > 1)

    def _misfit(self, edit: Edit) -> int:
        """A further cost, which takes queries, so it is found only when the edit's turn comes."""
        (place, start, end), filler = edit
        if isinstance(place, Stretch) or place.role is not Role.CONSTRUCT or start == end:
            return 0
        left, text, right = self._word[:start], self._word[start:end], self._word[end:]
        if leans(self._sketch, self._ask, place, text):
            return _LEANING
        if filler is not None or len(tokens_of(text)) == 1:
            return 0
        # An optional part is often a list, which fits nowhere else.
        pieces = self._reading.as_list(place, start, end)
        if len(pieces) == 2 or (pieces and not place.default):
            return 0
        return _MISFIT * peers_refuse(self._sketch, self._ask, place, left, text, right)


def _outline(phrase: Phrase) -> tuple[str | None, ...]:
    """Its tokens without white space, and None for each construct."""
    return tuple(
        each if isinstance(each, str) else None
        for each in phrase.items
        if (not each.isspace() if isinstance(each, str) else each.role is Role.CONSTRUCT)
    )
