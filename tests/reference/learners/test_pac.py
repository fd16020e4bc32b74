from fractions import Fraction
from functools import cache, partial

import pytest

import distlearn
from distlearn import LEARNERS, Grammar, InputError, LimitError, nts_bounds, pdfa_bounds
from distlearn.catalogue import DISTRIBUTIONS
from distlearn.files.languages import parse_language
from distlearn.learners.over_shapes import MIXED
from distlearn.learners.pac.bounds import words_to_answer
from distlearn.learners.primal_dual import literal_grammar
from distlearn_properties.laws import BrokenLawError
from distlearn_properties.laws.distributions import (
    distribution_error,
    error_for,
    ignores_order,
    is_approximately_correct,
    language_error,
)

NAMES = ("pac-nts", "pdfa", "pac-distributional")
ANBN, EVEN = (DISTRIBUTIONS[f"random-{name}"].model for name in ("anbn", "even"))
TARGETS = {
    "pac-nts": ("anbn", "palindromes", "polish"),
    "pdfa": ("even", "reber", "sticky"),
    "pac-distributional": ("anbn", "polish", "dyck"),
}


def run(sample, learner, **options):
    heard = []
    return distlearn.learn(sample, learner, guarantee=heard.append, **options), *heard


@pytest.mark.parametrize("runs", [2, pytest.param(100, marks=pytest.mark.deep)])
@pytest.mark.parametrize(("name", "target"), [(n, t) for n in NAMES for t in TARGETS[n]])
def test_the_error_is_small_in_nineteen_runs_of_twenty(name, target, runs):
    model = DISTRIBUTIONS[f"random-{target}"].model
    error = cache(partial(error_for(LEARNERS[name]), target=model))
    samples = (model.random_words(3000, seed=1000 + seed) for seed in range(runs))
    assert sum(error(distlearn.learn(each, name)) < 0.05 for each in samples) >= 0.95 * runs


def test_the_errors_are_what_their_definitions_say():
    assert language_error(ANBN, ANBN) == distribution_error(EVEN, EVEN) == 0
    assert language_error(Grammar.from_text("S -> a b"), ANBN) == pytest.approx(0.5, abs=0.03)
    assert language_error(Grammar([], []), ANBN) == 1
    assert language_error(Grammar.from_text("S -> a S | b S | a | b"), ANBN) > 0.9
    fair, bent = (parse_language(f"S -> a [{p}] | b [{1 - p}]") for p in (0.5, 0.75))
    assert distribution_error(bent, fair) == pytest.approx(0.25, abs=0.02)
    with pytest.raises(BrokenLawError):
        is_approximately_correct(bent, fair, distribution_error)
    with pytest.raises(BrokenLawError):
        ignores_order(lambda words: distlearn.learn(words[:1]), [("a",), ("b",)])


def test_the_published_sample_sizes():
    nts = nts_bounds(n=1, p=2, l=3, mu1=0.49, mu2=0.49, nu=1, B=10, epsilon=0.1, delta=0.1)
    assert (round(nts.N, -5), nts.mu3) == (5_800_000, 0.49 / 16)
    pdfa = pdfa_bounds(n=2, letters=2, mu=0.1, B=3, epsilon=0.1, delta=0.1)
    assert (f"{pdfa.N:.0e}", pdfa.gamma_min) == ("3e+20", 0.1 / 48)
    assert words_to_answer(queries=1000, eta=0.001, delta=0.1) == 9211  # 1000 ln 10⁴
    with pytest.raises(InputError, match="above 0"):
        pdfa_bounds(n=2, letters=2, mu=-0.1, B=3, epsilon=0.1, delta=0.1)


@pytest.mark.parametrize("name", NAMES)
def test_repeats_count_in_a_batch_and_in_a_trace(name):
    sample = ["c"] * 40 + ["acb"] * 30
    *_, last = distlearn.hypotheses(sample, name)
    assert last == distlearn.learn(sample, name) != distlearn.learn(set(sample), name)


