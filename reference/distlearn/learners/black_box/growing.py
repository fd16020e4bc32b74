"""Adding a rule for a short example, and then finding everywhere else that the rule fits."""

from collections.abc import Hashable
from itertools import islice

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.edits import Edit, Piece, Reading
from distlearn.learners.black_box.lexicon import Lexicon
from distlearn.learners.black_box.sites import Site, Stretch
from distlearn.learners.black_box.sketch import CERTAIN, Choice, Item, Phrase, Role, Sketch, Slot
from distlearn.learners.black_box.spacing import Spacer
from distlearn.learners.black_box.table import Table
from distlearn.learners.black_box.testing import Tester
from distlearn.learners.black_box.tokens import is_symbol, token_spans

_MOST_EDITS = 40  # for one example, before it is only listed
_FIRST_TESTS, _LATER_TESTS = 5, 8


class Grower:
    """Makes the cheapest edit that the oracle allows."""

    def __init__(self, sketch: Sketch, ask: Ask, lexicon: Lexicon, tester: Tester) -> None:
        self._sketch, self._ask, self._lexicon, self._tester = sketch, ask, lexicon, tester
        self._spacer, self._table = Spacer(sketch, ask, lexicon), Table(sketch, ask)
        self._tried: set[Hashable] = set()
        self._keywords: dict[str, Phrase] = {}

    def begin(self) -> None:
        """Make the first phrases, from the top slot's default."""
        sketch, word = self._sketch, self._sketch.top.default
        start = Slot(word)
        sketch.add(sketch.top, whole := Phrase((start,)), CERTAIN)
        self._spacer.add_gaps(whole, "", "", with_ends=True)
        self._tester.confirm(_FIRST_TESTS)
        if word:
            self._apply(word, Edit(Site(start, 0, len(word)), None))

    def grow(self, word: str) -> tuple[int, int]:
        """Change the sketch so that it derives the word. The result is the span that was new."""
        edits = Reading(word, self._sketch, self._ask).edits()
        for edit in islice((x for x in edits if _key(word, x) not in self._tried), _MOST_EDITS):
            self._tried.add(_key(word, edit))
            if self._apply(word, edit):
                return edit.site.start, edit.site.end
        self._sketch.add(self._sketch.top, Phrase((word,)) if word else "", CERTAIN)
        return 0, 0

    def _apply(self, word: str, edit: Edit) -> bool:
        """Make the edit and generalise it, or undo it if tests refute it."""
        sketch, ((place, start, end), filler) = self._sketch, edit
        left, text, right = word[:start], word[start:end], word[end:]
        if isinstance(filler, Phrase):
            if not all(fits(self._ask, left, x, right) for x in (filler.witness, *filler.extremes)):
                return False
        before, made = sketch.snapshot(), None
        is_text = place.role is Role.CONSTRUCT and text != "" and self._lexicon.is_text(left, right)
        if isinstance(place, Stretch) and place.is_gap(text) and not is_text:
            self._spacer.insert(place.phrase, place.first, left, text, right)
            later = {}
        else:
            choice = self._choice(word, edit, is_text=is_text)
            made = choice if filler is None else None
            later, sketch.untested = sketch.untested, {choice: None}
        self._tester.confirm(_FIRST_TESTS)
        if not Chart(sketch, word).is_derived:
            sketch.restore(before)
            return False
        sketch.untested = later
        if made and isinstance(made.filler, Phrase) and not made.filler.is_token:
            if made.slot.role is not Role.TEXT and made.slot in sketch.index.way_in:
                self._spacer.add_gaps(made.filler, *sketch.index.context(made.slot))
        self._table.fill()
        self._tester.confirm(_LATER_TESTS)
        while self._tester.revive():
            self._tester.confirm(_LATER_TESTS)
        return True

    def _choice(self, word: str, edit: Edit, *, is_text: bool) -> Choice:
        """Add the edit's own rule. It is ranked before the rules of any slots that it brings."""
        sketch, ((place, start, end), filler) = self._sketch, edit
        rank = sketch.next_rank()
        slot = place if isinstance(place, Slot) else self._opened(place)
        if is_text and not any(isinstance(x, Phrase) and x.is_text for x in slot.fillers):
            filler = self._lexicon.text(word[:start], word[end:])
            if isinstance(place, Stretch):
                slot.role = Role.FIXED
        elif filler is None:
            filler = self._phrase(word, start, end, slot)
        if slot.role is Role.CHARACTER and not word[start:end].isalnum():
            sketch.add_weakly(slot, filler)
        else:
            sketch.add(slot, filler, rank)
        self._tester.needed.add(choice := Choice(slot, filler))
        return choice

    def _opened(self, stretch: Stretch) -> Slot:
        slot = Slot(stretch.default)
        if stretch.items:
            phrase = Phrase(stretch.items)
            if all(isinstance(each, str) for each in phrase.items) and is_symbol(slot.default):
                phrase = self._keywords.setdefault(slot.default, Phrase((slot.default,)))
            self._sketch.add(slot, phrase, CERTAIN)
        self._sketch.splice(stretch.phrase, stretch.first, stretch.last, slot)
        return slot

    def _phrase(self, word: str, start: int, end: int, home: Slot) -> Phrase:
        """The span with a slot for each hole, and for each token that can vary."""
        sketch, lexicon, is_code = self._sketch, self._lexicon, home.role is not Role.CONSTRUCT
        reading = Reading(word, sketch, self._ask)
        if is_code:
            pieces = [Piece(a, b, False) for a, b in token_spans(word[start:end], start)]
        else:
            pieces = reading.pieces(start, end)
        items: list[Item] = []
        for first, last, is_hole in pieces:
            left, text, right = word[:first], word[first:last], word[last:]
            if not (is_hole or text.isalnum()):
                items.append(text)
            elif home.role is not Role.TEXT and lexicon.is_text(left, right):
                items.append(slot := Slot(text, Role.FIXED))
                sketch.add(slot, lexicon.text(left, right))
            elif is_hole or (len(pieces) > 1 and not is_code and self._is_known(word, reading, first, last)):
                items.append(Slot(text))
            elif (token := lexicon.token(left, text, right, is_code=is_code)) is None:
                items.append(text)
            elif len(pieces) == 1:
                return token
            else:
                items.append(slot := Slot(text, Role.FIXED if is_code else Role.CONSTRUCT))
                sketch.add(slot, token)
        if is_symbol(word[start:end]) and all(isinstance(each, str) for each in items):
            others = (each for each in home.fillers if isinstance(each, Phrase))
            model = next((each for each in others if is_symbol(each.witness)), None)
            return self._keywords.setdefault(symbol := word[start:end], Phrase((symbol,), model=model))
        return Phrase(tuple(items))

    def _is_known(self, word: str, reading: Reading, start: int, end: int) -> bool:
        """Whether a known kind of token derives the span, and it does vary there."""
        if not any(each.is_token for each in reading.spans.get((start, end), ())):
            return False
        return fits(self._ask, word[: end - 1], self._lexicon.successor(word[end - 1]), word[end:])


def _key(word: str, edit: Edit) -> Hashable:
    """What identifies an edit, even after other slots have been opened in its phrase."""
    (place, start, end), filler = edit
    where: Hashable = place
    if isinstance(place, Stretch):
        where = place.phrase, place.phrase.items[: place.first], place.items
    return where, word[start:end] if filler is None else filler
