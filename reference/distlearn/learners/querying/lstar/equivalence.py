"""Equivalence queries about an automaton: exact if the oracle has one, and by testing if not."""

from collections.abc import Collection, Sequence
from itertools import chain, compress, islice
from random import Random

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import minimal_automaton
from distlearn.automata.paths import access_words
from distlearn.automata.product import shortest_differences
from distlearn.automata.table import START, Table
from distlearn.errors import LimitError
from distlearn.learners.querying.lstar.probes import probes_of
from distlearn.learners.querying.lstar.sweep import Sweep, misjudged
from distlearn.settings import Settings
from distlearn.teachers.consultation import MonitoredOracle
from distlearn.teachers.descriptions import is_black_box
from distlearn.teachers.equivalence import Teacher
from distlearn.teachers.options import SEED
from distlearn.words.word import Word, shortlex

MAX_DEPTH = 100
MAX_ANSWERS = 200_000
"""Without `up_to`, an oracle that leads further than these is taken not to be regular."""

NOT_REGULAR = "the language may not be regular"
_BATCH = 16


class ExactEquivalence:
    """Gives shortest counterexamples, however long they are, with the least one first."""

    def __init__(self, target: Automaton) -> None:
        self._target = target.table

    def counterexamples(self, hypothesis: Table, suffixes: Sequence[Word]) -> list[Word]:
        """The list is empty only if the two languages are equal."""
        return list(shortest_differences(hypothesis, self._target))


class EquivalenceByTests:
    """Tests the sample, words through each arc, the `Teacher`'s tests, and last a `Sweep`."""

    def __init__(
        self,
        oracle: MonitoredOracle[Word],
        teacher: Teacher[Word],
        sample: Collection[Word],
        settings: Settings,
        max_depth: int | None,
    ) -> None:
        """A fallback passes `max_depth`. It then gives up early, and skips the sweep."""
        self._oracle, self._teacher, self._settings = oracle, teacher, settings
        self._sample = sorted(sample, key=shortlex)
        self._random = Random(settings[SEED])
        self._is_fallback = max_depth is not None
        self._max_depth = max_depth or MAX_DEPTH + max(map(len, sample), default=0)
        is_swept = max_depth is None and is_black_box(oracle.source)
        self._sweep = Sweep(oracle, sample, settings) if is_swept else None
        self._max_answers = MAX_ANSWERS + len(oracle.answers)

    def counterexamples(self, hypothesis: Table, suffixes: Sequence[Word]) -> list[Word]:
        """An empty list is no proof. The oracle's `tested` says how far the two agree."""
        access = list(access_words(START, lambda state: hypothesis.moves[state].items()))
        up_to = (
            self._teacher.trials.oracle_reach if self._is_fallback else self._teacher.trials.bound
        )
        if self._is_fallback or up_to is None:
            self._check_growth(len(access), depth=len(access[-1][1]))
        probes = probes_of(hypothesis, access, self._sample, suffixes, self._random)
        words = chain(self._sample, (w for w in probes if up_to is None or len(w) <= up_to))
        size = _BATCH
        while batch := list(islice(words, size)):
            if wrong := misjudged(hypothesis, batch, self._oracle.test(batch)):
                return sorted(wrong, key=shortlex)
            size += size // 2
        minimal = minimal_automaton(hypothesis)
        if (word := self._teacher.difference(minimal)) is not None:
            return [word]
        if self._sweep is None:
            return []
        if found := self._sweep.counterexamples(hypothesis):
            # Accepted words are rare here, so keep the known ones for later probes to vary.
            known = [*islice(minimal.words(len(found[0])), _BATCH), *found]
            accepted = compress(known, self._oracle.test(known))
            self._sample = sorted({*self._sample, *accepted}, key=shortlex)
        return found

    def _check_growth(self, states: int, depth: int) -> None:
        if depth > self._max_depth:
            cause = f"{NOT_REGULAR}: words of {depth:,} tokens still lead to new states"
            raise LimitError(cause, self._max_depth, "up_to")
        swept = self._sweep.spent if self._sweep else 0
        if len(self._oracle.answers) - swept > self._max_answers:
            cause = f"{NOT_REGULAR}: {states:,} states have taken too many queries"
            raise LimitError(cause, self._max_answers, "up_to")