@pytest.mark.parametrize("name", NAMES)
def test_edge_samples_and_other_tokens(name):
    assert not run([], name)[1].applies
    assert list(distlearn.learn([""] * 50, name).words(3)) == [()]
    renamed = [[{"a": "if x", "b": "'"}[t] for t in word] for word in ANBN.random_words(500)]
    assert ["if x"] * 3 + ["'"] * 3 in distlearn.learn(renamed, name)


def test_a_distance_of_exactly_twice_mu3_joins_nothing():
    def joined(count):  # at a count of 2, a and b are 1/8 apart
        sample = ["ac"] * 12 + ["ad"] * 4 + ["bc"] * (16 - count) + ["bd"] * count
        constants = {"mu2": 1, "nu": 1, "m0": 1}
        rules = distlearn.learn(sample, "pac-nts", literal=True, constants=constants).rules
        return len({head for head, body in rules if body in [("a",), ("b",)]}) == 1

    assert (joined(3), joined(2)) == (True, False)


def test_pac_nts_may_reject_a_rare_word_of_its_sample():
    grammar = distlearn.learn([*ANBN.random_words(1000), ("c",)], "pac-nts")
    assert grammar == Grammar.from_text("S -> a S b | a b")


@pytest.mark.parametrize("name", ["pac-nts", "pac-distributional"])
def test_words_that_are_too_rare_to_learn_from_are_listed(name):
    rare = ["cd", "dc", "dd"]
    grammar, guarantee = run(rare, name)
    assert grammar.to_text() == "Rare0 -> 'c' 'd' | 'd' 'c' | 'd' 'd'\n"
    assert guarantee.obstacles[-1].startswith("100% of the sample is too rare")
    sample = [*ANBN.random_words(985), *rare * 5]
    assert "cd" not in distlearn.learn(sample, name)
    grammar = distlearn.learn(sample, name, constants="epsilon=0.01")
    assert grammar.accepts([*rare, "a" * 20 + "b" * 20, "acdb"]) == [True] * 4 + [False]


NTS = "n=1 p=2 l=1 mu1=0.9 mu2=0.9 nu=1 B=1 epsilon=1 delta=0.5"


@pytest.mark.parametrize(
    ("name", "words", "constants", "obstacle"),
    [
        ("pac-nts", ["aaa"], NTS, "belies B=1, as it shows 6"),
        ("pac-nts", ["a", "b", "ab"], NTS, "belies mu1=0.9, as it shows 0.333"),
        ("pac-nts", ["a", ""], NTS, "has ε"),
        ("pac-nts", [*"aabc"], NTS, "more tokens than p rules"),
        ("pdfa", ["aaa"], "n=9 mu=1 B=1", "belies B=1, as it shows 3"),
        ("pdfa", ["aa"], "n=1 mu=1 B=2 m0=1", "more than n=1 states"),
        ("pac-distributional", ["a"] * 99 + ["aa"], "first=1 eta=0.1", "belies eta=0.1"),
    ],
)
def test_no_guarantee_rests_on_what_the_sample_belies(name, words, constants, obstacle):
    assert obstacle in run(words, name, literal=True, constants=constants)[1].obstacles[-1]


def test_a_small_risk_is_not_rounded_to_none():
    assert "at least 1 − 1e-09," in run(["a"], "pdfa", constants="delta=1e-9")[1].claim


def test_the_guarantee_of_pac_nts_applies_from_the_published_size():
    constants = {"n": 1, "p": 1, "l": 1, "mu1": 0.99, "mu2": 0.99, "nu": 1, "B": 1, "epsilon": 0.5}
    size = nts_bounds(**constants, delta=0.05).N
    learn = partial(run, learner="pac-nts", literal=True)
    grammar, guarantee = learn([("a",)] * size, constants=constants)
    assert (list(grammar.words()), guarantee.applies) == ([("a",)], True)
    for words, given in ((size - 1, constants), (size, {**constants, "m0": 5})):
        assert len(learn([("a",)] * words, constants=given)[1].obstacles) == 1
    assert learn([("a",)] * size, constants="mu2=0.99 nu=1")[1].assumed == (
        "n",
        "p",
        "l",
        "mu1",
        "B",
    )
    assert not run([("a",)] * size, "pac-nts", constants=constants)[1].applies


