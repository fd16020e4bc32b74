"""The learner's state, and the order of its work."""

from collections.abc import Iterable, Sequence
from itertools import compress, islice
from random import Random

from distlearn.learners.black_box.alphabet import Alphabet
from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.crossing import crossings
from distlearn.learners.black_box.cutting import Cutter
from distlearn.learners.black_box.distinct_names import DistinctNames
from distlearn.learners.black_box.growing import Grower
from distlearn.learners.black_box.lexicon import Lexicon
from distlearn.learners.black_box.neighbours import Neighbours
from distlearn.learners.black_box.probing import Lesson, substitutions, variations, with_signs
from distlearn.learners.black_box.pruning import prune
from distlearn.learners.black_box.rows import RowGrower
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.testing import Tester, TooManyFaultsError
from distlearn.words.word import shortlex

# A variation of a seed may teach something, and so may a variation of that. A lenient parser
# would go on teaching for ever.
_MOST_REMOVES = 3
_MOST_LISTED = 3
_MOST_FAULTS = 20
_REVIEW = 40
_CROSSINGS = 4  # in a round, for each short example


class BlackBoxLearner:
    """Grows a sketch from examples. It learns by `ask`, and tries its own words by `test`."""

    def __init__(
        self, seeds: Sequence[str], ask: Ask, test: Ask, random: Random, spare: int, *, is_row: bool
    ):
        self.spare = spare
        """How many more examples may be learned from, apart from the seeds."""
        self._alphabet = Alphabet("".join(seeds))
        neighbours = self._neighbours = Neighbours(seeds, ask, self._alphabet.successor)
        names = DistinctNames(neighbours.keywords, self._alphabet)
        self._cutter = Cutter(neighbours, ask)
        if names.are_required(seeds, ask):
            ask, test = names.forgiving(ask), names.forgiving(test)
        self._ask, self._test, self._random = ask, test, random
        first = self._cutter.cut(seeds[0], None)
        self.sketch = Sketch(first)
        self._lexicon = Lexicon(self.sketch, ask, self._alphabet)
        self._tester = Tester(self.sketch, test, random)
        grower = RowGrower if is_row else Grower
        self._grower = grower(self.sketch, ask, self._lexicon, self._tester)
        self._lessons = [Lesson(first, *self._grower.begin(), 0)]
        self._probed: set[str] = set()
        self.confirmed = self.sketch.snapshot()
        """The sketch as it last stood with every choice tested."""

    @property
    def examples(self) -> list[str]:
        """The short examples, each of which has taught a rule."""
        return [each.word for each in self._lessons]

    def derives(self, word: str) -> bool:
        """Whether the sketch has the word."""
        return Chart(self.sketch, word).is_derived

    def include(self, word: str, removes: int = 0) -> bool:
        """Learn from the accepted word until it is derived. The result is whether it was new."""
        known = len(self._lessons)
        rest = word
        while self.spare > 0 or not removes:
            if self.derives(rest):
                if rest == word or self.derives(word):
                    break
                rest = word
            # Where no rule explains its parts, a word has too many of them to list.
            if sum(each.start == each.end == 0 for each in self._lessons[known:]) >= _MOST_LISTED:
                self._grower.memorise(word)
                break
            self.spare -= removes > 0
            # A long word is costly to parse, so what is known of it is set aside until the end.
            rest = self._cutter.abridged(rest, self.sketch)
            short = self._cutter.cut(rest, self.sketch)
            if not self._learn(short, removes):
                break
        if not removes:
            self._tester.evidence.add(word)
        return len(self._lessons) > known

    def cover(self, seeds: Sequence[str]) -> None:
        """Include every seed. To learn one again may withdraw a choice that another needs."""
        while sum(map(self.include, seeds)):
            pass

    def exclude(self, word: str) -> bool:
        """Withdraw choices until a rejected word is lacked. The result is whether any were."""
        is_changed = False
        if self._test([word])[0]:  # its only fault is a repeated name
            return False
        while (chart := Chart(self.sketch, word)).is_derived:
            if not self._tester.mend(chart.derivation()):
                break
            is_changed, self.confirmed = True, self.sketch.snapshot()
        return is_changed

    def follow(self, words: Iterable[str], removes: int = _MOST_REMOVES - 1) -> bool:
        """Include accepted words that are not seeds, the shortest first, while any may be."""
        before = self.spare, len(self._lessons)
        for word in sorted(words, key=shortlex):
            self.include(word, removes)
        return (self.spare, len(self._lessons)) != before

    def substitute(self) -> None:
        """Try known constructs in the seeds' short examples, before more seeds build on them."""
        lessons = [x for x in self._lessons if not x.removes and x.start < x.end]
        near = (x for each in lessons for x in substitutions(each, self.sketch))
        for word in sorted(self._accepted(near), key=shortlex):
            if not self.derives(word) and self._grower.place(word):
                self.confirmed = self.sketch.snapshot()

    def explore(self) -> None:
        """Try variations of the short examples, and learn from those that are accepted."""
        for removes in range(_MOST_REMOVES):
            lessons = [x for x in self._lessons if x.removes == removes and x.start < x.end]
            near = (x for each in lessons for x in variations(each, self.sketch, self._alphabet))
            self._probe(near, removes + 1)

    def widen(self) -> None:
        """Try each sign with each kind of token, whether or not the seeds have it."""
        self._probe(with_signs(self.sketch, self._alphabet.signs), _MOST_REMOVES - 1)

    def review(self) -> None:
        """Test every choice that is not settled again, now that the others are known."""
        sketch = self.sketch
        sketch.untested.update((x, None) for x in sketch.choices() if x not in sketch.settled)
        self._tester.confirm(_REVIEW, times=1)
        self.confirmed = sketch.snapshot()

    def settle(self, seeds: Sequence[str]) -> None:
        """Guard what the seeds have taught against the odd corners that are explored next."""
        self.review()
        self.cover(seeds)
        self._cross(seeds)
        self.sketch.settle()
        self.confirmed = self.sketch.snapshot()

    def prune(self) -> None:
        """Drop the phrases that are not needed."""
        prune(self.sketch, self.examples, self._random)

    def _learn(self, example: str, removes: int) -> bool:
        """Explain a short example. One from no seed is given up if it brings many faults."""
        before, tester = self.sketch.snapshot(), self._tester
        tester.allowance = _MOST_FAULTS if removes else None
        try:
            span = self._grower.grow(example)
            self._grower.generalise_defaults()
        except TooManyFaultsError:
            self.sketch.restore(before)
            return False
        finally:
            tester.allowance = None
        self._lessons.append(Lesson(example, *span, removes))
        # One more sign in a class is no new construct.
        new = example[slice(*span)]
        if (
            len(new) == 1
            and not new.isalnum()
            and set(before.items) == set(self.sketch.index.holders)
        ):
            self.spare += removes > 0
        self.confirmed = self.sketch.snapshot()
        if not removes:
            tester.evidence.add(example)
        return True

    def _cross(self, seeds: Sequence[str]) -> None:
        """Learn from words that are made of two seeds, until a round of them teaches nothing."""
        words = crossings(seeds, self.examples, self._neighbours, self._random)
        count, most = _CROSSINGS * len(self._lessons), 2 * len(self._lessons)
        while len(self._lessons) < most:
            accepted = sorted(self._accepted(islice(words, count)), key=shortlex)
            if not sum(self.include(each) for each in accepted if len(self._lessons) < most):
                break

    def _probe(self, words: Iterable[str], removes: int) -> None:
        if self.spare > 0:
            self.follow(self._accepted(words), removes)

    def _accepted(self, words: Iterable[str]) -> Iterable[str]:
        """Those of the words that are new, and that the sketch lacks, but the oracle accepts."""
        fresh = [each for each in dict.fromkeys(words) if each not in self._probed]
        self._probed.update(fresh)
        lacked = [each for each in fresh if not self.derives(each)]
        return compress(lacked, self._ask(lacked))
