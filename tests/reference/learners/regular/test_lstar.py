from random import Random

import pytest
from hypothesis import given, strategies as st

from distlearn import (
    Automaton,
    Grammar,
    InputError,
    LetterCounts,
    LimitError,
    Predicate,
    TeacherError,
    WordList,
    automaton_of,
    hypotheses,
    learn,
)
from distlearn.automata.product import shortest_differences
from distlearn.catalogue import TARGETS
from distlearn.learners.querying.lstar import equivalence as equivalence
from distlearn.learners.querying.lstar.angluin_table import AngluinTable
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.strategies.regular import automata, random_automaton

EVEN = Automaton(0, [(0, "a", 1), (1, "a", 0)], [0])


def taught(oracle, sample=(), **options):
    reports = []
    result = learn(sample, "lstar", oracle=oracle, report=reports.append, **options)
    [report] = reports
    return result, report


@given(automata("abc"), st.booleans())
def test_it_finds_the_minimal_automaton_in_at_most_n_queries(target, literal):
    result, report = taught(target, literal=literal)
    assert result == target.minimal()
    assert report.tested.is_exact
    lacks_arcs = len(result.arcs) < len(result.moves) * len(target.alphabet)
    assert report.equivalence_queries <= len(result.moves) + lacks_arcs
    counterexamples = report.positive_counterexamples + report.negative_counterexamples
    assert report.equivalence_queries == counterexamples + 1


@given(automata(max_states=3), automata(max_states=3))
def test_counterexamples_are_shortest_and_the_least_is_first(first, second):
    """Two automata that differ do so within as many tokens as they have states."""
    apart = [word for word in strings_up_to("ab", 6) if (word in first) != (word in second)]
    found = list(shortest_differences(first.table, second.table))
    assert found[:1] == apart[:1]
    assert all(word in apart and len(word) == len(apart[0]) for word in found)


def test_the_literal_table_on_angluin_s_example():
    """An even number of 0s and of 1s. Her teacher's counterexamples are 11 and 011."""
    target = Predicate(lambda word: word.count("0") % 2 == word.count("1") % 2 == 0, "01")
    table = AngluinTable("01", target)
    sizes = [len(table.hypothesis().moves)]
    for word in ("11", "011"):
        table.refine([tuple(word)])
        sizes.append(len(table.hypothesis().moves))
    assert sizes == [2, 3, 4]
    assert sorted(map("".join, table.prefixes)) == ["", "0", "01", "011", "1", "11"]
    assert table.suffixes == [(), ("0",), ("1",)]


@pytest.mark.parametrize("literal", [False, True])
def test_a_long_counterexample_is_no_obstacle(literal):
    target = WordList(["ab" * 20])
    assert taught(target, literal=literal)[0] == automaton_of(target)


def is_even(word):
    return len(word) % 2 == 0


@pytest.mark.parametrize(
    ("oracle", "sample", "is_exact"),
    [
        (Grammar.from_text("S -> a a S | ε"), [], True),
        (Grammar.from_text("S -> a S a | ε"), [], False),
        (Predicate(is_even, "a"), [], False),
        (is_even, ["aa"], False),
    ],
)
def test_every_kind_of_oracle(oracle, sample, is_exact):
    result, report = taught(oracle, sample)
    assert (result, report.tested.is_exact) == (EVEN, is_exact)
    assert ("up to length" in str(report.tested)) != is_exact


def test_conditions_on_counts_as_the_oracle():
    assert taught(LetterCounts.from_text("a = 2"))[0] == automaton_of(WordList(["aa"]))


def test_a_black_box_is_tested_far_beyond_its_window_and_every_query_is_counted():
    target, asked = random_automaton(Random(0), 60, "abc"), set()
    result, report = taught(Predicate(lambda word: asked.add(word) or word in target, "abc"))
    assert result == target.minimal()
    assert report.membership_queries == len(asked)
    assert len(taught(Predicate(lambda word: len(word) % 70 == 0, "a"))[0].moves) == 70