PDFA = "n=2 mu=0.2 B=3 epsilon=0.1 delta=0.1"


@pytest.mark.parametrize("rounds", ["", "N=1000"])
def test_literal_pdfa_finds_the_states_when_the_caller_sets_the_sizes(rounds):
    sample, constants = EVEN.random_words(6000), f"{PDFA} m0=100 {rounds}"
    found, guarantee = run(sample, "pdfa", literal=True, constants=constants)
    assert found.arcs == EVEN.arcs
    assert float(found.stop_probabilities[1]) == pytest.approx(0.1 / 48, rel=1e-5)  # γmin
    assert not guarantee.applies
    ignores_order(
        partial(distlearn.learn, learner="pdfa", literal=True, constants=constants), sample
    )


def test_literal_pdfa_has_a_uniform_ground_node():
    found = distlearn.learn(["ab", "b"], "pdfa", literal=True, constants=PDFA)
    assert found.arcs == ((0, "a", 1), (0, "b", 1), (1, "a", 1), (1, "b", 1))
    assert found.stop_probabilities[1] == found.arc_probabilities[1, "a", 1] == Fraction(1, 3)


def test_literal_pdfa_compares_with_the_nodes_of_the_same_round():
    found = distlearn.learn(["a", "b"], "pdfa", literal=True, constants=f"{PDFA} m0=1")
    assert found.run("a") == found.run("b") != found.run("aa")


def test_default_pdfa_has_the_most_likely_probabilities_and_its_sample():
    found = distlearn.learn(["", "", "a", "aaa"], "pdfa")
    assert (found.probability(""), found.probability("aa")) == (Fraction(1, 2), Fraction(1, 8))


def test_literal_pac_distributional_equals_the_learner_with_queries():
    target = parse_language("S -> a S [0.3] | a [0.7]")
    constants = "first=1 eta=0.01"
    sample = target.random_words(1000, seed=2)
    found, guarantee = run(sample, "pac-distributional", literal=True, constants=constants)
    assert (guarantee.applies, guarantee.required_size) == (True, 762)
    settings = distlearn.Settings()
    taught = (
        literal_grammar(target, MIXED, [w], [w], settings, merged=False) for w in target.words(2)
    )
    assert found in map(distlearn.trim, taught)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"constants": "eta=0.1"}, "no constant is named 'eta'; there are n, mu"),
        ({"constants": "mu=2"}, "at most 1"),
        ({"constants": "mu=0"}, "above 0"),
        ({"constants": "B=1e-6"}, "at least 1"),
        ({"constants": "n=1.5"}, "whole number"),
        ({"constants": "n=1e999"}, "at most 1e30"),
        ({"constants": "mu=1/0"}, "written as"),
        ({"constants": "mu=0,1"}, "written as"),
        ({"constants": "n=1 n=2"}, "twice"),
        ({"constants": {"mu": "x"}}, "is a number"),
        ({"constants": "epsilon=1e-30 B=1e30"}, "beyond"),
        ({"literal": True, "constants": "n=2"}, "mu=… B=…"),
    ],
)
def test_bad_constants_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        distlearn.learn(["a"], "pdfa", **options)


def test_limits():
    with pytest.raises(LimitError, match="max_states"):
        distlearn.learn(EVEN.random_words(500), "pdfa", max_states=1)
    for name in ("pac-nts", "pac-distributional"):
        with pytest.raises(LimitError, match="max_size"):
            distlearn.learn(["ab" * 5000] * 50, name)
    with pytest.raises(LimitError, match="max_rules"):
        distlearn.learn(["abcdefghijklmnopqrstuvwxyz"] * 50, "pac-distributional")


def test_a_limit_in_a_later_lesson_keeps_the_best_grammar_so_far():
    sample = ["c"] * 400 + ["abcdefghijklmnopqrstuvwxyz"] * 50
    with pytest.raises(distlearn.UnfinishedError, match="max_rules") as stop:
        distlearn.learn(sample, "pac-distributional")
    assert list(stop.value.hypothesis.words(30)) == [("c",)]
