"""One example, as the present sketch sees it: which spans it knows, and which can give way."""

from itertools import product
from typing import NamedTuple

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.lexicon import JUNK, Lexicon
from distlearn.learners.black_box.phrases import Slot
from distlearn.learners.black_box.sites import Stretch
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.substitutes import derived_spans, likeliest, siblings
from distlearn.learners.black_box.tokens import is_symbol, token_spans, tokens_of, touch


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
        self._tight = [each for each in self.spans if self._may_be_a_hole(*each)]
        self._holes: dict[tuple[int, int], bool] = {}
        self._others: dict[tuple[int, int], list[str]] = {}

    def pieces(self, start: int, end: int) -> list[Piece]:
        """The span as its largest holes, and the tokens between them."""
        holes: list[Piece] = []
        inside = [(a, b) for a, b in self._tight if start <= a and b <= end and b - a < end - start]
        for left, right in inside:
            if all(right <= a or b <= left for a, b, _ in holes) and self._is_hole(left, right):
                # So k[2] is not k and a list, though () may replace [2]: anything may replace 2.
                parts = ((a, b) for a, b in inside if left <= a and b <= right)
                if self.is_open(left, right) or not any(self._is_wide(*each) for each in parts):
                    holes.append(Piece(left, right, True))
        tokens = (Piece(a, b, False) for a, b in token_spans(self.word[start:end], start))
        rest = [each for each in tokens if not any(a <= each.start < b for a, b, _ in holes)]
        return sorted(holes + rest)

    def as_list(self, place: Slot | Stretch, start: int, end: int) -> list[Piece]:
        """The span as two things that the slot holds, with at most a sign between, if it is so."""
        if isinstance(place, Stretch):
            return []
        held = [x for x in self._tight if not place.fillers.keys().isdisjoint(self.spans[x])]
        for stop, resume in product(
            [b for a, b in held if a == start], [a for a, b in held if b == end]
        ):
            between = self.word[stop:resume]
            is_sign = len(between.strip()) <= 1 and not between.strip().isalnum()
            if stop <= resume and is_sign and not touch(self.word[:stop], self.word[stop:]):
                if not between.strip() and not self._goes_on(start, stop, resume, end):
                    continue
                tokens = (Piece(a, b, False) for a, b in token_spans(between, stop))
                return [Piece(start, stop, True), *tokens, Piece(resume, end, True)]
        return []

    def is_one_symbol(self, start: int, end: int) -> bool:
        """Whether the span is a word, or signs that no space may part, with no construct in it."""
        word = self.word
        if not is_symbol(text := word[start:end]):
            return False
        parted = (f"{word[:at]} {word[at:]}" for at in range(start + 1, end) if not text.isalnum())
        if any(self._ask([each])[0] for each in parted):
            return False
        holes = (self.spans[a, b] for a, b, is_hole in self.pieces(start, end) if is_hole)
        return all(isinstance(x, str) for each in holes for phrase in each for x in phrase.items)

    def is_open(self, start: int, end: int) -> bool:
        """Whether the hole has siblings, and gives way to all that are tried."""
        left, right, others = self.word[:start], self.word[end:], self._siblings(start, end)
        return bool(others) and all(fits(self._ask, left, each, right) for each in others)

    def _may_be_a_hole(self, start: int, end: int) -> bool:
        """Not if it only adds white space to a derived span, or runs on from inside a word."""
        word, text = self.word, self.word[start:end]
        stripped = end - len(text.lstrip()), start + len(text.rstrip())
        if stripped != (start, end) and stripped in self.spans:
            return False
        is_inside = any(touch(word[at - 1 : at], word[at : at + 1]) for at in (start, end))
        return not is_inside or len(tokens_of(text)) == 1

    def _goes_on(self, start: int, stop: int, resume: int, end: int) -> bool:
        """Whether the first of two neighbours may follow the second too, and hides nothing."""
        word = self.word
        # Without a space, two words would run together, and fit as one.
        between = word[stop:resume] or " " * touch(word[:end], word[start:stop])
        longer = word[:end] + between + word[start:stop] + word[end:]
        junk = JUNK + "("  # with a bracket, since free text may stand between constructs
        return self._ask([longer])[0] and not fits(self._ask, word[:resume], junk, word[end:])

    def _is_wide(self, start: int, end: int) -> bool:
        return len(self._siblings(start, end)) > 1 and self.is_open(start, end)

    def _is_hole(self, start: int, end: int) -> bool:
        """Whether a construct that derives the span may give way there to one of its siblings."""
        if (start, end) not in self._holes:
            left, right, others = self.word[:start], self.word[end:], self._siblings(start, end)
            own = (x for each in self.spans[start, end] for x in each.extremes[::-1])
            others = [*others, *likeliest(self.word, start, end, own)]
            # With nothing to try in its place it counts as a hole, unless it is only a sign.
            is_sign = end - start == 1 and not self.word[start].isalnum()
            enough = all if is_sign else any
            is_hole = enough(fits(self._ask, left, each, right) for each in others)
            self._holes[start, end] = is_hole if others else not is_sign
        return self._holes[start, end]

    def _siblings(self, start: int, end: int) -> list[str]:
        if (start, end) not in self._others:
            every = siblings(self.spans[start, end], self._sketch)
            # What starts with the same signs would fit anyway, as `;x;` does for a semicolon.
            if not any(map(str.isalnum, own := self.word[start:end])):
                every = [x for x in every if not x.startswith(own)]
            self._others[start, end] = likeliest(self.word, start, end, every)
        return self._others[start, end]
