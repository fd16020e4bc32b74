"""Regular positive and negative inference (Oncina and García 1992)."""

from collections.abc import Collection, Iterator

from distlearn.automata.automaton import Automaton
from distlearn.automata.paths import access_words
from distlearn.automata.product import shortest_differences
from distlearn.automata.table import START
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.regular.merging import Quotient
from distlearn.learners.regular.targets import arc_witnesses, collected, regular
from distlearn.learners.states import MAX_STATES, check_states
from distlearn.settings import Settings
from distlearn.words.labelled import Labelled
from distlearn.words.word import Word


def build(sample: Collection[Labelled], settings: Settings) -> Automaton:
    """Take the positive words' prefixes in shortlex order. Where one leads to a state that is not
    red, merge that with the first red state that lets in no negative word, or else make it red.

    >>> build([Labelled((), True), Labelled(("a",), False), Labelled(("a", "a"), True)], Settings())
    Automaton(0, [(0, 'a', 1), (1, 'a', 0)], [0])
    """
    # Sorted, so that the work done, and so a refusal, does not follow the hash seed.
    ordered = sorted(sample)
    quotient = Quotient(ordered, settings)
    moves, red = quotient.moves, {START: None}
    walks = [(START, word) for word, is_positive in ordered if is_positive and word]
    length = 0
    while walks:
        longer = []
        for state, word in walks:
            token = word[length]
            if (target := moves[state][token]) not in red:
                settings.progress("merging states", len(red), None)
                if not quotient.merge_with_first(state, token, red):
                    red[target] = None
                    check_states(len(red), settings)
                target = moves[state][token]
            if len(word) > length + 1:
                longer.append((target, word))
        walks, length = longer, length + 1
    arcs = ((q, token, r) for q in red for token, r in moves[q].items() if r in red)
    # This is already minimal: a state with the language of an earlier one would have merged.
    return Automaton(START, arcs, (state for state in red if quotient.labels[state]))


def characteristic_sample(target: Automaton, settings: Settings) -> tuple[Labelled, ...]:
    """A positive word through each arc, and words that tell each arc's end from the other states.

    >>> print(*characteristic_sample(Automaton(0, [(0, "a", 1), (1, "a", 0)], [0]), Settings()))
    + ε - a + a a
    """
    words = collected(_characteristic_words(target), settings)
    return tuple(map(Labelled, words, target.accepts(words)))


def _characteristic_words(target: Automaton) -> Iterator[Word]:
    yield ()
    yield from arc_witnesses(target, 0)
    table = target.table
    kernel: list[list[Word]] = [[] for _ in table.moves]  # its words, by the state that they reach
    kernel[START].append(())
    for state, prefix in access_words(START, lambda state: table.moves[state].items()):
        for token, reached in table.moves[state].items():
            kernel[reached].append((*prefix, token))
    # One suffix splits a whole block of states, so far fewer are needed than there are pairs.
    blocks = [list(range(len(kernel)))]
    while blocks:
        if len(block := blocks.pop()) > 1:
            suffix = next(shortest_differences(table, table, (block[0], block[-1])))
            parts: tuple[list[int], list[int]] = [], []
            for state in block:
                parts[table.run(suffix, state) in table.accepting].append(state)
                yield from (prefix + suffix for prefix in kernel[state])
            blocks += parts


RPNI = Learner(
    name="rpni",
    summary="States of the prefix tree merge unless a negative word forbids it",
    source="Oncina and García 1992",
    spec="distlearn.spec.rpni",
    language_class=Family.REGULAR,
    needs=Needs.INFORMANT,
    kind=LABELLED_WORDS,
    parameters=(MAX_STATES,),
    build=build,
    characteristic_sample=characteristic_sample,
    described=regular,
    page="baselines",
    cost="Polynomial",
    checks=("regular", "smallest"),
)
