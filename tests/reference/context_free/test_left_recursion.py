"""Removing left recursion keeps the language."""

from random import Random

import pytest

from distlearn import Grammar, Nonterminal, Rule
from distlearn.context_free.left_recursion import without_left_recursion

HEADS = list(map(Nonterminal, ["S", "A", "S_rest0"]))


def is_left_recursive(grammar):
    """Whether A ⇒⁺ A α for some A, by a plain fixed point."""
    empty, begins, size = set(), set(), -1
    while size < (size := len(empty) + len(begins)):
        for head, body in grammar.rules:
            empty |= {head} if empty.issuperset(body) else set()
            begins |= {(head, each) for at, each in enumerate(body) if empty.issuperset(body[:at])}
        begins |= {(a, d) for a, b in begins for c, d in begins if b == c}
    return any(a == b for a, b in begins)


@pytest.mark.parametrize("text", ["S -> S a | b", "S -> A S a | b\nA -> ε", "S -> A\nA -> S | a"])
def test_the_definition_finds_plain_hidden_and_indirect_recursion(text):
    assert is_left_recursive(Grammar.from_text(text))


def test_random_grammars_keep_their_words_and_lose_their_left_recursion():
    random, changed = Random(0), 0
    for _ in range(100):
        rules = [
            Rule(
                random.choice(HEADS), tuple(random.choices([*HEADS, *"ab"], k=random.randrange(4)))
            )
            for _ in range(7)
        ]
        grammar = Grammar(HEADS[: random.randint(1, 2)], rules)
        result = without_left_recursion(grammar)
        assert list(result.words(5)) == list(grammar.words(5))
        assert not is_left_recursive(result)
        assert (result is grammar) != is_left_recursive(grammar)
        changed += result is not grammar
    assert 50 < changed < 100
