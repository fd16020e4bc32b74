"""Each of the teacher's tests finds a planted fault that passes once that test is taken away."""

import pytest

from distlearn import (
    Automaton,
    ConjunctiveGrammar,
    Grammar,
    LimitError,
    Predicate,
    Settings,
    Term,
    TreeGrammar,
    WordList,
)
from distlearn.languages.word_kind import WORDS
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.teachers import descriptions, equivalence, probes
from distlearn.teachers.consultation import consulting_about
from distlearn.teachers.equivalence import Teacher
from distlearn.teachers.tree_probes import TreeProbes
from distlearn.teachers.trials import Trials
from distlearn.trees.kind import TREES


def compared(hypothesis, oracle, sample=(), kind=WORDS, *, is_bounded=False, **options):
    settings, sample = Settings(oracle=oracle, **options), list(kind.all_of(sample))
    with consulting_about(kind, settings, sample) as asked:
        found = Teacher(asked, sample, settings, is_bounded=is_bounded).counterexample(hypothesis)
    return found, asked.report().tested


@pytest.fixture
def found_only_by(monkeypatch):
    """The counterexample, of which there must be none when `owner.name` gives only `result`."""

    def find(owner, name, *case, result=(), **options):
        found, _ = compared(*case, **options)
        monkeypatch.setattr(owner, name, lambda *_: result)
        assert compared(*case, **options)[0] is None
        return found

    return find


def all_but_every(period, tokens="a"):
    """The words whose count of a is not one short of a multiple of the period."""
    arcs = [(n, x, (n + (x == "a")) % period) for n in range(period) for x in tokens]
    return Automaton(0, arcs, range(period - 1))


def test_two_automata_are_compared_exactly(found_only_by, monkeypatch):
    monkeypatch.setattr(Trials, "beyond_rules", lambda *_: [])  # it would pump the longest arc
    target, every_run = all_but_every(100), Automaton(0, [(0, "a", 0)], [0])
    assert compared(target, target)[1].is_exact
    found = found_only_by(equivalence, "automaton_behind", every_run, target, result=None)
    assert found == (("a",) * 99, False)


def test_the_product_with_an_automaton_finds_a_wrong_word_of_any_length(found_only_by, monkeypatch):
    monkeypatch.setattr(Trials, "beyond_rules", lambda *_: [])
    every_run, even = Grammar.from_text("S -> a S a | a | ε"), Grammar.from_text("S -> a S a | ε")
    target = all_but_every(100)
    tested = compared(even, all_but_every(2))[1]
    assert (tested.is_inside, tested.is_exact) == (True, False)
    found = found_only_by(equivalence, "least_outside", every_run, target, result=None)
    assert found == (("a",) * 99, False)


def test_words_through_the_arcs_of_the_oracle(found_only_by):
    target, odd = all_but_every(30, "abcde"), tuple("a" * 24 + "bd")
    wrong = Predicate(lambda word: word.count("a") % 30 != 29 and word != odd, "abcde")
    assert found_only_by(descriptions, "through_arcs", wrong, target) == (odd, True)


RARE = "c d " * 8
CHAIN = "h(" * 15 + "b" + ")" * 15
DENSE = {
    "context-free": (Grammar, "S -> a S | b S | a S b | ε", f" | {RARE}"),
    "tuples": (MultipleGrammar, "S(a x) :- S(x). S(b x) :- S(x). S(a). S(b).", f" S({RARE})."),
    "conjunctive": (ConjunctiveGrammar, "S -> a S | b S | ε", f" | {RARE} & C\nC -> c d C | ε"),
    "trees": (TreeGrammar, "S -> f(S, S) | g(S) | a", f" | {CHAIN}"),
}
"""A language with very many small examples, and a further rule that shows in one large one."""


def with_a_rare_rule(name):
    formalism, rules, more = DENSE[name]
    kind, rare = (TREES, Term.from_text(CHAIN)) if name == "trees" else (WORDS, tuple(RARE.split()))
    return formalism.from_text(rules), formalism.from_text(rules + more), kind, rare


@pytest.mark.parametrize("name", DENSE)
def test_each_rule_of_the_hypothesis_is_tried(found_only_by, name):
    plain, wider, kind, rare = with_a_rare_rule(name)
    sample = ["f(a, g(a))" if kind == TREES else "ab"]

    def oracle(example):
        if kind == TREES:
            return all(label in "fga" for label, _ in example.symbols)
        return set(example) <= set("ab") and (bool(example) or name != "tuples")

    case = oracle, sample, kind
    assert compared(plain, *case, test_queries=100)[0] is None
    found = found_only_by(descriptions, "through_rules", wider, *case, test_queries=100)
    assert found == (rare, False)


@pytest.mark.parametrize("name", DENSE)
def test_each_rule_of_the_oracle_is_tried(found_only_by, monkeypatch, name):
    plain, wider, kind, rare = with_a_rare_rule(name)
    case = plain, wider, (), kind
    assert compared(*case, test_queries=100)[0] == (rare, True)
    monkeypatch.setattr(descriptions, "witnesses", lambda *_: ())  # it has the same example
    assert found_only_by(descriptions, "through_rules", *case, test_queries=100) == (rare, True)


def test_random_strings_hold_a_stretch_that_no_short_word_has(found_only_by):
    oracle = Predicate(lambda word: "GAATTC" in "".join(word), "ACGT")
    found = found_only_by(probes.WordProbes, "at_random", WordList([]), oracle)
    assert found == (tuple("GAATTC"), True)


