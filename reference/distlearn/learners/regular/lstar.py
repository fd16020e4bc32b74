"""Regular languages from a minimally adequate teacher (Angluin 1987)."""

from collections.abc import Collection, Iterable, Iterator

from distlearn.automata.automaton import Automaton
from distlearn.errors import InputError
from distlearn.languages.classes import Family
from distlearn.languages.language import Language
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.loops import from_text
from distlearn.learners.querying.lstar_loop import learned_automaton
from distlearn.learners.querying.regular_fallback import listed
from distlearn.learners.querying.repair import Attempt, Repair, unchanged
from distlearn.learners.regular.targets import regular
from distlearn.learners.states import MAX_STATES
from distlearn.settings import Settings
from distlearn.teachers.consultation import MonitoredOracle, consulting
from distlearn.teachers.descriptions import automaton_behind
from distlearn.teachers.options import MAX_COUNTEREXAMPLES, ORACLE, QUERY_OPTIONS
from distlearn.teachers.trials import alphabet_of
from distlearn.words.word import Word


def build(sample: Collection[Word], settings: Settings) -> Automaton:
    """The sample may be empty. It only adds tokens, and words to test each hypothesis on.

    >>> build([], Settings(oracle=Automaton(0, [(0, "a", 1), (1, "a", 2), (2, "a", 1)], [0, 2])))
    Automaton(0, [(0, 'a', 1), (1, 'a', 0)], [0])
    """
    if (target := automaton_behind(settings[ORACLE], settings.progress)) is not None:
        settings = settings.with_option(ORACLE, target)  # which answers faster than a parser
    with consulting(settings, sample) as oracle:
        if not (sample or alphabet_of(oracle, ()) or isinstance(oracle.source, Language)):
            raise InputError(
                "the oracle does not name its tokens, so give a word of the language, "
                "or else --alphabet, or a Predicate in Python"
            )
        return _learn(oracle, sample, settings)


def loop(
    presentation: Iterable[Word], oracle: MonitoredOracle[Word], settings: Settings
) -> Iterator[Automaton]:
    """The hypothesis after each word. L* runs again only for a word that the hypothesis lacks."""
    nothing = Automaton(0, [], [])
    return from_text(
        lambda seen: _learn(oracle, seen, settings) if seen else nothing,
        presentation,
        Automaton.__contains__,
    )


def _learn(
    oracle: MonitoredOracle[Word], sample: Collection[Word], settings: Settings
) -> Automaton:
    run = Repair[Word, Automaton](oracle, sample, settings, is_bounded=True)
    attempt = Attempt(lambda: learned_automaton(run, unchanged, settings))
    return run.first_approved([attempt], listed(sample, unchanged))


LSTAR = Learner(
    name="lstar",
    summary="Prefixes that no known suffix tells apart become one state",
    source="Angluin 1987",
    spec="distlearn.spec.lstar",
    language_class=Family.REGULAR,
    needs=Needs.TEACHER,
    parameters=(*(each for each in QUERY_OPTIONS if each is not MAX_COUNTEREXAMPLES), MAX_STATES),
    build=build,
    loop=loop,
    described=regular,
    determined=False,
    page="baselines",
    cost="At most one equivalence query for each state",
    checks=("regular",),
)
