"""The learner's state, and the order of its work."""

from collections.abc import Collection, Iterable
from itertools import compress
from random import Random

from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.cutting import Cutter
from distlearn.learners.black_box.growing import Grower
from distlearn.learners.black_box.lexicon import Lexicon
from distlearn.learners.black_box.probing import Lesson, variations
from distlearn.learners.black_box.pruning import prune
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.testing import Tester


def by_length(word: str) -> tuple[int, str]:
    return len(word), word


class BlackBoxLearner:
    def __init__(self, seeds: Collection[str], ask: Ask, test: Ask, seed: int) -> None:
        self._ask, self._random = ask, Random(seed)
        self._cutter = Cutter(seeds, ask)
        first = self._cutter.cut(min(seeds, key=by_length), None)
        self.sketch = Sketch(first)
        self._lexicon = Lexicon(self.sketch, ask, "".join(seeds))
        self._tester = Tester(self.sketch, test, self._random)
        self._grower = Grower(self.sketch, ask, self._lexicon, self._tester)
        self._lessons = [Lesson(first, 0, len(first))]
        self._probed: set[str] = set()
        self.spare = 200
        self._grower.begin()

    def derives(self, word: str) -> bool:
        return Chart(self.sketch, word).is_derived

    def include(self, word: str) -> bool:
        is_new = False
        while not self.derives(word):
            short = self._cutter.cut(word, self.sketch)
            self._lessons.append(Lesson(short, *self._grower.grow(short)))
            is_new = True
        return is_new

    def exclude(self, word: str) -> bool:
        while (chart := Chart(self.sketch, word)).is_derived:
            if not self._tester.mend(chart.derivation()):
                return False
        return True

    def explore(self) -> None:
        while self.spare > 0:
            near = (x for each in self._lessons for x in variations(each, self.sketch, self._lexicon))
            fresh = [x for x in dict.fromkeys(near) if x not in self._probed]
            self._probed.update(fresh)
            lacked = [each for each in fresh if not self.derives(each)]
            if not self.follow(compress(lacked, self._ask(lacked))):
                return

    def follow(self, words: Iterable[str]) -> bool:
        before = self.spare
        for word in sorted(words, key=by_length):
            if self.spare > 0:
                self.spare -= self.include(word)
        return self.spare < before

    def review(self, count: int) -> None:
        self.sketch.untested.update(dict.fromkeys(self.sketch.choices()))
        self._tester.confirm(count, times=1)

    def prune(self) -> None:
        prune(self.sketch, [each.word for each in self._lessons], self._random)
