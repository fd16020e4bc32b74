"""One run: learn the seeds, then propose a grammar, compare it both ways, and repair it."""

import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf
from random import Random
from typing import NamedTuple, cast

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rule_draws import draw_by_rules
from distlearn.context_free.word_list import WordList
from distlearn.errors import LimitError, UnfinishedAtLimitError, UnfinishedError
from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.learner import BlackBoxLearner
from distlearn.learners.black_box.readable import readable
from distlearn.learners.black_box.seeds import require_a_parser, seeds_of
from distlearn.learners.black_box.shapes import Shape, shape_of
from distlearn.learners.black_box.stand_ins import StandIns
from distlearn.learners.loops import from_text
from distlearn.options import Option
from distlearn.progress import silent
from distlearn.settings import Settings
from distlearn.teachers import options
from distlearn.teachers.consultation import MonitoredOracle, consulting
from distlearn.teachers.equivalence import Teacher
from distlearn.teachers.options import MAX_COUNTEREXAMPLES
from distlearn.teachers.oracle import TeacherError, UnreliableError
from distlearn.teachers.report import Precision, Tested
from distlearn.words.word import Word
from distlearn.work import UndecidedError, deadline

TIME_LIMIT = Option[float | None](
    "time_limit",
    None,
    "Stop after this many seconds, with the best grammar so far.",
    takes=float,
    is_private=True,
)
TEST_QUERIES = replace(
    options.TEST_QUERIES,
    default=300,
    help="About how many words a comparison tries, and how many are drawn to measure precision.",
)
MAX_QUERIES = replace(options.MAX_QUERIES, default=100_000)
OPTIONS = (
    *(options.ORACLE, options.ANSWERS, options.SEED, TIME_LIMIT),
    *(TEST_QUERIES, MAX_QUERIES, MAX_COUNTEREXAMPLES),
)

_ROUNDS = 6
_NARROWINGS, _MOST_NARROWINGS = 3, 8  # more than the first few only while precision is low
_NOISE = 0.02  # in a measured precision
_BATCH = 64
_COMPARED = 500  # the longest word on which the teacher compares grammar and oracle
# Some parsers take exponential time, so drawn words are about as long as seeds, within these
# bounds on how far they pass the first short example.
_LEAST_REACH, _MOST_REACH = 16, 60


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """The grammar, or an `UnfinishedError` that carries the best one."""
    run = None
    try:
        # The run reports its own progress, which each small batch of queries would interrupt.
        with consulting(replace(settings, progress=silent)) as oracle:
            run = _Run(oracle, sample, settings)
            return run.result()
    except (KeyboardInterrupt, TeacherError) as stop:
        if run is None or run.learner is None or isinstance(stop, UnreliableError):
            raise
        grammar, cause = run.best(), str(stop) or "the run was interrupted"
        settings.report(oracle.report())
        raise UnfinishedError(f"{run.verdict()}; {cause}", grammar, run.mistake) from None


def loop(
    presentation: Iterable[Word], oracle: MonitoredOracle[Word], settings: Settings
) -> Iterator[Grammar]:
    """The hypothesis after each word. Learning runs again only for a word that it lacks."""

    def best(sample: Collection[Word]) -> Grammar:
        try:
            return _Run(oracle, sample, settings).result() if sample else WordList([]).to_grammar()
        except UnfinishedError as error:  # the report names its fault, and more words may mend it
            if oracle.limit in (MAX_QUERIES, TIME_LIMIT):
                raise
            return cast(Grammar, error.hypothesis)

    return from_text(best, presentation, Grammar.__contains__)


class _Measured(NamedTuple):
    """A grammar for all the seeds, its precision, and a word that it is known to be wrong about."""

    grammar: Grammar
    precision: Precision
    mistake: Word | None


