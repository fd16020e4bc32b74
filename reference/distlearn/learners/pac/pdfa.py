"""Probabilistic deterministic automata, grown one arc at a time (Clark and Thollard 2004)."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import repeat

from distlearn.automata.table import START, NamedArc
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.pac.bounds import PdfaBounds, pdfa_bounds
from distlearn.learners.pac.constants import CONSTANTS, SEED, Constants
from distlearn.learners.pac.frequencies import Counts, critical_surprise, held_size, shuffled, tally
from distlearn.learners.pac.suffixes import END, Arcs, Candidates, SuffixTree, distance, route
from distlearn.learners.states import MAX_STATES, check_states
from distlearn.probabilistic.automaton import ProbabilisticAutomaton
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word
from distlearn.work import HELD, Budget

_NAMES = ("n", "mu", "B", "epsilon", "delta", "m0", "N")
_TOO_MUCH_WORK = "comparing the states takes too many steps, as when long words are repeated"
_COPIED_IN_A_STEP = 2000  # a suffix that is dropped again costs only time
_ROUTED_IN_A_STEP = 3


def build(sample: Collection[Word], settings: Settings) -> ProbabilisticAutomaton:
    """By default it gives each word of the sample a probability above 0, and is not smoothed."""
    constants = Constants.of(settings, _NAMES, needed=("n", "mu", "B"))
    alphabet, counts = tally(sample)

    def bounds_at(values: Mapping[str, float]) -> PdfaBounds:
        return pdfa_bounds(letters=max(1, len(alphabet.tokens)), **values)

    mean = sum(len(word) * count for word, count in counts.items()) / max(1, len(sample))
    if settings.literal:
        values = constants.completed()
        result = _published(alphabet, counts, constants, bounds_at(values), settings)
    else:
        critical = critical_surprise(counts, constants["delta"])
        arcs, uses = _tested_graph(counts, constants.given.get("m0", 0), critical, settings)
        result = _automaton(alphabet, arcs, list(map(_shares, uses)))
        values = constants.completed(n=len(result.moves), mu=1, B=max(mean, 1))
    bounds, seen = bounds_at(values), constants.belied(B=mean)
    if len(result.moves) > values["n"] + 1:  # one may be the ground node
        seen.append(f"the result has more than n={values['n']:g} states")
    claim = f"the KL divergence is under {values['epsilon']:g}, unless a token was never drawn"
    required = bounds.N * bounds.rounds
    settings.guarantee(constants.guarantee(claim, values, required, len(sample), seen))
    return result


def _tested_graph(
    counts: Counts, least: float, critical: float, settings: Settings
) -> tuple[Arcs, list[Counter[Packed]]]:
    """Grow the graph: the largest candidate joins the most similar node, or else becomes a node.

    A candidate with fewer than `least` suffixes never becomes a node. Every round uses the whole
    sample.
    """
    arcs: list[dict[Packed, int]] = [{}]
    nodes, uses = [SuffixTree(counts)], [Counter[Packed]()]
    leaving: Candidates = defaultdict(Counter)
    queue: list[tuple[int, int, Packed]] = []
    work = Budget(settings.max_size, _TOO_MUCH_WORK)

    def send(node: int, suffixes: Counts) -> None:
        """Route the suffixes, and queue the candidates that grew, keyed by their size."""
        for source, token in route(arcs, node, suffixes, leaving, uses):
            heapq.heappush(queue, (-uses[source][token], source, token))

    send(START, counts)
    while queue:
        _, source, token = heapq.heappop(queue)
        if token in arcs[source]:
            continue
        settings.progress("finding states", len(arcs), None)
        tree = SuffixTree(suffixes := leaving.pop((source, token)))
        work.spend(sum(map(len, suffixes)) // _COPIED_IN_A_STEP)
        scores = (node.greatest_surprise(tree, critical, work) for node in nodes)
        score, target = min(zip(scores, range(len(nodes)), strict=True))
        if score >= critical and suffixes.total() >= least:
            target = _new_node(arcs, suffixes, work, settings)
            nodes.append(tree)
            uses.append(Counter())
        arcs[source][token] = target
        send(target, suffixes)
    return arcs, uses


def _published(
    alphabet: Alphabet, counts: Counts, constants: Constants, bounds: PdfaBounds, settings: Settings
) -> ProbabilisticAutomaton:
    """Missing arcs lead to a ground node, and every step has a probability of at least γmin."""
    samples = _rounds(counts, int(constants.given.get("N", bounds.N)), settings[SEED])
    least, arcs = constants.given.get("m0", bounds.m0), [dict[Packed, int]()]
    nodes, work = [next(samples)], Budget(settings.max_size, _TOO_MUCH_WORK)
    held = len(nodes[0])
    for sample in samples:
        work.spend(sum(map(len, sample)) // _ROUTED_IN_A_STEP)
        leaving: Candidates = defaultdict(Counter)
        route(arcs, START, sample, leaving, [Counter() for _ in arcs])
        if not (large := [arc for arc in sorted(leaving) if leaving[arc].total() >= least]):
            break
        for source, token in large:
            settings.progress("finding states", len(arcs), None)
            suffixes = leaving[source, token]
            work.spend(2 * len(nodes) + (held + len(nodes) * len(suffixes)) // 3)
            # Nodes that this very round has made count too.
            gap, target = min((distance(node, suffixes), at) for at, node in enumerate(nodes))
            if gap > constants["mu"] / 2:
                target = _new_node(arcs, suffixes, work, settings)
                nodes.append(suffixes)
                held += len(suffixes)
            arcs[source][token] = target
    letters, ground = list(alphabet.token_of), len(arcs)
    symbols, floor = [*letters, END], Fraction(f"{bounds.gamma_min:.6g}")
    work.spend(3 * HELD * len(nodes) * len(symbols))  # an arc has its fraction, and is copied
    rows = []
    for node in [*nodes, {}]:
        firsts: Counter[Packed] = Counter()
        for suffix, count in node.items():
            firsts[suffix[:1]] += count
        shares = _shares(firsts or Counter(symbols))  # the ground node has no suffixes
        rows.append({s: shares.get(s, 0) * (1 - len(symbols) * floor) + floor for s in symbols})
    complete = [dict.fromkeys(letters, ground) | own for own in [*arcs, {}]]
    return _automaton(alphabet, complete, rows)


def _rounds(counts: Counts, size: int, seed: int) -> Iterator[Counts]:
    """A fresh part of the sample for each round. One too small to divide serves every round."""
    if sum(counts.values()) < 2 * size:
        return repeat(counts)
    words = shuffled(counts, seed)
    return (Counter(words[at : at + size]) for at in range(0, len(words) - size + 1, size))


def _new_node(
    arcs: list[dict[Packed, int]], suffixes: Counts, work: Budget, settings: Settings
) -> int:
    """The number of a new node, whose suffixes stay in memory."""
    check_states(len(arcs) + 1, settings)
    work.spend(sum(map(held_size, suffixes)))
    arcs.append({})
    return len(arcs) - 1


def _shares(uses: Counter[Packed]) -> dict[Packed, Fraction]:
    total = uses.total()
    return {symbol: Fraction(count, total) for symbol, count in uses.items()}


def _automaton(
    alphabet: Alphabet, arcs: Arcs, rows: Sequence[Mapping[Packed, Fraction]]
) -> ProbabilisticAutomaton:
    """The automaton with these probabilities. A state that no word reached stops for certain."""
    moves: dict[NamedArc, Fraction] = {
        (node, alphabet.token_of[token], target): rows[node][token]
        for node, own in enumerate(arcs)
        for token, target in own.items()
    }
    stops: dict[Hashable, Fraction] = {
        node: row.get(END, Fraction(not row)) for node, row in enumerate(rows)
    }
    return ProbabilisticAutomaton(START, moves, stops)


PDFA = Learner(
    name="pdfa",
    summary="Prefixes whose continuations have the same frequencies become one state",
    source="Clark and Thollard 2004",
    spec="distlearn.spec.pdfa",
    language_class=Family.REGULAR,
    needs=Needs.DISTRIBUTION,
    parameters=(CONSTANTS, SEED, MAX_STATES),
    build=build,
    determined=False,
    stays_inside=False,
    conservative=False,
    page="pac",
    cost="Polynomially many examples",
    checks=("distinguishable", "consistent"),
)
