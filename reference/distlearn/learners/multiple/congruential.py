"""Congruential multiple context-free grammars from a teacher (Yoshinaka and Clark 2010)."""

from collections.abc import Iterator, Sequence

from distlearn.formalisms.formalism import Productions
from distlearn.formalisms.shapes import RANK
from distlearn.formalisms.tuple_functions import Function, PackedTuple, with_empty_word
from distlearn.formalisms.tuple_steps import OnlySteps
from distlearn.formalisms.tuples import HOLE
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.multiple.deepening import DIMENSION, ask_for_hidden_words, selections
from distlearn.learners.over_shapes import PRIMAL
from distlearn.learners.querying.regular_fallback import as_tuples
from distlearn.learners.querying.repair import Attempt, Repair
from distlearn.learners.querying.with_teacher import TEACHER_OPTIONS, WithTeacher
from distlearn.multiple.elimination import compact
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.settings import Settings
from distlearn.strategies.congruential import CongruentialPupil
from distlearn.teachers.oracle import Oracle
from distlearn.teachers.wrappers import AboutParts
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Token, Word

_MOST_WITHHELD, _LONGEST_WITHHELD = 12, 16


class TupleLearner:
    """The congruential strategy on tuples: gaps may be empty, rules may merge, and K starts empty.

    The paper's grammar has a nonterminal for nearly every tuple of K, so it is slow to test. Unless
    `literal`, the hypothesis has only enough of its rules to derive the positive counterexamples.
    If that causes too many further counterexamples, the whole grammar is used from then on.
    """

    def __init__(self, tokens: Sequence[Token], oracle: Oracle[Word], settings: Settings) -> None:
        self._settings = settings
        self._tuples = OnlySteps(
            Alphabet(tokens),
            settings[DIMENSION],
            settings[RANK],
            empty_gaps=True,
            merging=True,
            progress=settings.progress,
        )
        self._positives: list[PackedTuple] = []
        self._has_empty_word, self._shows_all, self._withheld = False, settings.literal, 0
        asked = AboutParts(self._tuples.example_of, oracle)
        blank = self._tuples.alphabet.unused_letter()
        holes = (lambda part: (blank,) * len(part)) if settings.literal else None
        self.state = CongruentialPupil(
            self._tuples, asked, HOLE, settings, sort_of=len, holes=holes
        )

    def hypothesis(self) -> MultipleGrammar:
        if self._shows_all:
            return self._whole()
        few = self.state.productions_for(self._positives)
        return self._tuples.tidy_grammar(self._with_empty_word(few))

    def _whole(self) -> MultipleGrammar:
        return self._tuples.grammar(self._with_empty_word(self.state.productions()))

    def withholds(self, word: Word, /) -> bool:
        """Whether the paper's grammar has this word, which the hypothesis lacks."""
        return not self._shows_all and word in self._whole()

    def include(self, example: Word, /) -> None:
        if not example:
            self._has_empty_word = True
            return
        if self.withholds(example):
            self._withheld += 1
            if self._withheld > _MOST_WITHHELD or len(example) > _LONGEST_WITHHELD:
                self._shows_all = True
                return
        self._positives.append(self._tuples.part_of(example))
        self._tuples.check_size(self._positives, self._settings)
        self._keep_positives()

    def exclude(self, example: Word, /) -> None:
        part = self._tuples.part_of(example)
        self._tuples.check_size([part], self._settings)
        self.state.exclude(part)
        self._keep_positives()

    def _keep_positives(self) -> None:
        """Grow K until the paper's grammar derives every positive counterexample so far."""
        while lacking := self.state.lacking(self._positives):
            self.state.include(lacking[0])

    def _with_empty_word(
        self, productions: Productions[PackedTuple, Function]
    ) -> Productions[PackedTuple, Function]:
        return with_empty_word(productions) if self._has_empty_word else productions


def _selections(run: Repair[Word, MultipleGrammar]) -> Iterator[Attempt[MultipleGrammar]]:
    ask_for_hidden_words(run, copies=1)
    yield from selections(run, PRIMAL, copies=1)


_WITH_TEACHER = WithTeacher(
    TupleLearner,
    lambda grammar, progress, _: compact(grammar, progress),
    as_tuples,
    _selections,
    is_context_free=False,
)

MCFG_CONGRUENTIAL = Learner(
    name="mcfg-congruential",
    summary="Tuples of substrings that no known context tells apart become one nonterminal",
    source="Yoshinaka and Clark 2010",
    spec="distlearn.spec.mcfg_congruential",
    language_class=Family.MCFG_CONGRUENTIAL,
    needs=Needs.TEACHER,
    parameters=(DIMENSION, RANK, *TEACHER_OPTIONS),
    build=_WITH_TEACHER.build,
    loop=_WITH_TEACHER.loop,
    determined=False,
    page="multiple-grammars",
    cost="Polynomial; the degree grows with each parameter",
    checks=("equivalent",),
)
