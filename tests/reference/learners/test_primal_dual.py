"""The search behind `learn`."""

import json
import os
import subprocess
import sys
from itertools import product

import pytest

from distlearn import Grammar, InputError, LimitError, Predicate, UnfinishedError, learn, trim
from distlearn.catalogue import TARGETS
from distlearn.formalisms.shapes import Shapes
from distlearn.formalisms.string_shapes import StringShapes
from distlearn.words.alphabet import Alphabet

EACH = pytest.mark.parametrize(
    "learner", ["finite-kernel", "finite-context", "finite-distributional"]
)
JSON = Grammar.from_text("""
    V -> '1' | '"s"' | '[' ']' | '[' E ']' | '{' '}' | '{' M '}'
    E -> V | V ',' E
    M -> '"s"' ':' V | '"s"' ':' V ',' M
""")
ARITHMETIC = Grammar.from_text("""
    E -> T | T '+' E | T '-' E | T '*' E | T '/' E
    T -> '(' E ')' | N | '0'
    N -> D | N D | N '0'
    D -> '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9'
""")
LONG = ("a", "b") * 40


def run(sample, learner, oracle, **options):
    reports = []
    return learn(sample, learner, oracle=oracle, report=reports.append, **options), reports[-1]


def is_json(word):
    try:
        json.loads(" ".join(word))
    except ValueError:
        return False
    return True


@EACH
@pytest.mark.parametrize(
    ("target", "sample", "k"),
    [
        ("dyck", "ab", 1),
        ("S -> a S b S | c S d S | ε", "acdb cdab", 1),
        ("anbn", "aaaabbbb", 1),
        ("palindromes", "a b aa bb aba abba", 2),
        ("equal-or-double", "ab abb aabb aabbbb", 2),
        ("inherently-ambiguous", "a c ab bc abc aabbc abbcc", 2),
        ("S -> i S t S e S | x", "x ixtxex", 1),
        ("three-slots", "abcde abcji abcjk abfde abmde vzcde yzcde", 1),
    ],
)
def test_it_finds_the_target_with_no_rule_to_spare(learner, target, sample, k):
    target = Grammar.from_text(target) if "->" in target else TARGETS[target].grammar
    grammar, report = run(sample.split(), learner, target, k=k)
    up_to = 10 if len(target.alphabet) < 5 and "i" not in target.alphabet else 21
    window = list(grammar.words(up_to))
    assert window == list(target.words(up_to))
    assert report.tested.missed is None
    assert trim(grammar) == grammar
    for rule in grammar.rules:
        assert sum(not isinstance(symbol, str) for symbol in rule.body) <= 2
        assert not all(Grammar(grammar.starts, set(grammar.rules) - {rule}).accepts(window))


def test_nonterminals_are_named_by_their_generators():
    target = TARGETS["equal-or-double"].predicate
    names = {
        str(x) for x in learn(["ab", "abb"], "finite-context", oracle=target, k=2).nonterminals
    }
    assert names == {"S", "C<^/a^b>", "C<^/a^b-b>"}


@EACH
def test_json(learner):
    sample = ['[ 1 , "s" ]', '{ "s" : 1 }']  # no object shows a comma
    grammar, report = run(sample, learner, is_json)
    assert list(grammar.words(11)) == list(JSON.words(11))
    assert all(map(is_json, grammar.random_words(1000, seed=1)))
    assert all(grammar.accepts(JSON.random_words(1000, seed=1)))
    assert report.learning_queries < 2000


@pytest.mark.parametrize("learner", ["finite-kernel", "finite-distributional"])
def test_arithmetic(learner):
    grammar, report = run(["(4+7)*93", "15", "8/((2))-60"], learner, ARITHMETIC)
    assert all(ARITHMETIC.accepts(grammar.random_words(1000, seed=1)))
    assert all(grammar.accepts(ARITHMETIC.random_words(1000, seed=1)))
    assert grammar.accepts(["0", "100", "01", "1+00"]) == [True, True, False, False]
    assert report.learning_queries < 700


@EACH
@pytest.mark.parametrize("up_to", [5, 12])
def test_what_only_a_long_word_shows_is_found_whatever_the_bound(learner, up_to):
    grammar, report = run(["a"], learner, lambda word: 0 < len(word) < 12, up_to=up_to, rank=1)
    assert report.tested.sound_up_to >= 12
    assert list(grammar.words(200)) == [("a",) * size for size in range(1, 12)]


def test_outside_the_class_the_definition_says_what_it_lacks():
    target = TARGETS["equal-or-double"]
    options = {"literal": True, "rank": 1, "max_counterexamples": 1}
    with pytest.raises(UnfinishedError, match=r"lacks a .*, which the oracle accepts") as caught:
        learn(["ab", "abb"], "finite-context", oracle=target.grammar, **options)
    missed = caught.value.counterexample
    assert missed in target.predicate
    assert caught.value.hypothesis.accepts(["ab", "abb", missed]) == [True, True, False]


