import math
import pickle
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from distlearn import (
    Automaton,
    Grammar,
    InputError,
    LimitError,
    Nonterminal,
    ProbabilisticAutomaton,
    ProbabilisticGrammar,
    Rule,
    automaton_of,
)
from distlearn.catalogue import DISTRIBUTIONS
from distlearn.files.languages import parse_language
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.laws import BrokenLawError
from distlearn_properties.laws.distributions import sums_to_at_most_one

S, A = Nonterminal("S"), Nonterminal("A")
pcfg = ProbabilisticGrammar.from_text
EVEN = DISTRIBUTIONS["random-even"].model


@pytest.mark.parametrize(
    ("rules", "word", "expected"),
    [
        (
            "S -> S S [1/3] | a [2/3]",
            "aaaa",
            5 * Fraction(1, 3) ** 3 * Fraction(2, 3) ** 4,
        ),
        ("S -> a S b S [0.4] | [0.6]", "abab", Fraction(2, 5) ** 2 * Fraction(3, 5) ** 3),
        ("S -> S [1/2] | a [1/8] | b [3/8]", "a", Fraction(1, 4)),
        ("S -> A [1/2] | a [1/2]\nA -> S [1/2] | b [1/2]", "a", Fraction(2, 3)),
        ("S -> S A [1/2] | a [1/2]\nA -> ε [1/2] | b [1/2]", "ab", Fraction(2, 9)),
        ("S -> A A [1]\nA -> A [1/2] | ε [1/4] | a [1/4]", "", Fraction(1, 4)),
        ("S -> A [1/2] | a [1/2]\nA -> A [1]", "a", Fraction(1, 2)),
        ("S -> a [1] | b [0]", "b", 0),
        ("S -> a [1]", "x", 0),
    ],
)
def test_probabilities_worked_by_hand(rules, word, expected):
    assert pcfg(rules).probability(word) == expected


def by_derivations(grammar, form, word):
    """Leftmost derivations. Every rule has a terminal or two symbols, so they are few."""
    if not form or len(form) > len(word):
        return int(form == word)
    if isinstance(form[0], str):
        return by_derivations(grammar, form[1:], word[1:]) if form[0] == word[0] else 0
    own = grammar.rule_probabilities.items()
    return sum(p * by_derivations(grammar, b + form[1:], word) for (h, b), p in own if h == form[0])


@pytest.mark.parametrize("seed", range(8))
def test_the_inside_algorithm_sums_over_derivations(seed):
    generator = random.Random(seed)
    long = [*product((S, A, "a"), repeat=2), *product((S, A, "b"), repeat=3)]
    rules = {
        Rule(head, body): p
        for head, letter in ((S, "a"), (A, "b"))
        for body, p in zip(
            [(letter,), *generator.sample(long, 2)], ("1/2", "1/3", "1/6"), strict=True
        )
    }
    grammar = ProbabilisticGrammar({S: "1/4", A: "3/4"}, rules)
    for word in strings_up_to("ab", 4):
        each = [by_derivations(grammar, (start,), word) for start in (S, A)]
        assert grammar.probability(word) == Fraction(1, 4) * each[0] + Fraction(3, 4) * each[1]


def test_an_irrational_probability_and_a_long_word_are_refused():
    with pytest.raises(InputError, match="irrational"):
        pcfg("S -> S S [1/4] | a [1/4] | [1/2]").probability("a")
    with pytest.raises(LimitError):
        pcfg("S -> S S [1/2] | a [1/2]").probability("a" * 5000)


@pytest.mark.parametrize("target", DISTRIBUTIONS.values(), ids=DISTRIBUTIONS)
def test_the_catalogue_draws_by_its_probabilities(target):
    model, size = target.model, 5000
    short = list(strings_up_to(model.alphabet, 5 if len(model.alphabet) < 4 else 4))
    assert model.accepts(short) == target.predicate.accepts(short)
    sums_to_at_most_one(model, 5)
    counts = Counter(model.random_words(size, seed=3))
    assert all(target.predicate.accepts(list(counts)))
    for word in model.words(5):
        mean = size * model.probability(word)
        assert abs(counts[word] - mean) < 4 * math.sqrt(mean) + 2
    for text in (model.to_text(), model.to_json()):
        assert parse_language(text) == model
    assert pickle.loads(pickle.dumps(model)) == model


@pytest.mark.parametrize("value", [0, 1])
def test_a_model_that_is_no_distribution_is_caught(value):
    class Wrong(ProbabilisticGrammar):
        def probability(self, word):
            return value

    with pytest.raises(BrokenLawError):
        sums_to_at_most_one(Wrong.from_text("S -> a [1/2] | b [1/2]"), 1)


def test_draws_depend_on_the_seed_and_not_on_the_order_of_rules():
    one, other = pcfg("S -> a S [.5] | b [.5]"), pcfg("S -> b [.5] | a S [.5]")
    assert one.random_words(30) == other.random_words(30) != one.random_words(30, seed=1)


