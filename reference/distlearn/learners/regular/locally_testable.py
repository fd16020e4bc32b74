"""The k-testable languages, in the strict sense (García and Vidal 1990) and in the full one."""

from collections.abc import Collection, Iterator
from itertools import chain

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import minimal_automaton
from distlearn.automata.paths import access_words
from distlearn.automata.table import START
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.regular.factors import (
    TOO_MANY_SETS,
    WIDTH,
    Profile,
    end_of,
    full_test,
    strict_test,
)
from distlearn.learners.regular.limits import check_factors
from distlearn.learners.regular.targets import arc_witnesses, collected, regular
from distlearn.learners.states import MAX_STATES
from distlearn.options import Option
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Token, Word
from distlearn.work import HELD, Budget

FULL = Option("full", False, "Test a word's whole set of factors, and not each factor alone.")


def build(sample: Collection[Word], settings: Settings) -> Automaton:
    """The least k-testable language that contains the sample, strictly so unless `full`.

    >>> build([tuple("abab")], Settings(k=2))
    Automaton(0, [(0, 'a', 1), (1, 'b', 2), (2, 'a', 1)], [2])
    """
    check_factors(sample, settings[WIDTH], settings)
    alphabet = Alphabet(chain.from_iterable(sample))
    test = full_test if settings[FULL] else strict_test
    return minimal_automaton(test(sorted(map(alphabet.pack, sample)), alphabet, settings))


def characteristic_sample(target: Automaton, settings: Settings) -> tuple[Word, ...]:
    """A word for each factor that the language uses or, if `full`, for each set of them."""
    if not settings[FULL]:
        return collected(arc_witnesses(target, settings[WIDTH] - 1), settings)
    return collected(_profile_witnesses(target, settings), settings)


def _profile_witnesses(target: Automaton, settings: Settings) -> Iterator[Word]:
    letter_of, size = Alphabet(target.alphabet).letter_of, Budget(settings.max_size, TOO_MANY_SETS)

    def arcs(place: tuple[int, Profile]) -> Iterator[tuple[Token, tuple[int, Profile]]]:
        state, (seen, end) = place
        for token, reached in target.moves[state].items():
            size.spend(HELD * (HELD + len(seen)))
            factor = end + letter_of[token]
            yield token, (reached, Profile(seen | {factor}, end_of(factor, settings[WIDTH])))

    least: dict[Profile, Word] = {}
    for (state, profile), word in access_words((START, Profile(frozenset(), "")), arcs):
        if state in target.accepting:
            least.setdefault(profile, word)
    return iter(least.values())


LOCALLY_TESTABLE = Learner(
    name="locally-testable",
    summary="A word is judged by its factors of k tokens",
    source="García and Vidal 1990",
    spec="distlearn.spec.locally_testable",
    language_class=Family.LOCALLY_TESTABLE,
    parameters=(WIDTH, FULL, MAX_STATES),
    build=build,
    characteristic_sample=characteristic_sample,
    described=regular,
    page="baselines",
    cost="O(nm) factors; `--full` can need exponentially many states",
    checks=("locally-testable",),
)
