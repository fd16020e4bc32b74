"""The strong learner against Clark (2013), and against the definitions by brute force."""

import pytest
from hypothesis import HealthCheck, assume, given, settings, strategies as st

from distlearn import (
    Grammar,
    InputError,
    LimitError,
    Rule,
    WordList,
    canonical_grammar,
    characteristic_sample,
    chomsky_normal_form,
    congruence_of,
    hypotheses,
    learn,
    observed_congruence,
    shortlex,
)
from distlearn.automata.automaton import Automaton
from distlearn.context_free.isomorphism import isomorphism
from distlearn.primes import published_sample, repaired_sample
from distlearn_properties import laws, strategies
from distlearn_properties.definitions import primes as brute

LOGIC = ["a", "b", "c", "(a∧b)", "(a∨b)", "(a⇒c)", "(a⇔c)", "(¬a)"]
EQUAL = ["ab", "ba", "abab", "abba", "baba", "bbaa"]
PALINDROMES = ["c", "aca", "bcb", "abcba", "aacaa"]
SEVEN = ["syp", "sefg", "tpb", "thij", "mmypb", "mmefgb", "mmyhij"]
ENDLESS = "S -> X f | Y g\nX -> c X a | b\nY -> c Y e | d"

CANONICAL = {
    "ancbn": "S -> C\nC -> A C B | c\nA -> a\nB -> b",
    "ab": "S -> A B\nA -> a\nB -> b",
    "logic": """S -> F
        F -> 'a' | 'b' | 'c' | O U F C
        U -> '¬' | F B
        B -> '∧' | '∨' | '⇒' | '⇔'
        O -> '('
        C -> ')'""",
    "equal": "S -> E\nE -> E E | A B | B A\nA -> a | A E | E A\nB -> b | B E | E B",
    "palindromes": "S -> C\nC -> A C A | B C B | c\nA -> a\nB -> b",
    "a+": "S -> A\nA -> A A | a",
    "a*ba*": "S -> B\nB -> A B | B A | b\nA -> A A | a",
}


def strong(sample):
    return learn(sample, "strong")


def explained(sample):
    return canonical_grammar(observed_congruence(sample))


def spelt(words):
    return {"".join(word) for word in words}


@pytest.mark.parametrize(
    ("name", "sample", "primes", "rules"),
    [
        ("ancbn", ["c", "acb"], 3, 5),
        ("ab", ["ab"], 2, 3),
        ("logic", LOGIC, 5, 13),
        ("equal", EQUAL, 3, 10),
        ("palindromes", PALINDROMES, 3, 6),
        ("a+", ["a", "aa"], 1, 3),
        ("a*ba*", ["b", "ab", "ba", "aab"], 2, 6),
    ],
)
def test_the_published_examples(name, sample, primes, rules):
    result = explained(sample)
    assert (len(result.primes), len(result.grammar.rules)) == (primes, rules)
    assert not result.exact
    assert not result.lost
    assert result.grammar == strong(sample)
    assert isomorphism(result.grammar, Grammar.from_text(CANONICAL[name])) is not None


def test_the_grammar_is_named_after_least_words():
    assert strong(EQUAL).to_text().splitlines() == [
        "S -> N<a-b>",
        "N<a> -> 'a' | N<a> N<a-b> | N<a-b> N<a>",
        "N<b> -> 'b' | N<b> N<a-b> | N<a-b> N<b>",
        "N<a-b> -> N<a> N<b> | N<b> N<a> | N<a-b> N<a-b>",
    ]


def test_equal_counts_have_five_three_and_two_parses():
    assert list(map(strong(EQUAL).count_trees, ["abab", "abba", "aabb"])) == [5, 3, 2]


def test_trees_are_learned_from_strings():
    tree = strong(["c", "acb"]).parse("acb")
    assert str(tree) == "(S (N<c> (N<a> a) (N<c> c) (N<b> b)))"


@pytest.mark.parametrize("sample", [["aa", "aaa"], ["acb", "aacbb"], ["aaa", "bba"]])
def test_samples_that_other_strong_learners_reject(sample):
    laws.generates_its_sample(strong, list(map(tuple, sample)))


def test_the_mend_is_reported():
    result = explained(["aaa", "bba"])
    assert len(result.lost) == 1
    assert sum(rule.head in result.grammar.starts for rule in result.grammar.rules) == 2


@given(strategies.samples(min_length=0))
def test_any_sample_is_generated_in_any_order_and_reads_back(sample):
    grammar = strong(sample)
    assert all(grammar.accepts(sample))
    assert strong(sample[::-1] * 2).to_text() == grammar.to_text()
    assert Grammar.from_text(grammar.to_text()) == grammar


@given(st.data(), strategies.substitutable_targets())
def test_it_stays_inside_the_target(data, target):
    laws.stays_inside_target(strong, target, data.draw(strategies.samples_of(target)), up_to=7)


def test_the_empty_word_adds_one_start_rule_and_nothing_else():
    assert strong(["", "a", "aa"]).to_text() == "S -> | N<a>\nN<a> -> 'a' | N<a> N<a>\n"
    assert list(strong([""]).words()) == [()]
    assert strong([]).is_empty()


def test_it_rebuilds_when_the_language_is_already_right():
    *_, before, _, last = hypotheses([*SEVEN[:5], "mmyhij", "mmefgb"], "strong")
    assert spelt(learn(SEVEN[:5]).words()) == set(SEVEN)
    assert (len(before.nonterminals), len(last.nonterminals)) == (16, 18)


