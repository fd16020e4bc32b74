import nltk
import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, Nonterminal, Rule
from distlearn.files.grammars import parse_grammar
from distlearn.text.decoding import decode

S, T = Nonterminal("S"), Nonterminal("T")
NLTK_TOKENS = ["PRP$", "''", '"', "->", "#", "|", "λ", "ε", "\\", "a b", " ", "\t", "S", ";"]
ODD = ["'\"", '\\x27"', "\n", "\\n", "\0", "\u2028", "e\u0301", "\ufeff", "x²", "<S>", "S'", "%"]
ODD += ["START", "START_2", "X", "X_2", "AB", "A", "B", "A->B", "S-", "//", "epsilon", "[a b]"]
texts = st.sampled_from(NLTK_TOKENS + ODD) | st.text(min_size=1, max_size=3)


@st.composite
def grammars(draw):
    names = st.sampled_from(draw(st.lists(texts, min_size=1, max_size=4))).map(Nonterminal)
    rules = st.builds(Rule, names, st.lists(names | texts, max_size=3).map(tuple))
    return Grammar(draw(st.lists(names, max_size=2)), draw(st.lists(rules, max_size=5)))


@settings(max_examples=300)
@given(grammars())
def test_any_grammar_reads_back_exactly_and_loads_in_nltk(grammar):
    for text in (grammar.to_text(), grammar.to_json()):
        assert parse_grammar(decode(text.encode())) == grammar
    loaded = nltk.CFG.fromstring(grammar.to_text())
    own = [rule for rule in loaded.productions() if rule.lhs() != loaded.start()]
    if "is added to list" not in grammar.to_text():
        own = loaded.productions()
    assert len(set(own)) == len(grammar.rules)


@pytest.mark.parametrize("token", NLTK_TOKENS)
def test_nltk_reads_the_same_token(token):
    text = Grammar([S], [Rule(S, (token, S)), Rule(S, (token,))]).to_text()
    loaded = nltk.CFG.fromstring(text)
    assert [rule.rhs() for rule in loaded.productions()] == [(token, loaded.start()), (token,)]
    assert [token, token] in Grammar.from_text(text)


def test_one_line_for_each_head_with_the_start_first():
    rules = [Rule(T, ()), Rule(S, ("a", T)), Rule(T, ("b",)), Rule(S, ("S",))]
    assert Grammar([S], rules).to_text() == "S -> 'a' T | 'S'\nT -> | 'b'\n"


def test_several_starts_print_as_one():
    text = Grammar([S, T], [Rule(S, ("a",)), Rule(T, ("b",))]).to_text()
    assert text.splitlines()[1:] == ["START -> S | T", "S -> 'a'", "T -> 'b'"]
    assert Grammar.from_text(text).starts == (S, T)


@pytest.mark.parametrize(("edit", "word"), [("START -> 'c'", "c"), ("T -> 'c' START", "ca")])
def test_an_edited_added_start_is_kept(edit, word):
    text = Grammar([S, T], [Rule(S, ("a",)), Rule(T, ("b",))]).to_text()
    assert Grammar.from_text(text + edit).accepts(["a", "b", word]) == [True] * 3


def test_a_long_name_without_rules_is_not_read_letter_by_letter():
    grammar = Grammar([S], [Rule(S, (Nonterminal("ab"),))])
    assert Grammar.from_text(grammar.to_text()).is_empty()
