from hypothesis import given

from distlearn import Grammar, trim
from distlearn.context_free.redundancy import without_redundancy
from distlearn_properties import strategies


@given(strategies.grammars())
def test_the_language_is_kept_and_the_result_is_trim(grammar):
    smaller = without_redundancy(grammar)
    assert list(smaller.words(5)) == list(grammar.words(5))
    assert trim(smaller) == smaller


def test_a_twin_and_a_derivable_rule_go():
    grammar = Grammar.from_text("S -> a S b | a T b | a a S b b | c\nT -> a T b | c")
    assert without_redundancy(grammar) == Grammar.from_text("S -> a S b | c")


def test_a_rule_that_only_long_words_need_stays():
    long = "b" * 40
    grammar = Grammar.from_text(f"S -> a S | c S | a | {' '.join(long)}")
    assert long in without_redundancy(grammar)