def test_the_sample_shows_words_that_no_test_would_find():
    target = WordList(["abcdefghijklmnopqrst"])
    result, _ = taught(target.__contains__, target.members, max_queries=30_000)
    assert result == automaton_of(target)


def test_words_are_tried_that_a_substitution_suggests():
    target = WordList(["syp", "sefg", "mmypb", "mmefgb"])
    result, _ = taught(target.__contains__, ["syp", "sefg", "mmypb"], max_queries=20_000)
    assert result == automaton_of(target)


def test_a_sparse_black_box_is_swept_and_the_report_says_what_that_leaves():
    target = WordList(["abcde", "edcba"])
    result, report = taught(Predicate(target.__contains__, "abcde"), max_queries=25_000)
    assert result == automaton_of(target)
    assert (report.tested.complete_up_to, report.tested.is_sparse) == (5, True)
    assert "may well be wrong beyond length 5" in str(report.tested)
    assert not taught(Predicate(is_even, "ab"))[1].tested.is_sparse


def test_so_is_one_that_rejects_few_words():
    oracle = Predicate(lambda word: word != tuple("abcde"), "abcde")
    assert taught(oracle, max_queries=20_000)[0].accepts(["abcde", "abcdd"]) == [False, True]


def test_an_oracle_that_never_says_yes_gives_no_empty_automaton_unless_it_is_bounded():
    oracle = Predicate(lambda word: len(word) == 500, "ab")
    with pytest.raises(InputError, match="accepts no word up to length 11"):
        taught(oracle, max_queries=25_000)
    assert not taught(oracle, up_to=5)[0].accepting


@pytest.mark.deep
@pytest.mark.parametrize("name", ["seventeen-primes", "four-words", "three-slots"])
def test_sparse_languages_of_the_catalogue_need_no_sample(name):
    assert taught(TARGETS[name].predicate)[0] == automaton_of(TARGETS[name].grammar)


NOT_REGULAR = ["anbn", "dyck", "equal-counts", "more-a-than-b", "unequal-runs", "anbncn"]


@pytest.mark.parametrize("name", NOT_REGULAR)
def test_a_language_that_is_not_regular_is_refused(name, monkeypatch):
    monkeypatch.setattr(equivalence, "MAX_DEPTH", 20)
    with pytest.raises(LimitError, match=r"may not be regular.*up_to"):
        taught(TARGETS[name].predicate)


@pytest.mark.deep
@pytest.mark.parametrize(
    "name", [*NOT_REGULAR, "palindromes", "propositional-logic", "anbcnden", "anxbnycnzdn"]
)
def test_it_is_refused_at_the_real_limits(name):
    with pytest.raises(LimitError, match="may not be regular"):
        taught(TARGETS[name].predicate)


def test_too_many_states_for_a_black_box(monkeypatch):
    monkeypatch.setattr(equivalence, "MAX_ANSWERS", 500)
    with pytest.raises(LimitError, match="too many queries"):
        taught(TARGETS["palindromes"].predicate)


def test_with_a_bound_it_approximates():
    target = TARGETS["anbn"].predicate
    result, report = taught(target, up_to=8)
    assert list(result.words(8)) == list(target.words(8))
    assert (report.tested.complete_up_to, report.tested.is_exact) == (8, False)


def test_refusals():
    with pytest.raises(InputError, match="does not name its tokens"):
        taught(is_even)
    with pytest.raises(TeacherError, match="rejects a word of the sample"):
        taught(EVEN, ["a"])
    for limit in ("max_queries", "max_size", "max_states"):
        with pytest.raises(LimitError, match=limit):
            taught(WordList(["ab" * 10]), **{limit: 3})


def test_the_loop_starts_again_for_a_new_token():
    steps = list(hypotheses(["aa", "aaaa", "ab"], "lstar", oracle=is_even))
    assert steps[0] is steps[1] == EVEN
    assert ["ba" in each for each in steps] == [False, False, True]