def test_the_published_sample_misses_two_primes_and_the_repaired_one_none():
    target = WordList(SEVEN).to_grammar()
    exact = canonical_grammar(target)
    assert len(exact.primes) == 17
    published = published_sample(target)
    assert spelt(published) == {"syp", "sefg", "tpb", "thij", "mmypb"}
    found = explained(published).primes
    assert len(found) == 15
    assert spelt(exact.primes) - spelt(found) == {"ypb", "tp"}
    assert strong(characteristic_sample(target, "strong")) == exact.grammar


@given(strategies.finite_substitutable_languages())
def test_the_bounded_search_finds_the_primes_of_a_nested_finite_language(language):
    core = chomsky_normal_form(language.to_grammar())
    (start,) = core.starts
    nested = Grammar([start], [*core.rules, Rule(start, ("l", start, "r"))])
    known = brute.prime_classes(brute.congruence_classes(language.members)) | {language.members}
    expected = {"l", "r", *spelt(min(each, key=shortlex) for each in known)}
    assert spelt(explained(repaired_sample(nested)).primes) == expected


def test_a_prime_that_spans_two_siblings_is_found():
    # z ≡ qr shows only where both A and B are expanded.
    nested = """S -> l S w | A B | p z s
        A -> a | p q
        B -> b | r s"""
    assert "N<z> -> 'z' | N<q> N<r>" in strong(repaired_sample(Grammar.from_text(nested))).to_text()


@settings(suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from("abc"), st.integers(0, 2))))
def test_a_regular_language_is_learned_as_its_exact_canonical_grammar(arcs):
    moves = {(source, letter): target for source, letter, target in arcs}
    target = Automaton(0, [(*arc, end) for arc, end in moves.items()], [1])
    assume(next(target.words(3), None) and congruence_of(target).is_substitutable())
    exact = canonical_grammar(target).grammar
    assert list(exact.words(5)) == list(target.words(5))
    assert strong(repaired_sample(target.to_grammar())) == exact


def test_hidden_primes_are_found_in_a_self_embedding_grammar():
    nested = "S -> l S r | s X | t Y | m m X b | m m y Y\nX -> y p | e f g\nY -> p b | h i j"
    found = explained(repaired_sample(Grammar.from_text(nested)))
    assert {"ypb", "tp"} <= spelt(found.primes)
    assert not found.lost


@pytest.mark.parametrize(
    ("name", "grammars"),
    [
        ("ancbn", ["S -> a S b | c", "S -> a a S b b | a c b | c", "S -> a T | c\nT -> S b"]),
        ("palindromes", ["S -> a S a | b S b | c", "S -> A a | B b | c\nA -> a S\nB -> b S"]),
        ("a+", ["S -> a S | a", "S -> S S | a", "S -> a a S | a a | a"]),
        ("a*ba*", ["S -> a S | S a | b", "S -> A b A\nA -> a A | ε"]),
        ("equal", ["S -> a T b T | b T a T\nT -> S | ε", "S -> SS | aSb | bSa | ab | ba"]),
        ("logic", ["S -> a | b | c | (¬S) | (S∧S) | (S∨S) | (S⇒S) | (S⇔S)"]),
    ],
)
def test_every_grammar_of_a_language_leads_to_its_canonical_grammar(name, grammars):
    for text in [*grammars, CANONICAL[name]]:
        learned = strong(characteristic_sample(Grammar.from_text(text), "strong"))
        assert isomorphism(learned, Grammar.from_text(CANONICAL[name])) is not None, text


@given(st.data(), strategies.substitutable_targets())
def test_any_superset_of_the_repaired_sample_gives_one_grammar(data, target):
    sample = characteristic_sample(target, "strong")
    result = explained(sample)
    assert not result.lost
    laws.converges_to_target(strong, target, sample, up_to=7)
    assert all(target.accepts(sample))
    more = data.draw(strategies.samples_of(target))
    assert strong([*sample, *more]).to_text() == result.grammar.to_text()
    assert strong(characteristic_sample(chomsky_normal_form(target), "strong")) == result.grammar


def test_a_language_with_infinitely_many_primes_keeps_gaining_them():
    target = Grammar.from_text(ENDLESS)
    for most in range(1, 6):
        found = spelt(explained(target.words(2 * most + 2)).primes)
        assert found == {*"abcdefg", *(f"b{'a' * i}f" for i in range(most + 1))}
    with pytest.raises(InputError, match="infinitely many primes"):
        characteristic_sample(target, "strong")


@pytest.mark.parametrize("text", ["S -> a S b | a b", "S -> a | a a"])
def test_a_target_that_is_not_substitutable_gets_its_rule_witnesses(text):
    target = Grammar.from_text(text)
    assert characteristic_sample(target, "strong") == characteristic_sample(target)


def test_large_jobs_are_refused():
    with pytest.raises(LimitError, match="max_size"):
        learn(["ab" * 2000], "strong", literal=True)
    words = list(Grammar.from_text("S -> a S a | b S b | c").words(7))
    with pytest.raises(LimitError, match="each other's contexts"):
        learn(words, "strong", max_size=2000, literal=True)
    with pytest.raises(LimitError, match="max_rules"):
        learn(EQUAL, "strong", max_rules=6)
