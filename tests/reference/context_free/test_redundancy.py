from hypothesis import given, settings

from distlearn import Grammar, trim
from distlearn.context_free.redundancy import without_redundancy
from distlearn_properties import strategies


@settings(max_examples=25)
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


def test_without_a_certificate_only_an_approved_grammar_is_returned():
    """Lengths modulo 5, with a rule for every sum. Few are needed, but that takes an induction."""
    sums = (f"N{(i + j) % 5} -> N{i} N{j}" for i in range(5) for j in range(5))
    grammar, offered = Grammar.from_text("\n".join([*sums, "N1 -> a"])), []
    refused = without_redundancy(grammar, approves=offered.append)
    approved = without_redundancy(grammar, approves=lambda _: True)
    assert offered == [approved]
    assert len(approved.rules) < len(refused.rules)
    assert [len(word) for word in approved.words(70)] == list(range(5, 71, 5))
