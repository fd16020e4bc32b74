"""The parser's forms and chart against their definitions, and the exact edge of each limit."""

import math
import random
from itertools import islice, product

import pytest

from distlearn import Grammar, InputError, LimitError, Nonterminal, Rule
from distlearn.context_free import chart, forest, tree_count
from distlearn.progress import silent
from distlearn_properties import definitions

HEADS = list(map(Nonterminal, "SAB"))
WORDS = definitions.strings_up_to("ab", 3)


def grammars(count):
    rng = random.Random(0)
    for _ in range(count):
        bodies = [
            rng.choices([*HEADS, *"abab"], k=rng.choice([0, 1, 1, 2, 2, 3])) for _ in range(7)
        ]
        yield Grammar(HEADS[:1], [Rule(rng.choice(HEADS), tuple(body)) for body in bodies])


def reports_of(call, argument):
    reports = []
    call(argument, progress=lambda *report: reports.append(report))
    return reports


def test_long_bodies_share_their_prefixes():
    binary = Grammar.from_text("S -> a b c d | a b c a | a b").binary_form
    assert sorted(binary.numbers.values()) == [1, 2, 3, 4, 5]
    assert binary.size == 1 + 5 + 2
    assert sorted(step.head for step in binary.steps) == [0, 1, 1, 1, 6, 7]


def test_the_acyclic_form_has_no_barren_symbol_and_its_unit_rules_lead_down():
    for grammar in grammars(60):
        form = grammar.acyclic_form
        assert sorted(form.shortest) == list(range(form.size))
        assert all(child < head for head, own in enumerate(form.units) for child in own)
        language = definitions.language_up_to(grammar, 3)
        assert grammar.accepts(WORDS) == [word in language for word in WORDS]


def test_trees_are_counted_and_listed_as_defined(monkeypatch):
    for grammar in grammars(25):
        for word in islice(grammar.words(3), 3):
            expected = definitions.tree_count(grammar, word)
            for few in (-1, 8):
                monkeypatch.setattr(tree_count, "_FEW_LENGTHS", few)
                assert grammar.count_trees(word) == expected
            trees = list(islice(grammar.trees(word), 8))
            assert len(set(trees)) == len(trees) == min(expected, 8)
            assert {tree.word for tree in trees} == {word}


def test_batches_are_as_wide_as_fits_and_report_the_words_done(monkeypatch):
    monkeypatch.setattr(chart, "_BATCH_TOKENS", 5)
    grammar = Grammar.from_text("S -> a a")
    # The longest go first, and a repeat is parsed once.
    for words, done in [("aa ab ba bb aa", [2, 4]), ("a b c d aaa", [1, 5])]:
        reports = reports_of(grammar.accepts, words.split())
        assert reports[-2:] == [("parsing", each, done[-1]) for each in done]
    for lengths in product((0, 2, 6), repeat=3):
        assert grammar.accepts(["a" * n for n in lengths]) == [n == 2 for n in lengths]
    assert [len(batch) for batch in chart._batches(["a" * 6, "aaa", "aa", "a", "b"], 5)] == [
        1,
        1,
        2,
        1,
    ]


def test_one_word_reports_each_length_of_span_and_each_item_counted():
    grammar = Grammar.from_text("S -> a b")
    spans = [("parsing", 1, 2), ("parsing", 2, 2)]
    assert reports_of(grammar.parse, "ab") == spans
    assert [report[1] for report in reports_of(grammar.accepts, ["ab"])] == [1, 2, 1]
    # The two letters, S, and the added root.
    items = [("counting trees", done, None) for done in (1, 2, 3, 4)]
    assert reports_of(grammar.count_trees, "ab") == spans + items


def test_the_limit_on_length_is_exact_and_applies_to_the_longest_word():
    grammar = Grammar.from_text("S -> a S | b")
    assert grammar.accepts(["b", "aab"], max_length=3) == [True, True]
    assert grammar.accepts([]) == []
    with pytest.raises(LimitError) as caught:
        grammar.accepts(["b", "aab"], max_length=2)
    assert caught.value.args == ("a word has 3 tokens", 2, "max_length")


@pytest.mark.parametrize(("word", "nodes"), [("", 5), ("a", 6), ("b", 2)])
def test_the_limit_on_nodes_is_exact(monkeypatch, word, nodes):
    # The added root counts, and tokens do not.
    grammar = Grammar.from_text("S -> a S | b | A\nA -> B B\nB -> ε")
    monkeypatch.setattr(forest, "MAX_NODES", nodes)
    assert grammar.parse(word).word == tuple(word)
    monkeypatch.setattr(forest, "MAX_NODES", nodes - 1)
    with pytest.raises(InputError, match=f"over {nodes - 1} nodes"):
        grammar.parse(word)


def test_the_limit_on_a_count_is_exact(monkeypatch):
    grammar = Grammar.from_text("S -> S S | a")
    monkeypatch.setattr(tree_count, "_MAX_BITS", 4)
    assert grammar.count_trees("a" * 5) == math.comb(8, 4) // 5
    with pytest.raises(InputError, match="digits"):
        grammar.count_trees("a" * 6)


def test_the_first_tree_takes_the_shortest_chain_of_unit_rules(monkeypatch):
    monkeypatch.setattr(forest, "MAX_NODES", 100)
    grammar = Grammar.from_text("S -> A | B\nA -> S | C\nC -> B\nB -> A | a b | c")
    assert str(grammar.parse("ab")) == "(S (B a b))"
    assert str(grammar.parse("c")) == "(S (B c))"


def test_spans_of_either_child_may_be_the_fewer():
    for body in ("A B", "B A"):
        grammar = Grammar.from_text(f"S -> {body}\nA -> a A | a\nB -> b | b b b")
        for word in definitions.strings_up_to("ab", 5):
            assert len(list(grammar.trees(word))) == definitions.tree_count(grammar, word)


def test_counting_asks_about_few_spans_where_one_child_has_few_lengths(monkeypatch):
    asked, derives = [], forest.Forest.derives
    monkeypatch.setattr(forest.Forest, "derives", lambda *span: asked.append(1) or derives(*span))
    assert Grammar.from_text("S -> a S b | c").count_trees("a" * 100 + "c" + "b" * 100) == 1
    assert len(asked) < 10 * 201


def test_each_tree_of_the_empty_word_is_listed_once():
    trees = Grammar.from_text("S -> ε | A A\nA -> ε").trees("")
    assert sorted(len(tree.rules) for tree in trees) == [1, 3]


def test_a_tree_that_is_bound_to_be_too_large_is_refused_at_its_first_empty_span(monkeypatch):
    pushed, push = [], forest._push
    monkeypatch.setattr(forest, "_push", lambda *both: pushed.append(1) or push(*both))
    monkeypatch.setattr(forest, "MAX_NODES", 20)
    with pytest.raises(InputError, match="nodes"):
        Grammar.from_text("S -> A A\nA -> B B\nB -> C C\nC -> D D\nD -> ε").parse("")
    assert len(pushed) == 1


def test_the_chart_goes_on_past_a_length_that_nothing_derives():
    assert "aaaa" in Grammar.from_text("S -> A A\nA -> a a")


def test_a_callers_closure_takes_the_place_of_the_unit_rules():
    form = Grammar.from_text("S -> a").acyclic_form
    assert chart.recognise(form, [("a",)], silent) == [True]
    assert chart.recognise(form, [("a",)], silent, close=lambda layer: 0) == [False]
