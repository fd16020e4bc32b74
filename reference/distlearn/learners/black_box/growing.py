"""Adding a rule for a short example, and then finding everywhere else that the rule fits."""

from collections.abc import Hashable, Iterator
from itertools import islice
from operator import itemgetter

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.edits import Edit, Editor
from distlearn.learners.black_box.lexicon import JUNK, Lexicon
from distlearn.learners.black_box.phrases import CERTAIN, Choice, Filler, Phrase, Role, Slot
from distlearn.learners.black_box.phrasing import Phraser
from distlearn.learners.black_box.reading import Reading
from distlearn.learners.black_box.sites import Site, Stretch
from distlearn.learners.black_box.sketch import Sketch, Snapshot
from distlearn.learners.black_box.spacing import Spacer
from distlearn.learners.black_box.table import Table
from distlearn.learners.black_box.testing import Tester
from distlearn.learners.black_box.tokens import glues

_MOST_EDITS = 40  # for one example, before it is only listed
_LONGEST = 300  # an example that cannot be cut to this length is only listed
_MOST_PLACES = 2  # for a word that is only a variation of an example
_SLIGHT_LOSS = 1  # how many earlier examples an edit may cost before others are tried
_MOST_COSTLY = 2
_FIRST_TESTS, _LATER_TESTS = 5, 8  # passes in a row, for an edit and for what generalises it