def test_outside_the_class_the_default_can_still_be_right():
    sample = ["ab", "abb", "aabb", "aaabbb", "aabbbb"]
    grammar = learn(sample, "finite-context", oracle=TARGETS["equal-or-double"].predicate)
    expected = {("a",) * n + ("b",) * m for n in range(1, 76) for m in (n, 2 * n) if n + m <= 150}
    assert set(grammar.words(150)) == expected


def test_limits_and_bad_parameters_are_refused():
    dyck = TARGETS["dyck"].grammar
    with pytest.raises(LimitError, match="max_queries"):
        learn(["ab"], "finite-context", oracle=dyck, max_queries=10)
    with pytest.raises(LimitError, match="the limit is 10; raise it with max_size"):
        learn(["ab"], "finite-context", oracle=dyck, max_size=10)
    with pytest.raises(LimitError, match="max_"):
        learn([LONG], "finite-context", oracle=LONG.__eq__, literal=True, max_size=100_000)
    with pytest.raises(InputError, match="k must be a whole number, 1 or more"):
        learn(["ab"], "finite-kernel", oracle=dyck, k=0)


def test_a_long_word_alone_is_a_language():
    assert list(learn([LONG], "finite-context", oracle=LONG.__eq__).words(300)) == [LONG]


@pytest.mark.parametrize("learner", ["finite-context", "finite-distributional"])
def test_where_the_search_gives_up_a_fallback_finds_a_regular_language(learner):
    asked = set()

    def is_member(word):
        state = 0
        for token in word:
            state = {"a": (0, 2, 0, 3), "b": (3, 0, 1, 2)}[token][state]
        return state != 2

    words = [w for size in range(12) for w in product("ab", repeat=size) if is_member(w)]
    grammar, report = run(
        words[:25], learner, lambda word: asked.add(word) or is_member(word), max_size=100_000
    )
    assert list(grammar.words(11)) == words
    assert report.membership_queries == len(asked)
    assert asked.issuperset(grammar.words(report.tested.sound_up_to))
    for rule in grammar.rules:
        assert not all(Grammar(grammar.starts, set(grammar.rules) - {rule}).accepts(words[:300]))


def test_a_dense_language_is_checked_for_words_that_no_pump_shows():
    def is_member(word):
        state = 0
        for token in word:
            state = {"a": (0, 3, 1, 3, 4), "b": (3, 0, 4, 2, 4)}[token][state]
        return state in (1, 3)

    words = [w for size in range(12) for w in product("ab", repeat=size) if is_member(w)]
    assert list(learn(words[:25], "finite-context", oracle=is_member).words(11)) == words


def test_rank_zero_puts_no_nonterminal_in_a_body():
    anbn = TARGETS["anbn"]
    with pytest.raises(UnfinishedError) as caught:
        learn(["ab"], "finite-context", oracle=anbn.grammar, rank=0, max_counterexamples=6)
    bodies = [rule.body for rule in caught.value.hypothesis.rules]
    assert all(isinstance(symbol, str) for body in bodies for symbol in body)
    assert all(anbn.predicate.accepts([*bodies, caught.value.counterexample]))
    assert ("a", "b") in bodies
    assert caught.value.counterexample not in bodies


def test_a_window_is_never_cut_short_in_silence():
    with pytest.raises(UnfinishedError, match=r"not fully tested.* up to length 12.*max_queries"):
        learn(["a", "b"], "finite-context", oracle=lambda word: True, up_to=12, max_queries=1000)


@EACH
def test_the_smallest_samples(learner):
    assert learn([], learner, oracle=lambda word: False).is_empty()
    runs = learn([], learner, oracle=Predicate(lambda word: True, "a"))
    assert list(runs.words(100)) == [("a",) * size for size in range(101)]
    assert list(learn([""], learner, oracle=lambda word: True).words()) == [()]


def test_the_hash_seed_changes_nothing():
    code = (
        "import distlearn; from distlearn.catalogue import TARGETS as T;"
        "print(distlearn.learn('ab abb'.split(), 'finite-distributional',"
        "oracle=T['equal-or-double'].grammar, k=2, report=print))"
    )
    environments = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "12")
    first, second = (
        subprocess.check_output([sys.executable, "-c", code], env=e) for e in environments
    )
    assert first == second


def test_matching_a_shape_agrees_with_listing_all_shapes():
    strings = StringShapes(Alphabet("ab"))
    for rank, part in product(range(3), ["", "a", "aba", "aaba"]):
        for shape in product(["", "a", "ab"], repeat=rank + 1):
            expected = Shapes.matches(strings, shape, rank, part)
            assert sorted(strings.matches(shape, rank, part)) == sorted(expected)
