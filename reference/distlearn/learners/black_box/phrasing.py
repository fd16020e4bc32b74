"""A new phrase for a span of an example."""

from collections.abc import Hashable

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.lexicon import Lexicon
from distlearn.learners.black_box.phrases import CERTAIN, Item, Phrase, Role, Slot, spelt
from distlearn.learners.black_box.reading import Piece, Reading
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.tokens import BRACKETS, is_symbol, token_spans


class Phraser:
    """Gives a span a slot for each hole, each token that can vary, and each pair of brackets."""

    def __init__(self, sketch: Sketch, ask: Ask, lexicon: Lexicon) -> None:
        self._sketch, self._ask, self._lexicon = sketch, ask, lexicon
        self._keywords: dict[str, Phrase] = {}

    def phrase(self, word: str, start: int, end: int, home: Slot) -> Phrase:
        """The span, generalised. In a class of characters it is a *code*, and has no holes."""
        reading = Reading(word, self._sketch, self._ask, self._lexicon)
        is_code = home.role is not Role.CONSTRUCT
        if is_code or (is_symbol(home.default) and reading.is_one_symbol(start, end)):
            pieces = [Piece(a, b, False) for a, b in token_spans(word[start:end], start)]
        else:
            pieces = reading.as_list(home, start, end) or reading.pieces(start, end)
        items: list[Item] = []
        twins: dict[Hashable, Phrase] = {}  # two names in one span are one kind of token
        for first, last, is_hole in pieces:
            left, text, right = word[:first], word[first:last], word[last:]
            may_be_known = len(pieces) > 1 and not is_code
            if not (is_hole or text.isalnum()):
                items.append(text)
            elif home.role is not Role.TEXT and self._lexicon.is_text(left, text, right):
                items.append(slot := Slot(text, Role.FIXED))
                self._sketch.add(slot, self._lexicon.text(left, right))
                if fits(self._ask, left, "", right):
                    self._sketch.add(slot, "")
            elif is_hole or (may_be_known and self._is_known_token(word, reading, first, last)):
                items.append(Slot(text))
            elif (token := self._lexicon.token(left, text, right, is_code=is_code)) is None:
                items.append(text)
            elif len(pieces) == 1:
                return token
            else:
                items.append(slot := Slot(text, Role.FIXED if is_code else Role.CONSTRUCT))
                self._sketch.add(slot, twins.setdefault(_classes(token), token))
        if is_code:
            return Phrase(tuple(items))
        if all(isinstance(each, str) for each in items) and reading.is_one_symbol(start, end):
            return self._keyword(word[start:end], home)
        return Phrase(self._bracketed(items))

    def slot_over(self, items: tuple[Item, ...]) -> Slot:
        """A new slot that holds these items, for certain."""
        slot = Slot(spelt(items))
        if is_symbol(slot.default) and all(isinstance(each, str) for each in items):
            self._sketch.add(slot, self._keyword(slot.default, slot), CERTAIN)
        elif items:
            self._sketch.add(slot, Phrase(items), CERTAIN)
        return slot

    def _keyword(self, text: str, home: Slot) -> Phrase:
        """There is one phrase for each keyword or sign, wherever it stands."""
        others = (each for each in home.fillers if isinstance(each, Phrase))
        model = next((each for each in others if is_symbol(each.witness)), None)
        return self._keywords.setdefault(text, Phrase((text,), model=model))

    def _bracketed(self, items: list[Item]) -> tuple[Item, ...]:
        """What stands between two brackets is usually one construct."""
        done: list[Item] = []
        for item in items:
            if isinstance(item, str) and (opening := BRACKETS.get(item)) in done:
                start, end = len(done) - done[::-1].index(opening or ""), len(done)
                start += start < end and _is_blank(done[start])
                end -= start < end and _is_blank(done[end - 1])
                # Signs that follow one another here have not been tried with a space between.
                is_signs = end - start > 1 and is_symbol(spelt(done[start:end]))
                if not is_signs and (end - start != 1 or isinstance(done[start], str)):
                    done[start:end] = [self.slot_over(tuple(done[start:end]))]
            done.append(item)
        return tuple(done)

    def _is_known_token(self, word: str, reading: Reading, start: int, end: int) -> bool:
        """Whether a known kind of token derives the span, and it does vary there."""
        if not any(each.is_token for each in reading.spans.get((start, end), ())):
            return False
        return fits(self._ask, word[: end - 1], self._lexicon.successor(word[end - 1]), word[end:])


def _is_blank(item: Item) -> bool:
    return isinstance(item, str) and item.isspace()


def _classes(token: Phrase) -> Hashable:
    slots = (each for each in token.items if isinstance(each, Slot))
    members = (frozenset(x for x in slot.fillers if isinstance(x, str)) for slot in slots)
    return token.extremes, tuple(members)
