"""μ-distinguishability (Clark and Thollard 2004): any two states differ by μ on some suffix."""

import heapq
from collections.abc import Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice

from distlearn import InputError, ProbabilisticAutomaton, Progress, Word, show
from distlearn.automata.paths import access_words
from distlearn.automata.table import START, entering
from distlearn.graphs import reachable
from distlearn.probabilistic.weights import ProbabilityLike, as_probability
from distlearn.progress import counting, silent
from distlearn.work import deadline
from distlearn_proofs.certificates.suffixes import Suffixes
from distlearn_proofs.checks.entry import MODEL, CheckEntry, Method, OwnOption
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.giving_up import GIVING_UP, gave_up, watching
from distlearn_proofs.verdicts.verdict import Outcome, ReplayError, Verdict

TIMEOUT = 60.0
_METHOD = "best-first search"


@dataclass(frozen=True)
class CloseStates:
    """Two states whose probabilities differ by less than μ on every suffix."""

    first: int
    second: int
    first_word: Word
    second_word: Word
    """The least words that lead to them, since a file may name its states otherwise."""

    def to_data(self) -> dict[str, object]:
        """The states, and the words to them."""
        return {"states": [self.first, self.second], "words": [self.first_word, self.second_word]}

    def __str__(self) -> str:
        words = f"{show(self.first_word)} and after {show(self.second_word)}"
        return f"no suffix tells apart the states after {words}"


@claiming("distinguishable")
def check_distinguishable(
    automaton: ProbabilisticAutomaton,
    mu: ProbabilityLike,
    *,
    timeout: float | None = TIMEOUT,
    progress: Progress = silent,
) -> Verdict[CloseStates]:
    """Whether any two states differ by at least μ on the probability of some suffix.

    The answer is exact, as only finitely many prefixes are likely enough to begin such a suffix.
    """
    if not isinstance(automaton, ProbabilisticAutomaton):
        raise InputError("distinguishability needs a probabilistic automaton, not a grammar")
    if not (gap := as_probability(mu)):
        raise InputError("mu must be above 0")
    watch, into = watching(deadline(timeout), progress), entering(automaton.moves)
    live = set(reachable(automaton.accepting, lambda state: (q for _, q in into[state])))
    found = {}
    try:
        for pair in counting(combinations(range(len(into)), 2), "comparing states", watch, every=1):
            if (suffix := _suffix(automaton, live, pair, gap, watch)) is None:
                access = access_words(START, lambda state: automaton.moves[state].items())
                witness = CloseStates(*pair, *islice((w for q, w in access if q in pair), 2))
                return Verdict(Outcome.REFUTED, method=_METHOD, witness=witness)
            found[pair] = suffix
    except GIVING_UP as error:
        return gave_up(error, _METHOD)
    if not (certificate := Suffixes(gap, found)).is_true_of(automaton):
        raise ReplayError("a suffix does not tell its two states apart")
    return Verdict(Outcome.PROVED, method=_METHOD, certificate=certificate)


def _suffix(
    automaton: ProbabilisticAutomaton,
    live: Set[int],
    pair: tuple[int, int],
    mu: Fraction,
    watch: Progress,
) -> Word | None:
    """A suffix on which the two states differ by μ, if any. The likeliest prefixes go first.

    Each prefix carries its runs from the two states, without any that can no longer accept.
    """
    stops, arcs = automaton.stop_probabilities, automaton.arc_probabilities
    begun = [(sign, state, Fraction(1)) for sign, state in zip((1, -1), pair, strict=True)]
    queue: list[tuple[Fraction, Word, list[tuple[int, int, Fraction]]]] = [
        (Fraction(-1), (), begun)
    ]
    while queue:
        watch("comparing states", 0, None)
        _, word, runs = heapq.heappop(queue)
        ends = (sign * mass * stops.get(state, 0) for sign, state, mass in runs)
        if abs(sum(ends, Fraction(0))) >= mu:
            return word
        for token in {token for _, state, _ in runs for token in automaton.moves[state]}:
            onward = [
                (sign, target, mass * arcs[state, token, target])
                for sign, state, mass in runs
                if (target := automaton.moves[state].get(token, -1)) in live
            ]
            if (greatest := max((mass for _, _, mass in onward), default=Fraction(0))) >= mu:
                heapq.heappush(queue, (-greatest, (*word, token), onward))
    return None


DISTINGUISHABLE = CheckEntry(
    summary="Do any two states differ by mu on the probability of some suffix?",
    details="The pdfa learner's guarantee depends on this. The answer is exact.",
    examples=("automaton.pdfa --mu 0.1",),
    operands=(MODEL,),
    bound=None,
    options=(
        OwnOption(
            "mu", str, None, "The least difference, as 0.1 or 1/10.", is_required=True, metavar="P"
        ),
    ),
    method=Method.ARITHMETIC,
    function=check_distinguishable,
)
