"""The table of which construct fits which slot: one query for each cell."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import compress

from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.derivations import placed, spelling
from distlearn.learners.black_box.misfits import leans
from distlearn.learners.black_box.phrases import Choice, Filler, Phrase, Role, Slot
from distlearn.learners.black_box.sketch import Sketch

_FEW = 4


class Table:
    """Remembers the cells that it has tried, so that each is tried once."""

    def __init__(
        self, sketch: Sketch, ask: Ask, is_misread: Callable[[str, str, str, str], bool]
    ) -> None:
        """`is_misread` takes the left context, the default, a new text and the right context."""
        self._sketch, self._ask, self._is_misread = sketch, ask, is_misread
        self._tried: set[Choice] = set()

    def fill(self) -> None:
        """Add each construct to each slot in whose context the oracle accepts its witness."""
        constructs = self._sketch.index.constructs
        # Where there are many keywords of one kind, the rest are tried only where the first fits.
        kinds = Counter(each.model for each in constructs if each.model is not None)
        many = [each for each in constructs if each.model and kinds[each.model] > _FEW]
        self._fill([*(each for each in constructs if each not in many), ""], is_gated=False)
        self._fill(many, is_gated=True)

    def _fill(self, fillers: Sequence[Filler], *, is_gated: bool) -> None:
        sketch, cells = self._sketch, self._cells(fillers, is_gated=is_gated)
        firsts = self._ask([words[0] for words in cells.values()])
        fitting = {
            choice: self._is_chance(choice, words)
            for choice, words in compress(cells.items(), firsts)
            if all(self._ask([each])[0] for each in words[1:])
        }
        hosts = {slot: phrase for phrase in sketch.index.constructs for slot in _ends(phrase)}
        enclosed = [each for each in sketch.index.way_in if each not in hosts]
        # These may be derived in another way, which shows only once the other cells are in. So
        # they come last, and the newest slots first, whose cells complete the latest phrase.
        doubtful = {
            choice: filler
            for choice in fitting
            if isinstance(filler := choice.filler, Phrase) and choice.slot in hosts
            if self._may_regroup(filler, choice.slot)
        }
        for choice in [*(each for each in fitting if each not in doubtful), *reversed(doubtful)]:
            slot = choice.slot
            if slot in hosts and self._leans(choice, hosts[slot]):
                continue
            if choice in doubtful:
                around = [each for each in enclosed if hosts[slot] in each.fillers]
                is_odd = not (slot.default and _belongs(doubtful[choice], slot, around))
                if is_odd and Chart(sketch, cells[choice][0]).is_derived:
                    continue
            (sketch.add_weakly if fitting[choice] else sketch.add)(*choice)

    def _cells(self, fillers: Sequence[Filler], *, is_gated: bool) -> dict[Choice, list[str]]:
        """The cells that are still worth a query, each with the words that test it."""
        sketch, index = self._sketch, self._sketch.index
        derivers = cache(partial(_derivers, sketch))
        cells: dict[Choice, list[str]] = {}
        for slot in (each for each in index.way_in if each.role is Role.CONSTRUCT):
            fresh = [x for x in fillers if x not in slot.fillers and (slot, x) not in self._tried]
            if is_gated:
                fresh = [x for x in fresh if isinstance(x, Phrase) and x.model in slot.fillers]
            way, (left, right) = index.way_to(slot), index.context(slot) if fresh else ("", "")
            for filler in fresh:
                self._tried.add(Choice(slot, filler))
                texts = [""] if isinstance(filler, str) else [filler.witness, *filler.extremes]
                # These have a space in each gap that must part two words.
                words = [spelling(placed(way, [Choice(slot, each)])) for each in texts]
                if isinstance(filler, str):
                    is_there = Chart(sketch, words[0]).is_derived
                else:
                    is_there = all(not slot.fillers.keys().isdisjoint(derivers(x)) for x in texts)
                is_parted = words[0] != left + texts[0] + right
                if not is_there and (
                    is_parted or not self._is_misread(left, slot.default, texts[0], right)
                ):
                    cells[Choice(slot, filler)] = words
        return cells

    def _may_regroup(self, phrase: Phrase, slot: Slot) -> bool:
        """Whether the phrase may fit this end of another only as the word has a second tree.

        An open phrase may, and any phrase at an optional end: `{}` before `;` is two statements.
        """
        if phrase.is_token or (phrase.is_closed and slot.default):
            return False
        return phrase not in _derivers(self._sketch, slot.default)

    def _leans(self, choice: Choice, host: Phrase) -> bool:
        """Whether it needs the other operand of a list or an infix sign, and so is no operand."""
        slot, filler = choice
        is_infix = sum(each.role is Role.CONSTRUCT for each in _ends(host)) == 2
        if not (is_infix and isinstance(filler, Phrase)):
            return False
        return leans(self._sketch, self._ask, slot, filler.witness)

    def _is_chance(self, choice: Choice, words: list[str]) -> bool:
        """Whether a closed phrase may fit only as part of some other construct."""
        slot, filler = choice
        if not isinstance(filler, Phrase) or not filler.is_closed or filler.witness == slot.default:
            return False
        return all(Chart(self._sketch, each).is_derived for each in words)


def _derivers(sketch: Sketch, text: str) -> list[Phrase]:
    return Chart(sketch, text).phrases_over(0, len(text))


def _ends(phrase: Phrase) -> list[Slot]:
    return [each for each in (phrase.items[0], phrase.items[-1]) if isinstance(each, Slot)]


def _belongs(phrase: Phrase, slot: Slot, around: list[Slot]) -> bool:
    """Whether the slot takes most of what the phrase's ends do, and those around it the phrase.

    So `return x` does not belong before `+ 1`, since it cannot stand wherever a sum can.
    """
    ends = (each.fitted for each in _ends(phrase))
    is_broad = all(3 * len(each & slot.fitted) >= 2 * len(each) for each in ends)
    return is_broad and all(phrase in each.fillers for each in around)
