"""The primal and dual strategy, with frequencies in place of membership queries.

Shibata and Yoshinaka (2016) prove results of this kind. This is not their algorithm, which was
not at hand: the construction and its bound are this library's own.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, islice
from math import comb

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.redundancy import enough_for
from distlearn.errors import LimitError, UnfinishedAtLimitError
from distlearn.formalisms.string_shapes import Shape, StringShapes
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.over_shapes import MIXED, PRIMAL, generators, generators_option
from distlearn.learners.pac.bounds import words_to_answer
from distlearn.learners.pac.constants import CONSTANTS, SEED, Constants
from distlearn.learners.pac.frequencies import Counts, critical_surprise, held_size, shuffled, tally
from distlearn.learners.pac.frequent_first import lacking, needed_words, with_rare_words
from distlearn.settings import Settings
from distlearn.strategies.primal_dual import construction
from distlearn.strategies.primal_dual.material import Material, names
from distlearn.words.alphabet import Packed
from distlearn.words.word import Word
from distlearn.work import HELD, Budget

_NAMES = ("first", "eta", "epsilon", "delta")
_FILTERS = (4, 8, 16, 32, 64, 128, 256)  # how many of the most frequent words give the contexts
_RARE = 7  # fewer draws than this hint at words that were never drawn
_PATIENCE = 3  # stop adding naming words after this many rounds without a gain
_QUERIES_IN_A_STEP, _COPIED = 4, 500  # a query takes twice as long if it has so many tokens
_BITS_IN_A_STEP = 10_000  # each context is read from a bit set that has a place for all of them


@dataclass(frozen=True)
class Drawn:
    """The frequency oracle: yes to the words that were drawn at least `least` times."""

    counts: Counts
    work: Budget
    least: int = 1
    accepted: set[Packed] = field(default_factory=set)

    def accepts(self, words: Sequence[Packed], /) -> list[bool]:
        queries = len(words) + sum(map(len, words)) // _COPIED
        self.work.spend(1 + queries // _QUERIES_IN_A_STEP + len(words) ** 2 // _BITS_IN_A_STEP)
        count, least = self.counts.get, self.least
        answers = [count(word, 0) >= least for word in words]
        self.accepted.update(compress(words, answers))
        return answers


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """A grammar for most of the sample's mass. It may lack rare words of the sample."""
    constants = Constants.of(settings, _NAMES, needed=("first", "eta"))
    alphabet, counts = tally(sample)
    shapes = StringShapes(alphabet)
    values = constants.completed(first=1, eta=1 / max(1, len(sample)))
    first, eta, delta = int(values["first"]), values["eta"], values["delta"]
    oracle = Drawn(counts, Budget(settings.max_size, "testing the rules takes too many steps"))
    if settings.literal:
        grammar = _answered(shapes, oracle, set(shuffled(counts, settings[SEED])[:first]), settings)
        shares = (counts[word] / len(sample) for word in oracle.accepted)
        seen = constants.belied(eta=min(shares, default=1))
    else:
        grammar = _validated(shapes, oracle, critical_surprise(counts, delta), settings)
        grammar, seen = with_rare_words(grammar, alphabet, counts, values["epsilon"], settings)
    # No more than 1/η words can each have a probability of η.
    required = first + words_to_answer(queries=1 / eta, eta=eta, delta=delta)
    claim = "the result is what membership queries would give from the first words"
    settings.guarantee(constants.guarantee(claim, values, required, len(sample), seen))
    return grammar


def _answered(
    shapes: StringShapes, oracle: Drawn, first: Collection[Packed], settings: Settings
) -> Grammar:
    """The definition, on the `first` words. A query is answered by whether the word was drawn."""
    shapes.check_splits(first, settings)
    _count_material(first, oracle.work)
    most = generators(MIXED, settings)
    built = construction.build(shapes, oracle, most, first, first, settings, merged=False)
    return trim(shapes.named_grammar(built.starts, built.rules))