@pytest.mark.parametrize(
    ("change", "known", "hidden"),
    [
        ("edits", "abcdefghijklmnopqrst", "abqcdefghijklmnopqrst"),
        ("extrapolated", "x#y axbb#cccy", "aaxbbbb#ccccccy"),
        ("extrapolated", "f abcf", "aabbccf"),
        ("transplanted", "d xxdy efcg", "xxefcyg"),
        ("combined", "cdcd acdcbd cdxcdy", "acdxcbdy"),
        ("substituted", "syp sefg mmypb", "mmefgb"),
    ],
)
def test_each_change_to_the_known_words(found_only_by, monkeypatch, change, known, hidden):
    if change != "transplanted":  # which finds much of what the others do
        monkeypatch.setattr(probes, "transplanted", lambda *_: ())
    known = known.split()
    oracle = WordList([*known, hidden]).__contains__
    found = found_only_by(probes, change, WordList(known), oracle, known, test_queries=5000)
    assert found == (tuple(hidden), True)


def test_a_list_is_tested_past_the_reach_on_the_next_words_of_a_grammar(found_only_by):
    powers = MultipleGrammar.from_text("S(x x) :- S(x). S(a).")
    by_heart = WordList(["a" * 2**n for n in range(8)])
    assert found_only_by(Trials, "beyond_rules", by_heart, powers, result=[]) == (
        ("a",) * 256,
        True,
    )


def test_a_list_is_tested_past_the_reach_on_changes_to_its_longest_words(found_only_by):
    def runs(n):
        return ("a",) * n + ("b",) * n + ("c",) * n

    def oracle(word):
        return word == runs(len(word) // 3)

    case = WordList(map(runs, range(17))), oracle, ["abc"]
    word, is_positive = found_only_by(Trials, "beyond_rules", *case, result=[], test_queries=1000)
    assert (oracle(word), is_positive, len(word) > 48) == (True, True, True)


def labels(tree):
    return "".join(label for label, _ in tree.symbols)


def chain(word):
    return Term.from_text("(".join(word) + ")" * (len(word) - 1))


@pytest.mark.parametrize(
    ("known", "hidden"), [("abcdefg#", "abcdafg#"), ("xy# axbbyc#", "aaxbbbbycc#")]
)
def test_changes_to_the_known_trees(found_only_by, known, hidden):
    sample = list(map(chain, known.split()))
    listed = TreeGrammar.from_text(f"S -> {' | '.join(map(str, sample))}")
    case = listed, lambda tree: labels(tree) in (*known.split(), hidden), sample, TREES
    assert found_only_by(TreeProbes, "near", *case, test_queries=3000) == (chain(hidden), True)


def test_random_trees(found_only_by):
    def oracle(tree):
        return labels(tree) == "fab" or labels(tree).count("b") > 9

    case = TreeGrammar.from_text("S -> f(a, b)"), oracle, ["f(a, b)"], TREES
    tree, is_positive = found_only_by(TreeProbes, "at_random", *case)
    assert (labels(tree).count("b"), is_positive) == (10, True)


@pytest.mark.parametrize("is_bounded", [False, True])
@pytest.mark.parametrize("is_member", [False, True])
def test_up_to_compares_on_the_whole_window_whatever_the_budget(is_member, is_bounded):
    odd = tuple("abbabaabba")
    usual = "S -> a | b" if is_member else "S -> a S | b S | ε"

    def oracle(word):
        return (not is_member or len(word) == 1) != (word == odd)

    def compare(**options):
        case = Grammar.from_text(usual), oracle, ["a", "b"]
        return compared(*case, is_bounded=is_bounded, test_queries=50, **options)

    assert compare()[0] is None
    found, tested = compare(up_to=9)
    assert (found, tested.complete_up_to) == (None, 9)
    assert compare(up_to=10)[0] == (odd, is_member)
    with pytest.raises(LimitError, match=r"too many words up to length 10.*max_queries"):
        compare(up_to=10, max_queries=2**11 - 2)


def test_a_short_list_is_doubted_only_where_the_oracle_could_hide_more():
    def is_doubted(hypothesis, oracle):
        settings = Settings(oracle=oracle)
        with consulting_about(WORDS, settings) as asked:
            return Trials(asked, [], settings, None).may_be_memorised(hypothesis)

    listed, endless = WordList(["ab", "ab" * 8]), Grammar.from_text("S -> a S b | ε")
    assert is_doubted(listed, listed.__contains__)
    assert not is_doubted(listed, listed)
    assert not is_doubted(endless, endless.__contains__)


@pytest.mark.parametrize(
    ("rules", "is_equal"),
    [("S -> S S | a b", True), ("S -> S S | a b | b", False), ("S -> S S | a b a b", False)],
)
def test_a_self_embedding_grammar_is_exact_only_with_both_inclusions(rules, is_equal):
    settings = Settings(oracle=Grammar.from_text("S -> a b S | a b"))
    with consulting_about(WORDS, settings) as asked:
        assert Teacher(asked, [], settings).is_exact(Grammar.from_text(rules)) == is_equal
        assert asked.tested.is_exact == is_equal


def test_a_word_of_two_copies_is_shrunk_in_both_at_once():
    def first_fitting(words):
        halves = (("".join(each).partition("x"), each) for each in words)
        return next((each for (u, x, v), each in halves if x and u == v and "b" in u), None)

    assert probes.WordProbes("abx").shrunk(tuple("aabaaaaxaabaaaa"), first_fitting) == tuple("bxb")
