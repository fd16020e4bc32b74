import math

import pytest
from hypothesis import given

from distlearn import Grammar, InputError, LimitError, Nonterminal, Rule, characteristic_sample
from distlearn.context_free import tree_count
from distlearn.context_free.tree import Tree
from distlearn_properties import strategies

S, A = Nonterminal("S"), Nonterminal("A")
AMBIGUOUS = Grammar.from_text("S -> S S | 'a'")


def doubling(last, first=""):
    rules = "".join(f"A{n} -> A{n + 1} A{n + 1}\n" for n in range(60))
    return Grammar.from_text(f"{first}{rules}A60 -> {last}")


def test_a_long_ambiguous_word_has_a_catalan_number_of_trees():
    assert AMBIGUOUS.count_trees("a" * 61) == math.comb(120, 60) // 61


@given(strategies.grammars())
def test_intersecting_ends_counts_the_trees_that_are_listed(grammar):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tree_count, "_FEW_LENGTHS", -1)
        for word in list(grammar.words(4))[-3:]:
            listed = sum(1 for _ in zip(range(40), grammar.trees(word), strict=False))
            assert min(40, grammar.count_trees(word)) == listed


def test_a_count_too_large_to_hold_is_refused_unless_it_is_infinite():
    with pytest.raises(InputError, match="digits"):
        doubling("ε | B\nB -> ε").count_trees("")
    for starts in ("S -> A0 | C\nC -> C | ε\n", "S -> C | A0\nC -> C | ε\n"):
        assert doubling("ε | B\nB -> ε", starts).count_trees("") == math.inf


def test_an_exponential_tree_is_refused_before_it_is_built():
    with pytest.raises(InputError, match="nodes"):
        doubling("ε").parse("")


def test_an_exponential_least_word_is_refused_at_once():
    grammar = doubling("'a'")
    assert list(grammar.words(10**12)) == []
    with pytest.raises(InputError, match="shortest"):
        next(grammar.words())
    for learner in ("substitutable", "strong"):
        with pytest.raises(LimitError):
            characteristic_sample(grammar, learner)


def test_huge_bodies_have_a_characteristic_sample_or_a_refusal():
    wide = Rule(S, (A,) * 19_000)
    assert characteristic_sample(Grammar([S], [wide, Rule(A, ("a",))])) == (("a",) * 19_000,)
    with pytest.raises(LimitError, match="361,000,000"):
        characteristic_sample(Grammar([S], [wide, Rule(A, ("a",) * 19_000)]))


def test_long_random_words_are_refused_only_where_counting_is_slow():
    linear = Grammar.from_text("S -> a S b | c")
    assert max(map(len, linear.random_words(5, up_to=5000))) > 1000
    with pytest.raises(InputError, match="shorter"):
        AMBIGUOUS.random_words(1, up_to=20_000)


@pytest.mark.parametrize(
    "call",
    [
        lambda: AMBIGUOUS.random_words(2.5),
        lambda: AMBIGUOUS.random_words(2, up_to="3"),
        lambda: AMBIGUOUS.words("3"),
        lambda: AMBIGUOUS.accepts(None),
        lambda: Tree([Rule(S, ("a",))]),
        lambda: Tree(("a",)),
    ],
)
def test_an_argument_of_the_wrong_type_is_an_input_error(call):
    with pytest.raises(InputError):
        call()