def _validated(shapes: StringShapes, oracle: Drawn, least: float, settings: Settings) -> Grammar:
    """The grammar that covers most of the sample, among those whose short words were all drawn."""
    counts = oracle.counts
    frequent = {word: count for word, count in counts.items() if count >= least}
    scored = list(frequent)
    complete_up_to = _complete_up_to(counts, scored)
    best, best_missed = Grammar([], []), scored
    masses: list[int] = []

    def mass(words: Sequence[Packed]) -> int:
        return sum(map(counts.__getitem__, words))

    def missed(naming: Sequence[Packed]) -> Sequence[Packed]:
        nonlocal best, best_missed
        for grammar in _ever_stricter(shapes, oracle, naming, scored, settings):
            own = lacking(grammar, shapes.alphabet, scored, settings)
            if mass(own) > mass(best_missed):
                break  # more filters only delete rules
            if all(shapes.part_of(word) in counts for word in grammar.words(complete_up_to)):
                best, best_missed = grammar, own
        masses.append(mass(best_missed))
        is_stuck = len(masses) > _PATIENCE and masses[-1] == masses[-1 - _PATIENCE]
        return () if is_stuck else best_missed

    try:
        needed_words(frequent, missed)
    except LimitError as stop:
        if best.is_empty():
            raise
        cause = f"the result is the best so far; {stop.cause}"
        raise UnfinishedAtLimitError(cause, stop.limit, stop.parameter, best, None) from None
    generated = map(shapes.example_of, set(scored).difference(best_missed))
    return enough_for(best, generated, settings.progress)


def _complete_up_to(counts: Counts, frequent: Sequence[Packed]) -> int:
    """The length up to which the sample probably has every word of the language.

    If no short word was drawn only a few times, few short words remain unseen (Good and Turing).
    """
    rare = (len(word) - 1 for word, count in counts.items() if count < _RARE)
    return max(0, min([*rare, max(map(len, frequent), default=0)]))


def _ever_stricter(
    shapes: StringShapes,
    oracle: Drawn,
    naming: Sequence[Packed],
    frequent: Sequence[Packed],
    settings: Settings,
) -> Iterator[Grammar]:
    """The primal grammars with binary rules, for larger and larger sets of filtering words.

    A context counts for ⟦S⟧ only if S was drawn in it often. The words that a correct rule makes
    there are then likely enough to have been drawn, so one that was not counts against the rule.
    """
    if not naming:
        return
    counts, work = oracle.counts, oracle.work
    shapes.check_size(naming, settings)
    _count_material(naming, work)
    material = Material.of(shapes, naming)
    most = int(min(settings.max_rules, 10**18) ** (1 / 3))
    named = list(islice(names(shapes, material, generators(PRIMAL, settings)), most + 1))
    if len(named) > most:
        cause = "the most frequent words give too many rules to test"
        raise LimitError(cause, settings.max_rules, "max_rules")
    sort = shapes.sort_of_part("")
    binary: list[Shape] = [(each,) for each in ("", *shapes.alphabet.token_of)]
    binary += [("", ""), ("", "", "")]
    rule_shapes = [(shape, (sort,) * len(shape)) for shape in binary]
    rarest = min(map(counts.__getitem__, naming))
    for least in dict.fromkeys(counts[frequent[:size][-1]] for size in _FILTERS):
        if least > rarest:
            continue
        filtering = [word for word in frequent if counts[word] >= least]
        _count_material(filtering, work)
        filters = Material.of(shapes, filtering)
        extents = construction.extents_of(shapes, Drawn(counts, work, least), named, filters, True)
        extents = {name: extent for name, extent in extents.items() if extent.contexts}
        starts = [name for name, extent in extents.items() if shapes.hole in extent.contexts]
        rules = construction.valid_rules(shapes, oracle, extents, rule_shapes, settings)
        grammar = shapes.named_grammar(starts, rules)
        work.spend(HELD * len(grammar.rules))
        yield trim(grammar)


def _count_material(words: Collection[Packed], work: Budget) -> None:
    """Count the words' parts and contexts before they are made. Each cut holds a copy of a word."""
    cuts = {word: comb(len(word) + 2, 2) for word in words}
    work.spend(sum(count * (2 + held_size(word)) for word, count in cuts.items()))
    work.spend(sum(cuts.values()) ** 2 // _BITS_IN_A_STEP)


PAC_DISTRIBUTIONAL = Learner(
    name="pac-distributional",
    summary="The finite kernel learner, with frequencies in place of membership queries",
    source="this library's own, after Shibata and Yoshinaka 2016",
    spec="distlearn.spec.pac_distributional",
    language_class=Family.FINITE_KERNEL,
    needs=Needs.DISTRIBUTION,
    parameters=(generators_option("substrings, or contexts,"), CONSTANTS, SEED),
    build=build,
    determined=False,
    consistent=False,
    stays_inside=False,
    conservative=False,
    page="pac",
    cost="Polynomial; the degree grows with each parameter",
    checks=("finite-kernel", "consistent"),
)
