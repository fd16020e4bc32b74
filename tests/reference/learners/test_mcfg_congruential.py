"""Congruential multiple context-free grammars (Yoshinaka and Clark 2010)."""

from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

import distlearn
from distlearn import LimitError, Settings
from distlearn.catalogue import TARGETS
from distlearn.learners.multiple import congruential as mcfg_congruential
from distlearn.learners.multiple.congruential import TupleLearner
from distlearn.learners.querying.repair import Repair, unchanged
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.spec import mcfg_congruential as spec
from distlearn.teachers.consultation import consulting
from distlearn.teachers.oracle import as_oracle

NAME = "mcfg-congruential"
SOME = settings(max_examples=max(10, settings().max_examples // 30))


def taught(name, **options):
    return distlearn.learn([], NAME, oracle=TARGETS[name].language, **options)


def texts(grammar, up_to):
    return set(map("".join, grammar.words(up_to)))


def crossed(least, up_to):
    pairs = product(range(least, up_to), repeat=2)
    return {"a" * m + "b" * n + "c" * m + "d" * n for m, n in pairs if 0 < 2 * (m + n) <= up_to}


def marked(up_to):
    ends = [(n, n * times, end) for n in range(1, up_to) for times, end in [(1, "c"), (2, "d")]]
    return {"a" * m + "b" * n + end for m, n, end in ends if m + n < up_to}


COPIES = {("".join(half) + "c") * 2 for size in range(10) for half in product("ab", repeat=size)}
DEEP = pytest.mark.deep


@pytest.mark.parametrize(
    ("name", "options", "up_to", "expected"),
    [
        ("wcwc", {}, 20, COPIES),
        pytest.param("cross-serial-optional", {"rank": 1}, 60, crossed(0, 60), marks=DEEP),
        pytest.param("marked-equal-or-double", {"rank": 1}, 60, marked(60), marks=DEEP),
        pytest.param("wcwc", {"rank": 1, "literal": True}, 20, COPIES, marks=DEEP),
        pytest.param("cross-serial", {}, 60, crossed(1, 60), marks=DEEP),
        pytest.param("cross-serial", {"literal": True}, 52, crossed(1, 52), marks=DEEP),
    ],
)
def test_it_finds_the_papers_examples(name, options, up_to, expected):
    grammar = taught(name, **options)
    assert texts(grammar, up_to) == expected
    assert grammar.dimension <= 2
    assert grammar.rank <= options.get("rank", 2)
    assert len(grammar.rules) <= 12 or "literal" in options


@pytest.mark.parametrize("name", ["anbn-with-empty", "even-length", "one-b"])
def test_dimension_one_agrees_with_the_string_learner(name):
    strings = distlearn.learn([], "congruential", oracle=TARGETS[name].language)
    assert texts(taught(name, dimension=1), 10) == texts(strings, 10)


def check_definition(words, rejected, rank):
    """After some counterexamples, the grammar has the language of Types I and II."""
    language = set(map(tuple, words))
    learner = TupleLearner(
        "ab", as_oracle(language.__contains__), Settings(literal=True, rank=rank)
    )
    for word in sorted(language):
        learner.include(word)
    for word in sorted(set(map(tuple, rejected)) - language - {()}):
        # Bringing back a lost positive word can derive this one again, and a teacher repeats it.
        for _ in range(len(language) + 1):
            learner.exclude(word)
        assert word not in learner.hypothesis()
    # K grows only by a counterexample, and the grammar may have had a word before it was given.
    named = {word for word in language if not word or ("".join(word),) in learner.state.parts}
    assert all(learner.hypothesis().accepts(language))
    parts = frozenset(part for word in named for part in spec.sub_multiwords(word, 2))
    tables = learner.state.tables.values()
    contexts = frozenset(tuple(map(tuple, each)) for table in tables for each in table.contexts)
    table = spec.Table(parts, contexts, language.__contains__, 2, rank)
    expected = set(spec.make_grammar(table).words(5))
    assert set(learner.hypothesis().words(5)) == expected


@SOME
@given(
    st.sets(st.text("ab", max_size=3), max_size=2),
    st.lists(st.text("ab", max_size=4), max_size=6),
    st.integers(0, 2),
)
def test_the_grammar_has_the_language_of_the_definition(words, rejected, rank):
    check_definition(words, rejected, rank)


def test_a_word_that_the_grammar_already_has_adds_no_tuples():
    check_definition({"bb", "aab"}, ["bbab"], 1)


def test_an_excluded_word_stays_out_when_a_lost_positive_word_is_brought_back():
    check_definition({"bbb", "aba"}, ["aaba", "aaa"], 2)
    check_definition({"abb", "baa"}, ["bbb", "bbaa"], 1)


@pytest.mark.deep
def test_the_specification_finds_a_language_that_is_not_context_free():
    expected = {tuple("a" * n + "b" * n + "c" * n) for n in range(1, 7)}

    def member(word):
        return word == tuple(sorted("abc" * (len(word) // 3))) != ()

    def equivalence(grammar):
        wrong = (set(grammar.words(n)) ^ {w for w in expected if len(w) <= n} for n in (4, 9))
        return min(next(filter(None, wrong), ()), key=lambda w: (len(w), w), default=None)

    *_, last = spec.hypotheses(member, equivalence, p=2, r=1)
    assert set(last.words(18)) == expected


def test_a_function_will_do_as_the_oracle_and_the_empty_word_is_kept():
    def is_copy(word):
        return not word or ("".join(word) in COPIES)

    grammar = distlearn.learn(["cc", "acac", "bcbc"], NAME, oracle=is_copy, up_to=7, rank=1)
    assert texts(grammar, 20) == {"", *COPIES}


def test_the_empty_language_has_no_rule():
    assert distlearn.learn([], NAME, oracle=lambda _: False).rules == ()


def test_the_teacher_tries_each_rule_of_its_grammar():
    oracle = MultipleGrammar.from_text("S(a). S(x y) :- A(x, y). A(b c d e, f g h i).")
    grammar = distlearn.learn([], NAME, oracle=oracle, dimension=1)
    assert texts(grammar, 20) == {"a", "bcdefghi"}


@pytest.mark.parametrize("most_withheld", [pytest.param(0, marks=DEEP), 12])
def test_withheld_words_do_not_count_against_the_language(monkeypatch, most_withheld):
    """The paper's grammar needs cc, acac and bcbc. With 0, it is soon shown whole."""
    monkeypatch.setattr(mcfg_congruential, "_MOST_WITHHELD", most_withheld)
    reports = []
    grammar = taught("wcwc", up_to=10, max_counterexamples=3, report=reports.append)
    assert reports[0].positive_counterexamples > 3
    assert texts(grammar, 20) == COPIES


def test_a_withheld_word_may_be_long():
    target = TARGETS["a-plus"].language
    settings = Settings(oracle=target)

    class Lacking:
        shown = distlearn.WordList(["a" * size for size in range(1, 20)])

        def hypothesis(self):
            return self.shown

        def include(self, word):
            assert word == ("a",) * 20
            self.shown = target

    class Withholding(Lacking):
        def withholds(self, word):
            return True

    with consulting(settings) as oracle:
        run = Repair(oracle, [], settings)
        assert run.approved(Withholding(), unchanged, settings) is target
        with pytest.raises(LimitError, match="still needs counterexamples as large as"):
            run.approved(Lacking(), unchanged, settings)


@pytest.mark.parametrize("dimension", [1, pytest.param(2, marks=DEEP)])
def test_equal_or_double_is_not_learned_from_least_counterexamples(dimension):
    with pytest.raises(LimitError, match="still needs counterexamples as large as"):
        taught("equal-or-double", dimension=dimension, rank=3 - dimension, literal=True)


def test_no_fewer_b_is_matched_by_a_grammar_that_is_not_congruential():
    """Outside the class nothing is promised, and here the wrong merge does no harm."""
    expected = {"a" * m + "b" * n for m in range(1, 40) for n in range(m, 41 - m)}
    grammar = taught("no-fewer-b", rank=1, literal=True, up_to=16)
    assert texts(grammar, 40) == expected
    # The context aⁿ □ tells apart two words that differ in how many more b they have than a.
    own = (texts(MultipleGrammar([start], grammar.rules), 8) for start in grammar.starts)
    assert any(len({w.count("b") - w.count("a") for w in words}) > 1 for words in own)


def test_a_long_counterexample_is_refused_at_once():
    with pytest.raises(LimitError, match="max_size"):
        distlearn.learn(["ab" * 30], NAME, oracle=lambda word: len(word) == 60, literal=True)


def test_only_an_ambiguous_grammar_is_cheap_on_short_words_alone():
    assert TARGETS["cross-serial"].language.cheap_length(12, 48) == 48
    assert 12 < TARGETS["mix"].language.cheap_length(12, 48) < 48


@pytest.mark.deep
def test_the_teacher_probes_a_dense_language_with_short_words():
    mix, reports = TARGETS["mix"].language, []
    grammar = distlearn.learn(["abc"], "mcfg-congruential", oracle=mix, report=reports.append)
    assert list(grammar.words(9)) == list(mix.words(9))
    assert 12 <= reports[0].tested.sampled_up_to < 24
