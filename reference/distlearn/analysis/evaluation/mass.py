"""The probability that a target gives to the words that a hypothesis lacks."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from distlearn.analysis.evaluation.intervals import score_interval
from distlearn.analysis.evaluation.measures import Measure, Method
from distlearn.analysis.evaluation.windows import Effort
from distlearn.automata.conversion import automaton_of
from distlearn.automata.operations import side_by_side
from distlearn.errors import InputError, LimitError
from distlearn.graphs import grouped, reachable
from distlearn.languages.draws import held_draws
from distlearn.languages.language import Language
from distlearn.languages.of_examples import any_language
from distlearn.probabilistic.automaton import Model, ProbabilisticAutomaton
from distlearn.probabilistic.inside import ONE, Vector, solve
from distlearn.progress import silent
from distlearn.words.word import Word

_UNDER = "the target's probabilities"
_MAX_PAIRS = 150
_MAX_WEIGHED_WORDS = 500
_MAX_WEIGHED_LENGTH = 60
_MAX_DRAWN_LENGTH = 2_000
_NEGLIGIBLE = Fraction(1, 10**9)


def missed_mass(target: Model, hypothesis: object, effort: Effort) -> Measure:
    """Σ P(w) over the words outside the hypothesis, of every length.

    The target's shortest words are weighed exactly, and only the rest is estimated from draws.
    """
    if (solved := _between_automata(target, hypothesis)) is not None:
        return _between(solved, solved)
    weights, accepts = _shortest_words(target, effort), any_language(hypothesis).accepts
    answers = zip(weights.values(), accepts(weights), strict=True)
    known = sum((weight for weight, is_accepted in answers if not is_accepted), Fraction(0))
    rest = 1 - sum(weights.values(), Fraction(0))
    others = _draws_beyond(target, weights, effort) if rest > _NEGLIGIBLE else []
    if not others:
        return _between(known, known + rest)
    missed = accepts(others, progress=effort.progress).count(False)
    low, high = score_interval(missed, len(others), effort.confidence)
    return Measure(
        value=known + rest * Fraction(missed, len(others)),
        low=known + rest * low,
        high=known + rest * high,
        method=Method.ESTIMATED,
        under=_UNDER,
        confidence=effort.confidence,
    )


def _between(low: Fraction, high: Fraction) -> Measure:
    method = Method.EXACT if low == high else Method.BOUNDED
    return Measure(value=low, low=float(low), high=float(high), method=method, under=_UNDER)


def _shortest_words(target: Model, effort: Effort) -> dict[Word, Fraction]:
    """The target's shortest words, with their probabilities.

    Any finite set of words serves, so a limit that is reached only ends the list early.
    """
    weights: dict[Word, Fraction] = {}
    with suppress(LimitError, InputError):
        words = target.words(_MAX_WEIGHED_LENGTH, max_words=20 * _MAX_WEIGHED_WORDS)
        for word in islice(words, _MAX_WEIGHED_WORDS):
            effort.progress("weighing words", len(weights), None)
            weights[word] = target.probability(word)
    return weights


def _draws_beyond(target: Model, weighed: dict[Word, Fraction], effort: Effort) -> list[Word]:
    """Random words of the target, without those whose probability is already counted.

    There are none if any draw grows too long, since skipping it would bias the others.
    """

    def draw(count: int) -> list[Word]:
        with suppress(LimitError, InputError):
            return target.random_words(count, seed=effort.seed, max_length=_MAX_DRAWN_LENGTH)
        return []

    return [word for word in held_draws(draw, effort.draws, len) if word not in weighed]


def _between_automata(target: Model, hypothesis: object) -> Fraction | None:
    """The exact missed mass, if both are small automata.

    It solves linear equations, whose unknowns are the mass missed from each pair of states on.
    """
    if not (isinstance(target, ProbabilisticAutomaton) and isinstance(hypothesis, Language)):
        return None
    try:
        if (automaton := automaton_of(hypothesis, max_states=10 * _MAX_PAIRS)) is None:
            return None
        (start, *_), arcs = side_by_side(target, automaton, silent)
    except LimitError:
        return None
    # A state that can never stop gives no word, and would make the equations singular.
    sources = grouped((after, source) for source, _, after in target.arcs)
    ending = set(reachable(target.accepting, sources.__getitem__))
    arcs = [(pair, token, after) for pair, token, after in arcs if after[0] in ending]
    pairs = dict.fromkeys([start, *(after for _, _, after in arcs)])
    if len(pairs) > _MAX_PAIRS:
        return None
    numbers = {pair: number for number, pair in enumerate(pairs)}
    equations: dict[int, Vector] = {number: defaultdict(Fraction) for number in numbers.values()}
    for pair, token, after in arcs:
        probability = target.arc_probabilities[pair[0], token, after[0]]
        equations[numbers[pair]][numbers[after]] += probability
    for (state, other), number in numbers.items():
        if other not in automaton.accepting:
            equations[number][ONE] = target.stop_probabilities.get(state, Fraction(0))
    return solve(equations)[numbers[start]]