class _Run:
    def __init__(
        self, oracle: MonitoredOracle[Word], sample: Collection[Word], settings: Settings
    ) -> None:
        self._oracle, self._sample, self._settings = oracle, sample, settings
        self._seeds = seeds_of(sample, settings.max_length)
        self._deadline = deadline(settings[TIME_LIMIT])
        self.learner: BlackBoxLearner | None = None
        self._draws = itertools.count(settings[options.SEED])
        self._stand_ins = StandIns()
        self.covered = 0
        self._kept: _Measured | None = None
        self._is_kept_latest = True
        self._fewest_rejected = inf

    def result(self) -> Grammar:
        """Raises `UnfinishedError` if the grammar is known to be wrong, or a limit is met."""
        oracle = self._oracle
        oracle.limit = None
        try:
            grammar = self._repaired(self._learned())
        except (LimitError, UndecidedError) as stop:
            grammar, mistake = self.best(), self.mistake
            if isinstance(stop, UndecidedError):
                oracle.limit = TIME_LIMIT.name
                raise UnfinishedError(f"{self.verdict()}; {stop}", grammar, mistake) from None
            oracle.limit = name = stop.parameter
            cause = f"{self.verdict()}; {stop.cause}"
            raise UnfinishedAtLimitError(cause, stop.limit, name, grammar, mistake) from None
        if (mistake := self.mistake) is None:
            return grammar
        is_spent = self.learner is not None and self.learner.spare <= 0
        if is_spent and self._is_kept_latest and oracle.answers[mistake]:
            oracle.limit, limit = MAX_COUNTEREXAMPLES.name, self._settings[MAX_COUNTEREXAMPLES]
            cause = f"{self.verdict()}; the oracle accepts many kinds of word that no seed shows"
            raise UnfinishedAtLimitError(cause, limit, oracle.limit, grammar, mistake)
        raise UnfinishedError(f"{self.verdict()}; no repair was found", grammar, mistake)

    @property
    def mistake(self) -> Word | None:
        """A word that the best measured grammar is known to be wrong about."""
        return None if self._kept is None else self._kept.mistake

    def best(self) -> Grammar:
        """The best measured grammar, or else the last whose rules had all been tested."""
        oracle, learner = self._oracle, self.learner
        oracle.tested, oracle.precision = Tested(), None
        if self._kept is not None:
            grammar, oracle.precision, mistake = self._kept
            if mistake is not None:
                text, is_missed = repr("".join(mistake)), oracle.answers[mistake]
                oracle.tested = Tested(missed=text) if is_missed else Tested(extra=text)
            return grammar
        if learner is None:
            return WordList(self._sample).to_grammar()
        learner.sketch.restore(learner.confirmed)
        if (lacked := next((x for x in self._seeds if not learner.derives(x)), None)) is not None:
            oracle.tested = Tested(missed=repr(self._stand_ins.outward(lacked)))
        return readable(learner.sketch, self._stand_ins.outward)

    def verdict(self) -> str:
        """What is known against the result."""
        tested = self._oracle.tested
        return f"the result {tested if tested.is_wrong else 'is not fully tested'}"

    def _learned(self) -> BlackBoxLearner:
        settings, ask = self._settings, self._asking(self._oracle.accepts)
        require_a_parser(self._seeds, self._oracle, ask)
        if (shape := shape_of(self._seeds, ask)) is Shape.LETTERS:
            self._stand_ins = StandIns("".join(self._seeds))
            self._seeds = list(map(self._stand_ins.inward, self._seeds))
        ask, test = map(self._stand_ins.asking, (ask, self._asking(self._oracle.test)))
        random, spare = Random(settings[options.SEED]), settings[MAX_COUNTEREXAMPLES]
        learner = BlackBoxLearner(self._seeds, ask, test, random, spare, is_row=shape is Shape.ROW)
        self.learner = learner
        for seed in self._seeds:
            self._report()
            if learner.include(seed) or not self.covered:
                learner.substitute()
                learner.prune()
            self.covered += 1
        learner.settle(self._seeds)
        learner.explore()
        learner.widen()
        learner.explore()
        learner.review()
        return learner

    def _repaired(self, learner: BlackBoxLearner) -> Grammar:
        """A grammar that has passed the comparison, or else the best one, with its `mistake`."""
        oracle = self._oracle
        settings = replace(self._settings, progress=self._report, max_length=_COMPARED)
        left = _ROUNDS
        while True:
            kept = self._narrowed(learner)
            grammar, oracle.precision, _ = kept
            # The learner has parsed the long seeds, and the short examples show the same rules.
            known = (tuple(self._stand_ins.outward(x)) for x in (*self._seeds, *learner.examples))
            sample = {each for each in known if len(each) <= _COMPARED and oracle.answers[each]}
            teacher = Teacher(oracle, sample, settings, tokens=grammar.alphabet)
            if not (mistakes := teacher.mistakes(grammar)):
                if (found := teacher.counterexample(grammar)) is None:
                    oracle.tested = replace(oracle.tested, tokens=None)  # the learner tried more
                    if kept.mistake is None:
                        return grammar
                    break
                mistakes = [found[0], *teacher.mistakes(grammar)]
            self._kept = kept = kept._replace(mistake=mistakes[0])
            # Once no more may be learned, one repair narrows the grammar, and then it is final.
            left = min(left - 1, _ROUNDS if learner.spare > 0 else 1)
            if not (left and self._repair(learner, mistakes, may_widen=left > 1)):
                break
        # Its last measurement helped to choose it, and so would flatter it.
        self._kept = kept._replace(precision=self._drawn(learner, grammar)[0])
        return self.best()

    def _repair(
        self, learner: BlackBoxLearner, mistakes: Sequence[Word], *, may_widen: bool
    ) -> bool:
        answers = {self._stand_ins.inward("".join(x)): self._oracle.answers[x] for x in mistakes}
        is_changed = sum(learner.exclude(word) for word, yes in answers.items() if not yes) > 0
        if may_widen and learner.follow(word for word, yes in answers.items() if yes):
            learner.explore()
            return True
        return is_changed

    def _narrowed(self, learner: BlackBoxLearner) -> _Measured:
        """Withdraw what drawn words refute. A repair may do harm, so an earlier grammar may win."""
        noise = max(_NOISE * (self._settings[TEST_QUERIES] or 0), 1)
        done = 0
        while True:
            learner.prune()
            learner.cover(self._seeds)
            grammar = readable(learner.sketch, self._stand_ins.outward)
            precision, rejected = self._drawn(learner, grammar)
            self._fewest_rejected = min(self._fewest_rejected, len(rejected))
            self._is_kept_latest = len(rejected) <= self._fewest_rejected + noise
            if self._is_kept_latest or self._kept is None:
                self._kept = _Measured(grammar, precision, tuple(rejected[0]) if rejected else None)
            most = _NARROWINGS if len(rejected) <= noise else _MOST_NARROWINGS
            words = map(self._stand_ins.inward, rejected)
            if (done := done + 1) >= most or not sum(map(learner.exclude, words)):
                return self._kept

    def _drawn(self, learner: BlackBoxLearner, grammar: Grammar) -> tuple[Precision, list[str]]:
        """The precision on fresh words, and those that are rejected, the shortest first."""
        reach = min(max(2 * len(self._seeds[-1]), _LEAST_REACH), _MOST_REACH)
        count, up_to = self._settings[TEST_QUERIES] or 0, len(learner.sketch.top.default) + reach
        drawn = draw_by_rules(grammar, count, seed=next(self._draws), up_to=up_to)
        words = sorted(map("".join, drawn), key=len)
        answers = self._asking(self._oracle.test)(words)
        rejected = [word for word, yes in zip(words, answers, strict=True) if not yes]
        return Precision(accepted=sum(answers), drawn=len(answers)), rejected

    def _asking(self, ask: Callable[[Sequence[Word]], list[bool]]) -> Ask:
        def answers(words: Sequence[str]) -> list[bool]:
            found = []
            for start in range(0, len(words), _BATCH):  # so that the clock is read often
                self._report()
                found += ask(list(map(tuple, words[start : start + _BATCH])))
            return found

        return answers

    def _report(self, *_: object) -> None:
        rules = 0 if self.learner is None else len(self.learner.confirmed.items)
        step = f"{len(self._oracle.answers):,} queries, {rules:,} rules; seeds covered"
        self._deadline(step, self.covered, len(self._seeds))
        self._settings.progress(step, self.covered, len(self._seeds))
