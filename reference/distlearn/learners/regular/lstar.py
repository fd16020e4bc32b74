"""Regular languages from a minimally adequate teacher (Angluin 1987)."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import minimal_automaton
from distlearn.errors import InputError
from distlearn.languages.classes import Family
from distlearn.languages.language import Language
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.loops import from_text
from distlearn.learners.regular.angluin_table import AngluinTable
from distlearn.learners.regular.discrimination_tree import DiscriminationTree
from distlearn.learners.regular.examiners import ExactExaminer, TestingExaminer
from distlearn.learners.regular.limits import check_states
from distlearn.learners.regular.targets import regular
from distlearn.learners.regular_fallback import listed
from distlearn.learners.repair import Attempt, Repair, Result, unchanged
from distlearn.settings import QUERY_OPTIONS, Settings
from distlearn.teachers.consultation import Consultation, consulting
from distlearn.teachers.descriptions import automaton_behind
from distlearn.teachers.report import Tested
from distlearn.teachers.trials import alphabet_of
from distlearn.words.word import Word
from distlearn.work import COPIED_IN_A_STEP, Budget

_TOKENS_IN_A_CELL = 3


def build(sample: Collection[Word], settings: Settings) -> Automaton:
    """The sample may be empty. It only adds tokens, and words to test each hypothesis on.

    >>> build([], Settings(oracle=Automaton(0, [(0, "a", 1), (1, "a", 2), (2, "a", 1)], [0, 2])))
    Automaton(0, [(0, 'a', 1), (1, 'a', 0)], [0])
    """
    if (target := automaton_behind(settings.oracle, settings.progress)) is not None:
        settings = replace(settings, oracle=target)  # which answers faster than a parser
    with consulting(settings, sample) as oracle:
        if not (sample or alphabet_of(oracle, ()) or isinstance(oracle.source, Language)):
            raise InputError(
                "the oracle does not name its tokens, so give a word of the language, "
                "or else --alphabet, or a Predicate in Python"
            )
        return _lesson(oracle, sample, settings)


def loop(
    presentation: Iterable[Word], oracle: Consultation[Word], settings: Settings
) -> Iterator[Automaton]:
    """The teacher is called back only for a word that the hypothesis lacks."""
    nothing = Automaton(0, [], [])
    return from_text(
        lambda seen: _lesson(oracle, seen, settings) if seen else nothing,
        presentation,
        Automaton.__contains__,
    )


def _lesson(oracle: Consultation[Word], sample: Collection[Word], settings: Settings) -> Automaton:
    run = Repair[Word, Automaton](oracle, sample, settings, is_bounded=True)
    attempt = Attempt(lambda: learned_automaton(run, unchanged, settings))
    return run.first_approved([attempt], listed(sample, unchanged))


def learned_automaton(
    run: Repair[Word, Result],
    convert: Callable[[Automaton], Result],
    settings: Settings,
    max_depth: int | None = None,
) -> Automaton:
    """As `Repair.approved`, with many counterexamples at a time, and tests through each arc."""
    oracle, target = run.oracle, run.trials.automaton
    examiner = (
        TestingExaminer(oracle, run.teacher, run.sample, settings, max_depth)
        if target is None
        else ExactExaminer(target)
    )
    size = Budget(settings.max_size, "the queries are too long")
    new_pupil = AngluinTable if settings.literal else DiscriminationTree
    pupil = new_pupil(alphabet_of(oracle, run.sample), _Metered(oracle, size))
    table = pupil.hypothesis()
    if max_depth is None:  # a fallback's unfinished automaton only lists what it has been told
        run.propose(lambda: convert(minimal_automaton(table)))
    while words := examiner.counterexamples(table := pupil.hypothesis(), pupil.suffixes):
        settings.progress("finding states", len(table.moves), None)
        negative = {word for word in words if table.run(word) in table.accepting}
        if len(table.moves) > settings.max_states:
            oracle.test(words[:1])  # so that the error can name a mistake
        check_states(len(table.moves), settings)
        # Each counterexample that the pupil needs counts as a query of its own.
        for word in pupil.refine(words):
            oracle.equivalence_queries += 1
            oracle.negative_counterexamples += word in negative
            oracle.positive_counterexamples += word not in negative
    oracle.equivalence_queries += 1
    if target is not None:
        oracle.tested = Tested(is_exact=True)
    return minimal_automaton(table)


@dataclass
class _Metered:
    """Long queries take up time and memory well within `max_queries`."""

    oracle: Consultation[Word]
    size: Budget

    def accepts(self, examples: Sequence[Word], /) -> list[bool]:
        known = self.oracle.answers
        new_tokens = sum([len(word) for word in examples if word not in known])
        self.size.spend(
            new_tokens // _TOKENS_IN_A_CELL + sum(map(len, examples)) // COPIED_IN_A_STEP
        )
        return self.oracle.accepts(examples)


LSTAR = Learner(
    name="lstar",
    summary="Prefixes that no known suffix tells apart become one state",
    source="Angluin 1987",
    spec="distlearn.spec.lstar",
    language_class=Family.REGULAR,
    needs=Needs.TEACHER,
    parameters=(*(each for each in QUERY_OPTIONS if each != "max_counterexamples"), "literal"),
    build=build,
    loop=loop,
    described=regular,
    determined=False,
)
