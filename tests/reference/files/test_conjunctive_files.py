import pytest
from hypothesis import given, settings

from distlearn import (
    ConjunctiveGrammar,
    ConjunctiveRule,
    ContextualFeatureGrammar,
    Grammar,
    InputError,
    Nonterminal,
)
from distlearn.files.languages import parse_language
from distlearn_properties.strategies.conjunctive import conjunctive_grammars, feature_grammars

AWKWARD = ["&", "|", "ε", "'\"", "#", "{□,}", "a b", "\n", "e\u0301", "%features"]
read = ConjunctiveGrammar.from_text


@settings(max_examples=60)
@given(conjunctive_grammars(AWKWARD) | feature_grammars(AWKWARD))
def test_what_is_written_reads_back(grammar):
    assert parse_language(grammar.to_text()) == grammar
    assert parse_language(grammar.to_json()) == grammar


@pytest.mark.parametrize("empty", [ConjunctiveGrammar([], []), ContextualFeatureGrammar([], [])])
def test_a_grammar_without_rules_reads_back(empty):
    assert parse_language(empty.to_text()) == type(empty).from_json(empty.to_json()) == empty


@pytest.mark.parametrize(
    "text",
    [
        "S -> aS&A | b\nA -> ε&A",
        "\ufeff%conjunctive # & intersects\r\n\r\nS → a S & A\r\n\t| b\r\nA ::= ε & A\r\n",
        "S -> 'a' S&A | 'b' # one & two\nA -> '' & A",
        "%start S\nA -> ε & A\nS -> a S & \\\n A | b",
    ],
)
def test_typed_conjunctive_grammars(text):
    assert read(text).to_text() == "%conjunctive\nS -> 'a' S & A | 'b'\nA -> ε & A\n"


def test_a_typed_cbfg():
    text = "\ufeff%features\r\n# rules\r\n{_,'a'_} → {}{ _ }\t# pooled\r\n\r\n{_}->\"a\"\r\n"
    expected = "%features {□, 'a' □}\n{□, 'a' □} -> {} {□}\n{□} -> 'a'\n"
    assert parse_language(text).to_text() == expected


def test_an_added_start_symbol_that_was_given_a_conjunction_stays():
    note = "# distlearn: START is added to list the start symbols\n"
    grammar = read(note + "START -> A & B\nA -> a | b\nB -> b")
    assert list(grammar.words(1)) == [("b",)]


@pytest.mark.parametrize("text", ["S -> A & A\nA -> a", "S -> aS&Sa | a"])
def test_a_bare_ampersand_is_not_taken_for_a_terminal(text):
    with pytest.raises(InputError, match=r"line 1: .*%conjunctive"):
        parse_language(text)


def test_other_files_are_left_alone():
    grammar = Grammar.from_text("S -> '%conjunctive' '&' \"conjuncts\" 'features'")
    assert parse_language(grammar.to_text()) == parse_language(grammar.to_json()) == grammar


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("%conjunctive\nS -> a &", "line 2: & has nothing"),
        ("%conjunctive\nS -> a && b", "line 2: & has nothing"),
        ("%conjunctive\nS -> a | & b", "line 2: & has nothing"),
        ("%conjunctive\nS -> 'a' & # b", "line 2: & has nothing"),
        ("%conjunctive\n\nS -> a & B", "line 3: B has no rule"),
        ("%conjunctive\n", "empty"),
        ("%features\n{□} -> a", "line 2: cannot read"),
        ("%features\n{□} -> {□}", "line 2: cannot read"),
        ("%features\n{□ 'a' □} -> 'a'", "line 2: .*one □"),
        ("%features {a □}", "line 1: .*straight quotes"),
        ("%features\n{□ 'a'} -> ε", "line 2: ε has no features"),
        ('{"starts": [], "rules": [{"head": "S", "conjuncts": []}]}', r"\[0\].conjuncts must not"),
        (
            '{"starts": [], "rules": [{"head": "S", "conjuncts": [[], [1]]}]}',
            r"conjuncts\[1\]\[0\]",
        ),
        ('{"rules": [{"head": "S", "conjuncts": [[]]}]}', "starts"),
        ('{"conjuncts": 1}', 'needs "starts"'),
        ('{"features": [[[]]], "rules": []}', r"features\[0\]"),
        ('{"features": [], "rules": [], "version": 2}', "newer"),
        ('{"features": [], "rules": [], "empty_word": 1}', "true or false"),
        ('{"features": [], "rules": [1]}', r"rules\[0\] must be an object"),
        ('{"features": [[[], []]], "rules": [{"head": [-1], "token": "a"}]}', "0 or more"),
        ('{"features": [[[], []]], "rules": [{"head": [1], "token": "a"}]}', "past the end"),
        ('{"features": [], "rules": [{"head": [], "left": []}]}', r'\[0\] needs.*"right"'),
        ('{"features": [], "rules": [{"head": [], "token": ""}]}', "non-empty"),
    ],
)
def test_errors_name_the_place(text, message):
    with pytest.raises(InputError, match=message):
        parse_language(text)


def test_an_empty_conjunct_is_not_read_back_as_a_nonterminal_named_epsilon():
    start, epsilon = Nonterminal("S"), Nonterminal("ε")
    rules = [ConjunctiveRule(start, ((), (epsilon,))), ConjunctiveRule(epsilon, (("a",),))]
    grammar = ConjunctiveGrammar([start], rules)
    assert ConjunctiveGrammar.from_text(grammar.to_text()) == grammar
