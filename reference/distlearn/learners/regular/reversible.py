"""The k-reversible languages (Angluin 1982)."""

from collections.abc import Collection
from itertools import chain

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import minimal_automaton
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.regular.limits import check_factors, letters_in_a_step
from distlearn.learners.regular.reversible_closure import ReversibleClosure
from distlearn.learners.regular.targets import arc_witnesses, collected, regular
from distlearn.learners.states import MAX_STATES, check_states
from distlearn.options import Option
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet, packed_shortlex
from distlearn.words.word import Word
from distlearn.work import Budget

LEADER = Option("k", 1, "How many last tokens two prefixes must share to be merged.")


def build(sample: Collection[Word], settings: Settings) -> Automaton:
    """The least k-reversible language that contains the sample.

    In one, if u₁vw and u₂vw are words and v has k tokens, u₁v and u₂v have the same continuations.

    >>> build([("a",), ("a", "a")], Settings(k=1))
    Automaton(0, [(0, 'a', 1), (1, 'a', 1)], [1])
    """
    check_factors(sample, settings[LEADER], settings)
    alphabet, closure = Alphabet(chain.from_iterable(sample)), ReversibleClosure(settings[LEADER])
    # Add short words first. Long words then follow the loops that those made, and add few states.
    words = sorted(map(alphabet.pack, sample), key=packed_shortlex)
    size, most = Budget(settings.max_size, "the states have too many tokens in their leaders"), 0
    has_leaders = any(len(word) > settings[LEADER] for word in words[-1:])
    leader = settings[LEADER] // letters_in_a_step(alphabet) if has_leaders else 0
    for word in counting(words, "merging states", settings.progress):
        if (states := len(closure) + len(word)) > most:
            check_states(states, settings)
            size.spend(leader * (states - most))
            most = states
        closure.add(word)
    return minimal_automaton(closure.table(alphabet))


def characteristic_sample(target: Automaton, settings: Settings) -> tuple[Word, ...]:
    """A word for each state and k-leader, and for each arc from there."""
    return collected(arc_witnesses(target, settings[LEADER]), settings)


REVERSIBLE = Learner(
    name="reversible",
    summary="Prefixes that end in the same k tokens and share a continuation become one state",
    source="Angluin 1982",
    spec="distlearn.spec.reversible",
    language_class=Family.REVERSIBLE,
    parameters=(LEADER, MAX_STATES),
    build=build,
    characteristic_sample=characteristic_sample,
    described=regular,
    page="baselines",
    cost="Polynomial",
    checks=("reversible",),
)
