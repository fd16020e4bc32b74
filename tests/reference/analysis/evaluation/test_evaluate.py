from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from distlearn import (
    LEARNERS,
    Grammar,
    InputError,
    Measure,
    Needs,
    Omitted,
    Predicate,
    ProbabilisticAutomaton,
    ProbabilisticGrammar,
    WordList,
    any_language,
    characteristic_sample,
    cross_validate,
    evaluate,
    evaluate_learner,
)
from distlearn.catalogue import TARGETS

ANCBN = Grammar.from_text("S -> a S b | c")
ALL = Grammar.from_text("S -> a S | b S | ε")
FIRST_A = Grammar.from_text("S -> a T\nT -> a T | b T | ε")
COIN = ProbabilisticAutomaton(0, {(0, "a", 0): "1/2", (0, "b", 0): "2/5"}, {0: "1/10"})
"""Long words hold most of its mass. Half of the mass begins with a."""
NESTED = ProbabilisticGrammar.from_text("S -> 'a' S 'b' [1/3] | 'c' [2/3]")


def counts(measure):
    return measure.hits, measure.total, measure.method


def test_a_window_is_counted_exactly():
    found = evaluate(Grammar.from_text("S -> a S | c"), target=ANCBN, up_to=7)
    assert (counts(found.precision), counts(found.recall)) == ((1, 7, "exact"), (1, 4, "exact"))
    assert found.recall.low == found.recall.high == 0.25
    assert found.missed_mass == Omitted("the target has no probabilities")


def test_an_ambiguous_grammar_counts_each_word_once():
    found = evaluate(Grammar.from_text("S -> S S | a"), target=WordList(["a"]), up_to=5)
    assert found.precision.value == Fraction(1, 5)


def test_an_empty_window_gives_no_figure():
    found = evaluate(WordList(["aaacbbb"]), target=ANCBN, up_to=5)
    assert found.precision == Omitted("the hypothesis has no words up to length 5")
    assert found.recall.value == 0


def test_a_large_window_is_drawn_from_and_its_interval_covers():
    """A length is uniform from 0 to 9, and half of the words of each but 0 begin with a."""
    runs = [
        evaluate(FIRST_A, target=ALL, up_to=9, max_listed=0, draws=50, seed=seed).recall
        for seed in range(100)
    ]
    assert {each.method for each in runs} == {"estimated"}
    assert "uniform in length" in runs[0].under
    assert sum(each.low <= 0.45 <= each.high for each in runs) >= 92
    assert len({each.value for each in runs}) > 5
    assert runs[3] == evaluate(FIRST_A, target=ALL, up_to=9, max_listed=0, draws=50, seed=3).recall


def test_what_can_be_neither_listed_nor_drawn_is_left_out():
    found = evaluate(ANCBN, target=Predicate(lambda word: True, "abc"), max_listed=100)
    assert "cannot be drawn from" in found.recall.reason
    assert found.precision.value == 1


def test_mass_between_automata_is_exact():
    missed = evaluate(FIRST_A, target=COIN, up_to=2).missed_mass
    assert (missed.value, missed.method) == (Fraction(1, 2), "exact")
    even = Grammar.from_text("S -> a T | b T | ε\nT -> a S | b S")
    # The odd lengths have (1/10)(9/10) / (1 − (9/10)²).
    assert evaluate(even, target=COIN, up_to=2).missed_mass.value == Fraction(9, 19)


def test_mass_that_never_stops_is_no_words():
    trap = ProbabilisticAutomaton(0, {(0, "b", 1): "1/4", (1, "b", 1): 1}, {0: "3/4"})
    assert evaluate(FIRST_A, target=trap, up_to=2).missed_mass.value == Fraction(3, 4)
    endless = ProbabilisticAutomaton(0, {(0, "b", 0): 1}, {})
    assert evaluate(FIRST_A, target=endless, up_to=2).missed_mass.value == 0


def test_mass_of_a_grammar_is_exact_or_bounded_at_every_length():
    finite = ProbabilisticGrammar.from_text("S -> 'a' [1/7] | 'b' [6/7]")
    missed = evaluate(FIRST_A, target=finite, up_to=1).missed_mass
    assert (missed.value, missed.method) == (Fraction(6, 7), "exact")
    missed = evaluate(WordList(["c", "acb"]), target=NESTED, up_to=1).missed_mass
    assert missed.method == "bounded"
    assert missed.low < 1 / 9 <= missed.high < missed.low + 1e-9


def test_a_heavy_tail_is_estimated_and_its_interval_covers():
    first_a = Predicate(lambda word: word[:1] == ("a",), "ab")
    runs = [
        evaluate(first_a, target=COIN, up_to=0, draws=100, seed=seed).missed_mass
        for seed in range(40)
    ]
    assert {each.method for each in runs} == {"estimated"}
    assert sum(each.low <= 0.5 <= each.high for each in runs) >= 36
    assert max(each.high - each.low for each in runs) < 0.15


def test_positives_give_no_precision_and_only_mass_counts_repeats():
    found = evaluate(ANCBN, held_out=["c", "c", "c", "ab"])
    assert "negative" in found.precision.reason
    assert (found.recall.value, found.missed_mass.value) == (Fraction(1, 2), Fraction(1, 4))
    assert found.to_data()["precision"] is None


def test_labels():
    held_out = [("a", True), ("aa", True), ("b", True), ("ab", False), ("bb", False), ("a", True)]
    found = evaluate(FIRST_A, held_out=[*held_out, ("aba", False)])
    assert (found.precision.value, found.recall.value) == (Fraction(2, 4), Fraction(2, 3))
    found = evaluate(FIRST_A, held_out=[("b", False)])
    assert all(isinstance(m, Omitted) for m in (found.precision, found.recall, found.missed_mass))