@pytest.mark.parametrize(
    ("rules", "up_to", "message"),
    [
        ("S -> S S [0.9] | a [0.1]", None, "inconsistent"),
        ("S -> a A [0.5] | a [0.5]\nA -> a A [1]", None, "can never end"),
        pytest.param("S -> S S [0.9] | [0.1]", 5, "did not end", marks=pytest.mark.deep),
        pytest.param("S -> a a S [0.5] | a a [0.5]", 1, "too rare", marks=pytest.mark.deep),
    ],
)
def test_drawing_never_hangs(rules, up_to, message):
    with pytest.raises((InputError, LimitError), match=message):
        pcfg(rules).random_words(50, up_to=up_to)


def test_a_bound_conditions_even_an_inconsistent_grammar():
    counts = Counter(map(len, pcfg("S -> S S [0.6] | a [0.4]").random_words(2000, up_to=2)))
    assert counts.keys() == {1, 2}
    assert counts[2] / counts[1] == pytest.approx(0.6 * 0.4, abs=0.04)


def test_a_model_is_its_support_and_is_not_equal_to_it():
    model, plain = pcfg("S -> a S [.5] | b [.5] | c [0]"), Grammar.from_text("S -> a S | b")
    assert automaton_of(model) == automaton_of(plain)
    assert (model == plain, plain == model, model == pcfg("S -> a S [.4] | b [.6]")) == (False,) * 3
    assert Grammar.from_json(model.to_json()) == plain
    assert Automaton.from_json(EVEN.to_json()) == EVEN.minimal() != EVEN
    for each in (EVEN, EVEN.to_grammar()):
        assert each.probability("aba") == Fraction(4 * 4 * 6 * 3, 10**4)
    with pytest.raises(AttributeError):
        model.rule_probabilities = {}
    with pytest.raises(TypeError):
        EVEN.stop_probabilities[0] = 1


@pytest.mark.parametrize(
    "text",
    [
        "S -> 'a' S [0.4] | [0.6]",
        "\ufeffS → a S[2/5] | ε [ 3 / 5 ]\r\n",
        "%pcfg\nS -> aS [.4]\n  | [6e-1]",
        "# [1]\nS -> 'a' S [0.40]  # a note | [0.3]\nS -> [0.6]",
    ],
)
def test_a_grammar_as_people_type_it(text):
    rules = {Rule(S, ("a", S)): 0.4, Rule(S, ()): Fraction(3, 5)}
    assert parse_language(text) == ProbabilisticGrammar({S: 1}, rules)


def test_nltk_and_this_reader_read_each_other():
    nltk = pytest.importorskip("nltk")
    thirds = pcfg("S -> 'a' [0.333] | 'b' S [0.333] | \"it's\" [0.333]")
    assert set(thirds.rule_probabilities.values()) == {Fraction(1, 3)}
    ours = ProbabilisticGrammar({S: 0.25, A: 0.75}, {Rule(S, ("[1]", "|")): 1, Rule(A, (S, S)): 1})
    theirs = nltk.PCFG.fromstring(ours.to_text())
    assert [each.prob() for each in theirs.productions()] == [0.25, 0.75, 1, 1]
    assert parse_language(ours.to_text()) == ours
    again = pcfg("\n".join(map(str, theirs.productions())))
    assert again.probability(["[1]", "|"]) == Fraction(1, 4)


def test_brackets_that_are_no_probabilities_stay_terminals():
    assert type(parse_language("S -> '[1]' S | '[0.5]'")) is Grammar
    assert type(parse_language("automaton\nstart 0\naccept 0\n0 '[1]' 0")) is Automaton


HEAD = "automaton\nstart 0\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S -> a [0.5] | b [0.4]", "sum to 0.9"),
        ("S -> a [333/1000] | b [666/1000]", "sum to 0.999"),
        ("S -> a [1]\nA -> a [0.5] | b", "line 2: 'b' does not end in a probability"),
        ("S -> a [0,5] | b [0,5]", "line 1: a probability is"),
        ("S -> a [50%] | b [50%]", "a probability is"),
        ("S -> a [1.5] | b [-0.5]", "from 0 to 1"),
        ("S -> a [1/0]", "from 0 to 1"),
        ("S -> a [0.5]\nS -> a [0.5]", "line 2: .* twice"),
        (HEAD + "accept 0 [0.5]\n0 a 1 [0.5]", "neither go on nor stop"),
        (HEAD + "accept 0 1 [0.5]\n0 a 1 [0.5]", "line 3: give each choice a line.* accept 0"),
        (HEAD + "accept 0\n0 a 0 [0.5]", "line 3: .* does not end"),
        (HEAD + "accept 0 [0.5]\n0 a 0 [0.25]\n0 'a' 0 [0.25]", "line 5: an arc is given twice"),
        ('{"formalism": "pcfg", "starts": ["S"], "rules": []}', "start_probabilities"),
        (EVEN.to_json().replace('"0.6"', "null"), "a probability is"),
    ],
)
def test_bad_files_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_language(text)


def test_bad_values_are_refused():
    for value in (math.nan, True, None, "x", Fraction(-1)):
        with pytest.raises(InputError):
            ProbabilisticGrammar({S: 1}, {Rule(S, ()): value})
    with pytest.raises(InputError):
        ProbabilisticGrammar([S], [Rule(S, ())])
    with pytest.raises(InputError, match="two arcs"):
        ProbabilisticAutomaton(0, {(0, "a", 0): 0.5, (0, "a", 1): 0.5}, {1: 1})
