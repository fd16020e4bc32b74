"""Words drawn by a uniform choice of rules."""

from collections import Counter

import pytest

from distlearn import Grammar, InputError, Nonterminal, Rule, draw_by_rules, evaluate


def test_each_rule_of_a_head_is_as_likely_as_any_other():
    grammar = Grammar.from_text("S -> x | A A | D\nA -> a | b\nD -> D d")
    counts = Counter(map("".join, draw_by_rules(grammar, 2000)))
    expected = {"x": 1000, "aa": 250, "ab": 250, "ba": 250, "bb": 250}
    assert counts == pytest.approx(expected, abs=70)
    assert draw_by_rules(grammar, 20, seed=1) == draw_by_rules(grammar, 20, seed=1)
    assert draw_by_rules(grammar, 20, seed=1) != draw_by_rules(grammar, 20, seed=2)


@pytest.mark.parametrize(
    "text",
    [
        "S -> S S S | a S b S | c",
        "S -> a E\nE -> E E E E | E E E | E b | ε",
        "S -> A | a\nA -> S | S S",
        "S -> E S E | E S E E | a | b b b b\nE -> E E E E | E E E | ε",
    ],
)
def test_a_grammar_that_tends_to_grow_for_ever_gives_its_own_words_within_the_bound(text):
    grammar = Grammar.from_text(text)
    words = draw_by_rules(grammar, 40, up_to=4)
    assert all(grammar.accepts(words))
    assert max(map(len, words)) == 4


def test_a_deep_grammar_needs_no_recursion():
    heads = [Nonterminal(f"N{number}") for number in range(1500)]
    rules = [Rule(head, (below,)) for head, below in zip(heads, [*heads[1:], "a"], strict=True)]
    assert draw_by_rules(Grammar(heads[:1], rules), 1) == [("a",)]


@pytest.mark.parametrize(
    ("text", "up_to", "message"),
    [("S -> a S", None, "empty"), ("S -> a b", 1, "shortest has 2"), ("S -> a", 10**6, "at most")],
)
def test_what_cannot_be_drawn_is_refused(text, up_to, message):
    with pytest.raises(InputError, match=message):
        draw_by_rules(Grammar.from_text(text), 1, up_to=up_to)


def test_an_oracle_finds_a_wrong_rule_that_has_few_derivations():
    grammar = Grammar.from_text("S -> ' ' 'x' | A A A A A A A A\nA -> 'a' | 'b'")
    result = evaluate(grammar, oracle=lambda word: "x" not in word, held_out=[" x", "x"], draws=400)
    assert result.precision.low < 0.5 < result.precision.high
    assert (result.recall.hits, result.recall.total) == (1, 2)
    assert result.notes[-1] == r"the shortest that the oracle rejects is \s x"
    assert evaluate(grammar, oracle=grammar, draws=20).precision.value == 1
    with pytest.raises(InputError, match="either a target or an oracle"):
        evaluate(grammar, oracle=grammar, target=grammar)
