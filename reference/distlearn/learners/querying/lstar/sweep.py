"""Exhaustive tests for a black box that nearly always gives the same answer.

Random tests would almost never hit the exceptions.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, product

from distlearn.automata.conversion import minimal_automaton
from distlearn.automata.table import START, Table
from distlearn.errors import InputError
from distlearn.settings import Settings
from distlearn.teachers.consultation import MonitoredOracle
from distlearn.teachers.listing import affordable_length
from distlearn.teachers.options import MAX_QUERIES, UP_TO
from distlearn.teachers.oracle import cost_of
from distlearn.teachers.trials import alphabet_of
from distlearn.words.word import Token, Word

_RARE = 20  # an answer is rare if fewer than one string in so many gets it
# The two kinds of test may use a quarter and a sixteenth of the queries that are left.
_STRINGS, _GROWN = 4, 16
_SEEDS = 8  # how many accepted words have tokens inserted into them
_MOST_INSERTED = 6
_LONGEST = 64
# The most counterexamples that are returned at once.
_GIVEN = 16


class Sweep:
    """Tries all strings up to an affordable length, then short words with tokens inserted."""

    def __init__(
        self, oracle: MonitoredOracle[Word], sample: Collection[Word], settings: Settings
    ) -> None:
        self._oracle, self._alphabet = oracle, alphabet_of(oracle, sample)
        self._up_to = settings[UP_TO]
        self._max_queries = settings[MAX_QUERIES]
        self._longest = _LONGEST if (up_to := settings[UP_TO]) is None else up_to
        self._answers: list[list[bool]] = []
        """For each length, the answers for all strings of that length in lexicographic order."""
        self._grown = 0
        self.spent = 0

    def counterexamples(self, hypothesis: Table) -> list[Word]:
        """Test a hypothesis that has passed the teacher's tests, and extend `oracle.tested`."""
        oracle, letters = self._oracle, len(self._alphabet)
        length = oracle.tested.complete_up_to or 0
        answers = [answer for size in range(length + 1) for answer in self._of_length(size)]
        is_sparse = _RARE * min(answers.count(True), answers.count(False)) < len(answers)
        if not is_sparse or length == self._up_to:
            return []
        length = max(length, affordable_length(letters, self._longest, self._allowance // _STRINGS))
        if wrong := self._among_strings(hypothesis, length) or self._among_grown(
            hypothesis, length
        ):
            return wrong
        if letters and self._up_to is None and not hypothesis.accepting:
            raise InputError(
                f"the oracle accepts no word up to length {length}, nor any other that was tried; "
                f"give a word of its language as the sample, or pass --up-to {length} to stop there"
            )
        oracle.tested = replace(
            oracle.tested,
            sound_up_to=max(length, oracle.tested.sound_up_to or 0),
            complete_up_to=length,
            is_sparse=length != self._up_to,
        )
        return []

    @property
    def _allowance(self) -> int:
        """The queries that the learner and the other tests have left, divided by their cost."""
        left = self._max_queries - len(self._oracle.answers) + self.spent
        return max(0, left) // cost_of(self._oracle.source)

    def _among_strings(self, hypothesis: Table, length: int) -> list[Word]:
        successors, states = [list(row.values()) for row in hypothesis.moves], [START]
        for size in range(length + 1):
            if size:
                states = list(chain.from_iterable(map(successors.__getitem__, states)))
            guesses = list(map(hypothesis.accepting.__contains__, states))
            if guesses != (answers := self._of_length(size)):
                rows = zip(product(self._alphabet, repeat=size), guesses, answers, strict=True)
                return list(islice((word for word, one, other in rows if one != other), _GIVEN))
        return []

    def _among_grown(self, hypothesis: Table, length: int) -> list[Word]:
        """Insert tokens into short words. In a language that counts, this often gives another."""
        seeds = islice(minimal_automaton(hypothesis).words(self._longest), _SEEDS)
        grown = set(seeds)
        for _ in range(_MOST_INSERTED):
            spare = max(0, self._allowance // _GROWN - self._grown)
            longer = (w for word in sorted(grown) for w in _insertions(word, self._alphabet))
            grown = set(islice(longer, 4 * spare))  # most words arise in several ways
            words = sorted(word for word in grown if length < len(word) <= self._longest)[:spare]
            before = self.spent
            wrong = misjudged(hypothesis, words, self._ask(words))
            self._grown += self.spent - before
            if wrong:
                return wrong[:_GIVEN]
        return []

    def _of_length(self, size: int) -> list[bool]:
        if size == len(self._answers):
            self._answers.append(self._ask(list(product(self._alphabet, repeat=size))))
        return self._answers[size]

    def _ask(self, words: Sequence[Word]) -> list[bool]:
        known = len(self._oracle.answers)
        answers = self._oracle.test(words)
        self.spent += len(self._oracle.answers) - known
        return answers


def misjudged(hypothesis: Table, words: Sequence[Word], answers: Sequence[bool]) -> list[Word]:
    """The words on which the hypothesis contradicts the oracle's answers."""
    pairs = zip(words, answers, strict=True)
    return [word for word, yes in pairs if (hypothesis.run(word) in hypothesis.accepting) != yes]


def _insertions(word: Word, alphabet: Sequence[Token]) -> Iterator[Word]:
    return ((*word[:at], token, *word[at:]) for at in range(len(word) + 1) for token in alphabet)
