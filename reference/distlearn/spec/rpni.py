"""Regular positive and negative inference (Oncina and García 1992).

It identifies every regular language in the limit from positive and negative words.

Below, a cannot join ε, because a would then be accepted. But aa can.

>>> build({(), ("a", "a")}, {("a",)})
Automaton(0, [(0, 'a', 1), (1, 'a', 0)], [0])
"""

from collections.abc import Collection, Iterable, Iterator

from distlearn.automata.automaton import Automaton
from distlearn.spec.prefix_trees import deterministic, finest, merged, prefixes, quotient
from distlearn.words.word import Word

PAPER_CONSULTED = False


# Reconstructed: this is the algorithm as it is usually stated, with prefixes in shortlex order.
def build(positives: Collection[Word], negatives: Collection[Word]) -> Automaton:
    """Each state in turn merges with the least earlier one that lets in no negative word."""
    states, pi = prefixes(positives), finest(positives)
    for i, u in enumerate(states):
        if pi[u] != u:
            continue  # it has already been merged into an earlier state
        for v in states[:i]:
            if pi[v] == v:
                trial = deterministic(merged(pi, u, v))
                if not any(quotient(positives, trial).accepts(negatives)):
                    pi = trial
                    break
    return quotient(positives, pi)


def hypotheses(informant: Iterable[tuple[Word, bool]]) -> Iterator[Automaton]:
    """The hypothesis after each labelled word. It is rebuilt whenever it gets the label wrong."""
    positives, negatives = set[Word](), set[Word]()
    A = build(positives, negatives)
    for w, label in informant:
        (positives if label else negatives).add(w)
        if (w in A) != label:
            A = build(positives, negatives)
        yield A
