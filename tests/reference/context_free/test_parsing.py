import math
import pickle
from itertools import islice, pairwise

import lark
import nltk
import pytest
from hypothesis import given, settings

from distlearn import Grammar, InputError, LimitError, Nonterminal, Rule, Tree
from distlearn_properties import definitions, strategies

S, A = Nonterminal("S"), Nonterminal("A")


@given(strategies.grammars())
def test_membership_is_the_least_fixed_point(grammar):
    language = definitions.language_up_to(grammar, 5)
    words = definitions.strings_up_to("ab", 5)
    assert grammar.accepts(words) == [word in language for word in words]
    assert [word in grammar for word in words[:15]] == [word in language for word in words[:15]]


@given(strategies.grammars())
def test_parser_agrees_with_enumerator(grammar):
    words = definitions.strings_up_to("ab", 8)
    accepted = [word for word, yes in zip(words, grammar.accepts(words), strict=True) if yes]
    assert accepted == list(grammar.words(8))


@settings(max_examples=40)
@given(strategies.grammars())
def test_parser_agrees_with_nltk(grammar):
    theirs = nltk.CFG.fromstring(grammar.to_text())
    parser = nltk.EarleyChartParser(theirs)
    for word in definitions.strings_up_to(grammar.alphabet, 4):
        chart = parser.chart_parse(word)
        whole = chart.select(start=0, end=len(word), is_complete=True, lhs=theirs.start())
        assert (word in grammar) == any(True for _ in whole)


def test_parser_agrees_with_lark_on_long_words():
    grammar = Grammar.from_text("E -> E '+' T | T\nT -> T '*' F | F\nF -> '(' E ')' | 'x'")
    parser = lark.Lark('start: start "+" t | t\nt: t "*" f | f\nf: "(" start ")" | "x"')
    for index, word in enumerate(grammar.random_words(30, seed=1, up_to=60)):
        for text in ("".join(word), "".join(word[:index] + word[index + 2 :])):
            try:
                expected = parser.parse(text) is not None
            except lark.UnexpectedInput:
                expected = False
            assert (text in grammar) == expected


@given(strategies.grammars(max_nonterminals=3, max_rules=6, max_body=3))
def test_trees_and_their_number_follow_the_definition(grammar):
    for word in [(), *islice(grammar.words(3), 1, 4), ("b", "a")]:
        expected = definitions.tree_count(grammar, word)
        assert grammar.count_trees(word) == expected
        trees = list(islice(grammar.trees(word), 25))
        assert len(set(trees)) == len(trees) == min(expected, 25)
        for tree in trees:
            assert tree.word == word
            assert tree.root in grammar.starts
            assert set(tree.rules) <= set(grammar.rules)


def test_tree_counts_are_catalan_numbers():
    grammar = Grammar.from_text("S -> S S | 'a'")
    for n in (0, 1, 4, 40):
        assert grammar.count_trees("a" * (n + 1)) == math.comb(2 * n, n) // (n + 1)


def test_a_unit_cycle_gives_infinitely_many_trees_and_a_finite_one():
    grammar = Grammar.from_text("S -> A | 'a'\nA -> S | 'b'")
    assert list(grammar.words()) == [("a",), ("b",)]
    assert grammar.count_trees("a") == math.inf
    assert str(grammar.parse("b")) == "(S (A b))"


def test_an_unknown_token_is_rejected():
    grammar = Grammar.from_text("S -> 'a'")
    assert "z" not in grammar
    assert grammar.parse("z") is None
    assert grammar.count_trees("z") == 0


def test_words_of_a_batch_do_not_run_together():
    grammar = Grammar.from_text("S -> 'a' S 'b' | 'a' 'b'")
    assert grammar.accepts(["a", "b", "", "ab", "aab", "b"] * 3000) == [0, 0, 0, 1, 0, 0] * 3000


def test_a_word_nested_2000_deep_has_a_tree_that_prints_compares_and_pickles():
    grammar = Grammar.from_text("S -> 'a' S 'b' | 'a' 'b'")
    tree = grammar.parse("a" * 2000 + "b" * 2000)
    assert str(tree) == "(S a " * 2000 + "b)" + " b)" * 1999
    copy = pickle.loads(pickle.dumps(tree))
    assert (copy, hash(copy), repr(copy)) == (tree, hash(tree), repr(tree))
    assert grammar.count_trees(tree.word) == 1


def test_a_chain_of_5000_unit_rules():
    names = [Nonterminal(f"N{index}") for index in range(5001)]
    chain = [Rule(head, (child,)) for head, child in pairwise(names)]
    grammar = Grammar(names[:1], [*chain, Rule(names[-1], ("a",)), Rule(names[-1], ())])
    assert list(grammar.words()) == [(), ("a",)]
    assert len(grammar.parse("a").rules) == len(grammar.parse("").rules) == 5001


def test_a_word_past_the_limit_is_refused_with_the_way_to_lift_it():
    grammar = Grammar.from_text("S -> 'a' S | 'b'")
    with pytest.raises(LimitError, match="max_length="):
        grammar.accepts(["a" * 20_001])
    assert grammar.accepts(["a" * 20_001], max_length=30_000) == [False]


def test_brackets_in_tokens_do_not_look_like_structure():
    assert str(Grammar.from_text("S -> '(' 'a' ')'").parse("(a)")) == '(S "(" a ")")'


@pytest.mark.parametrize(
    "rules", [(), (Rule(S, (A,)),), (Rule(S, (A,)), Rule(S, ())), (Rule(S, ()), Rule(S, ()))]
)
def test_a_tree_must_be_a_leftmost_derivation(rules):
    with pytest.raises(InputError):
        Tree(rules)