def test_a_learner_from_text_gets_the_positives_and_an_overlap_is_told():
    sample = [("c", True), ("acb", True), ("ab", False)]
    found = evaluate_learner(sample, held_out=[("c", True), ("aacbb", True), ("aabb", False)])
    assert found.precision.value == found.recall.value == 1
    assert found.notes == ("the sample has 1 of the 3 distinct held-out examples",)


def spy(name, seen):
    """A learner that accepts just its sample."""

    def build(sample, settings):
        seen.append(list(sample))
        return WordList(sample).to_grammar()

    return replace(LEARNERS[name], build=build)


WORDS = ["".join(each) for each in product("ab", repeat=3)]


def test_no_copy_of_a_held_out_word_is_trained_on():
    seen = []
    found = cross_validate(WORDS * 5, spy("substitutable", seen), folds=3)
    assert counts(found.recall) == (0, 8, "estimated")
    assert sorted(map(len, seen)) == [5, 5, 6]
    assert [fold.recall.total for fold in found.folds] == [3, 3, 2]
    assert isinstance(found.missed_mass, Omitted)


def test_a_learner_of_distributions_keeps_its_repeats_and_says_so():
    seen = []
    found = cross_validate(["a"] * 19 + ["b"], spy("pac-nts", seen), folds=4)
    assert list(map(len, seen)) == [15] * 4
    assert found.missed_mass.value == Fraction(1, 20)
    assert "several folds" in found.notes[0]


def test_folds_depend_on_the_seed_and_not_on_order_or_repeats():
    def trained_on(sample, seed):
        seen = []
        cross_validate(sample, spy("substitutable", seen), folds=2, seed=seed)
        return list(map(set, seen))

    assert trained_on(WORDS, 0) == trained_on(WORDS[::-1] + WORDS[:3], 0) != trained_on(WORDS, 1)


def test_each_fold_has_both_labels():
    sample = [("a" * n, n % 6 == 0) for n in range(24)]
    assert [fold.recall.total for fold in cross_validate(sample, "rpni", folds=4).folds] == [1] * 4


@pytest.mark.deep
def test_the_pooled_interval_covers_the_mass_that_a_learner_misses():
    """This learner misses a word of probability p just if none of its 48 draws is that word."""
    chances = [2 / 3**n for n in range(1, 60)]
    truth, learner = sum(p * (1 - p) ** 48 for p in chances), spy("pac-nts", [])
    runs = [
        cross_validate(NESTED.random_words(60, seed=s), learner).missed_mass for s in range(500)
    ]
    assert sum(each.low <= truth <= each.high for each in runs) >= 470


def case(name):
    """A target in the learner's class, a sample, and options."""
    entry = LEARNERS[name]
    if entry.needs is Needs.DISTRIBUTION:
        model = COIN if name == "pdfa" else NESTED
        return model, model.random_words(600), {}
    chosen = {"tree": "tree-binary", "plane graph": "bundles"}.get(entry.kind.noun, "one-word")
    target = TARGETS[chosen].language
    sample = list(any_language(target).examples(7))
    if entry.needs.asks_queries:
        return target, sample, {"oracle": target}
    options = {"k": 2} if name == "locally-testable" else {}
    return target, characteristic_sample(target, name, **options), options


QUICK = {"rpni", "skeletons", "lstar", "tree-substitutable", "plane-substitutable", "pac-nts"}


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in QUICK else pytest.mark.deep) for n in LEARNERS]
)
def test_every_learner_can_be_evaluated(name):
    target, sample, options = case(name)
    found = evaluate_learner(sample, name, target=target, up_to=7, seed=1, **options)
    assert found.precision.value == found.recall.value == 1
    assert evaluate_learner(sample, name, held_out=sample, **options).recall.value == 1


def test_trees_are_cross_validated():
    trees = list(TARGETS["tree-binary"].language.examples(9))
    found = cross_validate(trees, "tree-substitutable", folds=3, rank=0)
    assert isinstance(found.recall, Measure)
    assert found.recall.total == 1 + 1 + 2 + 5 + 14


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: evaluate(ANCBN), "either"),
        (lambda: evaluate(ANCBN, target=ANCBN, held_out=["c"]), "either"),
        (lambda: evaluate(ANCBN, held_out=[]), "no held-out"),
        (lambda: evaluate(ANCBN, held_out="acb"), "a list"),
        (lambda: evaluate(ANCBN, held_out=[("c", True), ("c", False)]), "both ways"),
        (lambda: evaluate(ANCBN, target=TARGETS["tree-binary"].language), "trees"),
        (lambda: evaluate(ANCBN, target=ANCBN, confidence=95), "between 0 and 1"),
        (lambda: evaluate(ANCBN, target=ANCBN, draws=0), "draws"),
        (lambda: cross_validate(["a", "a", "b"], folds=3), "only 2"),
        (lambda: cross_validate(WORDS, folds=1), "2 folds or more"),
        (lambda: cross_validate(WORDS, k=2), "does not take k"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_draws_that_are_too_large_to_parse_are_refused(monkeypatch):
    monkeypatch.setattr("distlearn.analysis.evaluation.windows._MAX_SPANS", 10_000)
    everything = Grammar.from_text("S -> a S | b S | ε")
    with pytest.raises(InputError, match="too large to parse"):
        evaluate(everything, target=everything, up_to=30, draws=100, max_listed=10)
