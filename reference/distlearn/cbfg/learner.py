"""Contextual binary feature grammars from text and queries (Clark, Eyraud and Habrard 2010)."""

from collections.abc import Collection, Iterable, Iterator

from distlearn.cbfg.construction import stages
from distlearn.cbfg.reduction import reduced
from distlearn.cbfg.regular import of_automaton
from distlearn.cbfg.state import FeatureLearner
from distlearn.conjunctive.features.grammar import ContextualFeatureGrammar
from distlearn.formalisms.string_size import check_size
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.querying.regular_fallback import FALLBACK_STATES, listed, with_fallbacks
from distlearn.learners.querying.repair import Repair, unchanged
from distlearn.settings import Settings
from distlearn.teachers.consultation import MonitoredOracle, consulting
from distlearn.teachers.options import QUERY_OPTIONS
from distlearn.words.word import Word


def _build(sample: Collection[Word], settings: Settings) -> ContextualFeatureGrammar:
    """Each hypothesis is tested on the sample, and its own words are put to the oracle."""
    with consulting(settings, sample) as oracle:
        run = Repair[Word, ContextualFeatureGrammar](oracle, sample, settings)

        def own(limits: Settings) -> ContextualFeatureGrammar:
            return run.approved(FeatureLearner(oracle, limits), unchanged, limits)

        attempts = with_fallbacks(run, own, of_automaton)
        return run.first_approved(attempts, listed(sample, of_automaton))


def _loop(
    presentation: Iterable[Word], oracle: MonitoredOracle[Word], settings: Settings
) -> Iterator[ContextualFeatureGrammar]:
    seen: set[Word] = set()

    def checked(word: Word) -> Word:
        seen.add(word)
        check_size(seen, settings, splits=True)
        return word

    previous = None
    for _, grammar in stages(map(checked, presentation), oracle):
        if grammar is not previous:
            previous, shown = grammar, grammar if settings.literal else reduced(grammar)
        yield shown


CBFG = Learner(
    name="cbfg",
    summary="A string's contexts are predicted from the contexts of its two halves",
    source="Clark, Eyraud and Habrard 2010",
    spec="distlearn.spec.cbfg",
    language_class=Family.FIDUCIAL_KERNEL,
    needs=Needs.MEMBERSHIP,
    parameters=(*QUERY_OPTIONS, FALLBACK_STATES),
    build=_build,
    loop=_loop,
    determined=False,
    conservative=False,
    page="primal-dual",
    cost="Polynomial",
    checks=("equivalent",),
)
