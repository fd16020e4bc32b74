"""The table of which construct fits which slot: one query for each cell."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import compress

from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.phrases import Choice, Filler, Phrase, Role
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.tokens import glues

_FEW = 4


class Table:
    """Remembers the cells that it has tried, so that each is tried once."""

    def __init__(self, sketch: Sketch, ask: Ask) -> None:
        self._sketch, self._ask = sketch, ask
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
        sketch, index = self._sketch, self._sketch.index

        @cache
        def derivers(text: str) -> list[Phrase]:
            return Chart(sketch, text).phrases_over(0, len(text))

        cells: dict[Choice, list[str]] = {}
        for slot in (each for each in index.way_in if each.role is Role.CONSTRUCT):
            fresh = [x for x in fillers if x not in slot.fillers and (slot, x) not in self._tried]
            if is_gated:
                fresh = [x for x in fresh if isinstance(x, Phrase) and x.model in slot.fillers]
            left, right = index.context(slot) if fresh else ("", "")
            for filler in fresh:
                self._tried.add(Choice(slot, filler))
                if isinstance(filler, str):
                    texts, is_there = [""], Chart(sketch, left + right).is_derived
                else:
                    texts = [filler.witness, *filler.extremes]
                    is_there = all(not slot.fillers.keys().isdisjoint(derivers(x)) for x in texts)
                if not is_there and not glues(left, slot.default, texts[0], right):
                    cells[Choice(slot, filler)] = [left + each + right for each in texts]
        firsts = self._ask([words[0] for words in cells.values()])
        fitting = {
            choice: self._is_chance(choice, words)
            for choice, words in compress(cells.items(), firsts)
            if all(self._ask([each])[0] for each in words[1:])
        }
        for choice, is_chance in fitting.items():
            (sketch.add_weakly if is_chance else sketch.add)(*choice)

    def _is_chance(self, choice: Choice, words: list[str]) -> bool:
        """Whether a closed phrase may fit only as part of some other construct."""
        slot, filler = choice
        if not isinstance(filler, Phrase) or not filler.is_closed or filler.witness == slot.default:
            return False
        return all(Chart(self._sketch, each).is_derived for each in words)