class Grower:
    """Makes the cheapest edit that the oracle allows."""

    def __init__(self, sketch: Sketch, ask: Ask, lexicon: Lexicon, tester: Tester) -> None:
        self._sketch, self._ask, self._lexicon, self._tester = sketch, ask, lexicon, tester
        self._spacer, self._table = (
            Spacer(sketch, ask, lexicon),
            Table(sketch, ask, self._is_misread),
        )
        self._tried: set[Hashable] = set()
        self._phraser = Phraser(sketch, ask, lexicon)

    def begin(self) -> tuple[int, int]:
        """Make the first phrases, from the top slot's default. The result is as for `grow`."""
        sketch, word = self._sketch, self._sketch.top.default
        start = Slot(word)
        sketch.add(sketch.top, whole := Phrase((start,)), CERTAIN)
        self._spacer.add_gaps(whole, "", "", with_ends=True)
        self._tester.confirm(_FIRST_TESTS)
        if not 0 < len(word) <= _LONGEST:
            return 0, 0
        self._apply(word, Edit(Site(start, 0, len(word)), None))
        return 0, len(word)

    def grow(self, word: str) -> tuple[int, int]:
        """Change the sketch so that it derives the word. The result is the span that was new."""
        edits = self._edits(word) if len(word) <= _LONGEST else iter(())
        if (edit := self._first_applied(word, edits, _MOST_EDITS)) is not None:
            return edit.site.start, edit.site.end
        self.memorise(word)
        return 0, 0

    def memorise(self, word: str) -> None:
        """Add the word alone."""
        self._sketch.add(self._sketch.top, Phrase((word,)) if word else "", CERTAIN)

    def generalise_defaults(self) -> None:
        """Give a phrase of its own to each slot that has none for its default.

        That happens where the phrase that suggested the slot turned out not to fit it.
        """
        sketch = self._sketch
        for slot in [each for each in sketch.index.way_in if each.role is Role.CONSTRUCT]:
            text = slot.default
            if not text.strip() or len(text) > _LONGEST or slot not in sketch.index.way_in:
                continue
            if (slot, text) in self._tried:
                continue
            if slot.fillers.keys().isdisjoint(Chart(sketch, text).phrases_over(0, len(text))):
                left, right = sketch.index.context(slot)
                site = Site(slot, len(left), len(left + text))
                self._first_applied(left + text + right, iter([Edit(site, None)]), 1)

    def place(self, word: str) -> bool:
        """Derive the word by putting a known construct in one more place, if that is enough."""
        edits = self._editor(word).edits(are_known=True)
        return self._first_applied(word, edits, _MOST_PLACES) is not None

    def _edits(self, word: str) -> Iterator[Edit]:
        return self._editor(word).edits()

    def _editor(self, word: str) -> Editor:
        reading = Reading(word, self._sketch, self._ask, self._lexicon)
        return Editor(reading, self._sketch, self._ask)

    def _first_applied(self, word: str, edits: Iterator[Edit], most: int) -> Edit | None:
        """An edit that costs earlier examples their rules is made only if the next ones do too."""
        sketch, evidence = self._sketch, self._tester.evidence
        before, known = sketch.snapshot(), evidence.standing()
        costly: list[tuple[int, Edit, Snapshot]] = []
        for edit in islice((each for each in edits if _key(word, each) not in self._tried), most):
            self._tried.add(_key(word, edit))
            if self._apply(word, edit):
                if (loss := evidence.lost(known)) <= _SLIGHT_LOSS:
                    return edit
                costly.append((loss, edit, sketch.snapshot()))
                sketch.restore(before)
                if len(costly) == _MOST_COSTLY:
                    break
        if not costly:
            return None
        _, edit, after = min(costly, key=itemgetter(0))
        sketch.restore(after)
        return edit

    def _apply(self, word: str, edit: Edit) -> bool:
        """Make the edit and generalise it, or undo it if tests refute it."""
        sketch, ((place, start, end), filler) = self._sketch, edit
        left, text, right = word[:start], word[start:end], word[end:]
        known = (filler.witness, *filler.extremes) if isinstance(filler, Phrase) else ()
        if not all(fits(self._ask, left, each, right) for each in known):
            return False
        if place.role is Role.BLANK and not self._is_comment(text, word):
            return False
        before = sketch.snapshot()
        is_text = self._is_text(word, edit)
        if is_text and Chart(sketch, left + JUNK + right).is_derived:
            return False  # what is new in known text is a character or an escape
        if isinstance(place, Stretch) and place.is_gap(text) and not is_text:
            self._spacer.insert(place.phrase, place.first, left, text, right)
            later, is_filled = {}, False
        else:
            choice = self._choice(word, edit, is_text=is_text)
            later, sketch.untested = sketch.untested, {choice: None}
            is_filled = choice.is_construct and (isinstance(place, Stretch) or not place.default)
        # A rival to some items must go with all that the other slots of their phrase hold.
        is_rival = isinstance(place, Stretch) and place.items != ()
        self._tester.confirm(_FIRST_TESTS * (1 + is_rival))
        if not Chart(sketch, word).is_derived:
            sketch.restore(before)
            return False
        sketch.untested = later
        if is_filled:
            self._spacer.surround(choice.slot, left, text, right)
        self._generalise(before)
        return True

    def _is_misread(self, left: str, old: str, new: str, right: str) -> bool:
        """Whether the oracle may accept `new` in the place of `old` only as some other tokens."""
        return glues(left, old, new, right)

    def _is_text(self, word: str, edit: Edit) -> bool:
        place, start, end = edit.site
        is_construct = place.role is Role.CONSTRUCT and start < end
        return is_construct and self._lexicon.is_text(word[:start], word[start:end], word[end:])

    def _filler(self, word: str, start: int, end: int, home: Slot) -> Filler:
        return self._phraser.phrase(word, start, end, home)

    def _is_comment(self, text: str, word: str) -> bool:
        """Whether the text may stand at both ends of a word, and does not hide what follows."""
        return self._ask([text + word, word + text, word + text + JUNK]) == [True, True, False]

    def _generalise(self, before: Snapshot) -> None:
        """Give the new phrases their gaps, and try each phrase in each slot."""
        sketch = self._sketch
        for phrase, (home, *_) in list(sketch.index.holders.items()):
            is_new = phrase not in before.items and not phrase.is_token
            if is_new and home.role in (Role.CONSTRUCT, Role.BLANK):
                self._spacer.add_gaps(phrase, *sketch.index.context(home))
        self._table.fill()
        self._tester.confirm(_LATER_TESTS)
        while self._tester.revive():
            self._tester.confirm(_LATER_TESTS)

    def _choice(self, word: str, edit: Edit, *, is_text: bool) -> Choice:
        """Add the edit's own rule. It is ranked before the rules of any slots that it brings."""
        sketch, ((place, start, end), filler) = self._sketch, edit
        rank = sketch.next_rank()
        slot = place if isinstance(place, Slot) else self._opened(place)
        if is_text and not any(isinstance(x, Phrase) and x.role is Role.TEXT for x in slot.fillers):
            filler = self._lexicon.text(word[:start], word[end:])
            if isinstance(place, Stretch) or not slot.default:
                slot.role = Role.FIXED
        elif filler is None:
            filler = self._filler(word, start, end, slot)
        if slot.role is Role.CHARACTER:
            sketch.add_weakly(slot, filler)
        else:
            sketch.add(slot, filler, rank)
        sketch.needed.add(choice := Choice(slot, filler))
        return choice

    def _opened(self, stretch: Stretch) -> Slot:
        slot = self._phraser.slot_over(stretch.items)
        self._sketch.splice(stretch.phrase, stretch.first, stretch.last, slot)
        return slot


def _key(word: str, edit: Edit) -> Hashable:
    """What identifies an edit, even after other slots have been opened in its phrase."""
    (place, start, end), filler = edit
    where: Hashable = place
    if isinstance(place, Stretch):
        where = place.phrase, place.phrase.items[: place.first], place.items
    return where, word[start:end] if filler is None else filler
