"""One example, as the present sketch sees it: which spans it knows, and which can give way."""

from itertools import product
from typing import NamedTuple

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.lexicon import Lexicon
from distlearn.learners.black_box.phrases import Slot
from distlearn.learners.black_box.sites import Stretch
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.substitutes import derived_spans, likeliest, siblings
from distlearn.learners.black_box.tokens import token_spans, touch


class Piece(NamedTuple):
    """A span of an example. It becomes a slot if it is a hole, and otherwise it is one token."""

    start: int
    end: int
    is_hole: bool


class Reading:
    """A *hole* is a derived span in whose place the oracle accepts something else."""

    def __init__(self, word: str, sketch: Sketch, ask: Ask, lexicon: Lexicon) -> None:
        self.word, self._sketch, self._ask = word, sketch, ask
        # A keyword may look like a name, but it cannot be changed.
        words = [(a, b) for a, b in token_spans(word) if word[a:b].isalpha() and b - a > 1]
        answers = ask([word[: b - 1] + lexicon.successor(word[b - 1]) + word[b:] for _, b in words])
        fixed = (span for span, varies in zip(words, answers, strict=True) if not varies)
        self.chart = Chart(sketch, word, sum((1 << b) - (1 << a) for a, b in fixed))
        self.spans = derived_spans(self.chart, sketch)
        self._holes: dict[tuple[int, int], bool] = {}

    def pieces(self, start: int, end: int) -> list[Piece]:
        """The span as its largest holes, and the tokens between them."""
        holes: list[Piece] = []
        for left, right in self.spans:
            is_inside = start <= left and right <= end and right - left < end - start
            is_free = is_inside and all(right <= a or b <= left for a, b, _ in holes)
            if is_free and self._is_hole(left, right):
                holes.append(Piece(left, right, True))
        tokens = (Piece(a, b, False) for a, b in token_spans(self.word[start:end], start))
        rest = [each for each in tokens if not any(a <= each.start < b for a, b, _ in holes)]
        return sorted(holes + rest)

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
            between = self.word[stop:resume]
            is_sign = len(between.strip()) <= 1 and not between.strip().isalnum()
            if stop <= resume and is_sign and not touch(self.word[:stop], self.word[stop:]):
                tokens = (Piece(a, b, False) for a, b in token_spans(between, stop))
                return [Piece(start, stop, True), *tokens, Piece(resume, end, True)]
        return []

    def is_open(self, start: int, end: int) -> bool:
        """Whether the hole has siblings, and gives way to all that are tried."""
        left, right, others = self.word[:start], self.word[end:], self._siblings(start, end)
        return bool(others) and all(fits(self._ask, left, each, right) for each in others)

    def _is_hole(self, start: int, end: int) -> bool:
        """Whether a construct that derives the span may give way there to one of its siblings."""
        if (start, end) not in self._holes:
            left, right, others = self.word[:start], self.word[end:], self._siblings(start, end)
            own = (x for each in self.spans[start, end] for x in each.extremes[::-1])
            others += likeliest(self.word, start, end, own)
            is_hole = not others or any(fits(self._ask, left, each, right) for each in others)
            self._holes[start, end] = is_hole
        return self._holes[start, end]

    def _siblings(self, start: int, end: int) -> list[str]:
        return likeliest(self.word, start, end, siblings(self.spans[start, end], self._sketch))
