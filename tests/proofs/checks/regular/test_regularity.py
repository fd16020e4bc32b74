"""Whether a language is regular at all. The grammars are model-written, after textbook ones."""

import math
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, strategies as st

from distlearn import (
    Automaton,
    Grammar,
    InputError,
    LetterCounts,
    Nonterminal,
    Predicate,
    WordList,
    automaton_of,
)
from distlearn.work import Budget
from distlearn_proofs import check_locally_testable, check_regular, check_reversible, verify
from distlearn_proofs.certificates.regular import balance
from distlearn_proofs.certificates.regular.pumping import Family, Span, flaw
from distlearn_proofs.checks.regular.regularity.families import families
from distlearn_proofs.running import descriptions
from distlearn_properties.strategies import grammars

S = Nonterminal("S")


def read(text):
    return Grammar.from_text(text.replace("; ", "\n"))


ANCBN = read("S -> a S b | c")
UNEQUAL = read("S -> a S b | A | B; A -> a A | a; B -> b B | b")
NOT_REGULAR = {
    "ancbn": ANCBN,
    "dyck": read("S -> S S | a S b | ε"),
    "palindromes": read("S -> a S a | b S b | ε"),
    "more a than b": read("S -> a S b | a S | a"),
    "more b than a": read("S -> a S b | S b | b"),
    "between n and 3n": read("S -> a S b | a S b b b | ε"),
    "unequal": UNEQUAL,
    "equal or odd": read("S -> E | O; E -> a E b | ε; O -> a a O | O b b | a O b | a | b"),
    "arithmetic": read("E -> E '+' T | T; T -> T '*' F | F; F -> '(' E ')' | 'x'"),
    "unequal counts": read(
        "S -> A | B; A -> E a E | E a A; B -> E b E | E b B; E -> a E b E | b E a E | ε"
    ),
}
REGULAR = {
    "S -> S S | a": "S -> a S | a",
    "S -> a S | S b | c": "S -> a S | T; T -> T b | c",
    "S -> a S a | a | ε": "S -> a S | ε",
    "S -> a S b | a S | S b | ε": "S -> a S | T; T -> b T | ε",
}


@pytest.mark.parametrize("name", NOT_REGULAR)
def test_a_language_that_is_not_regular_is_refuted(name):
    verdict = check_regular(NOT_REGULAR[name], 4)
    assert (verdict.outcome, verdict.method) == ("refuted", "pumping")
    assert verify(verdict).explanation == verdict.witness.explain()


@pytest.mark.parametrize("text", REGULAR)
def test_a_self_embedding_grammar_gets_the_automaton_of_its_language(text):
    verdict = check_regular(read(text), 4)
    assert verdict.certificate.automaton == automaton_of(read(REGULAR[text]))
    assert verify(verdict)


def test_too_many_states_for_the_window_are_still_refuted():
    verdict = check_regular(ANCBN, 5, states=1000)
    assert (verdict.outcome, verdict.method) == ("refuted", "pumping")
    assert "may not be the shortest" in verdict.reason
    assert verify(verdict)
    assert check_regular(ANCBN, 9, states=3).method == "enumerate"
    assert check_regular(ANCBN, 9, states=12, engine="enumerate").outcome == "holds"


def test_a_guessed_automaton_serves_the_narrower_classes():
    a_plus = read("S -> S S | a")
    for verdict in (check_reversible(a_plus, 5, k=1), check_locally_testable(a_plus, 5, k=2)):
        assert verdict.outcome == "proved"
        assert verify(verdict)
    assert check_regular(a_plus, 5, states=1).outcome == "refuted"


def test_without_states_a_window_says_nothing():
    assert check_regular(Predicate(lambda word: True, "a"), 4).outcome == "unknown"
    with pytest.raises(InputError, match="number of states"):
        check_regular(ANCBN, 4, engine="z3")


def test_a_word_list_too_large_to_minimise_is_regular_by_definition(monkeypatch):
    monkeypatch.setattr(descriptions, "MAX_SYMBOLS", 2)
    verdict = check_regular(WordList(["abc"]), 4)
    assert (verdict.outcome, verdict.certificate) == ("proved", None)
    assert "word list" in verdict.trusts


@pytest.mark.parametrize("text", ["a = b", "a = 2b + 1", "a <= b", "a = b, b = c"])
def test_letter_counts_that_are_compared_are_not_regular(text):
    verdict = check_regular(LetterCounts.from_text(text), 4)
    assert verdict.outcome == "refuted"
    assert verify(verdict).explanation == verdict.witness.explain()


@pytest.mark.parametrize(
    ("text", "words", "fault"),
    [
        ("a = b, a < b", ("", "a", "b"), "not a word"),
        ("a = b", ("", "az", "b"), "foreign"),
        ("a = b, a <= 2", ("", "a", "b"), "together change"),
        ("a = b", ("", "ab", ""), "changes no"),
        ("2a != 2b + 1", ("", "a", "b"), "changes no"),
    ],
)
def test_a_false_balance_is_caught(text, words, fault):
    assert fault in balance.flaw(LetterCounts.from_text(text), balance.Balance(*map(tuple, words)))


def family(*words):
    return Family(*map(tuple, words))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"family": family("", "a", "c", "", "")}, "not be empty"),
        ({"family": family("", "", "c", "b", "")}, "not be empty"),
        ({"family": family("", "a", "", "b", "")}, "not be empty"),
        ({"family": family("a", "a", "c", "b", "")}, "no start symbol"),
        ({"family": family("", "a", "c", "bb", "")}, "does not derive both"),
        ({"family": family("", "a", "cb", "b", "")}, "does not derive both"),
        ({"spans": ()}, "does not keep"),
        ({"spans": (Span(S, 0, 1, -math.inf, -1),)}, "does not keep"),
        ({"spans": (Span(S, 0, 1, 1, 5),)}, "does not keep"),
        ({"spans": (Span(S, 0, 0, 0, 0),)}, "does not keep"),
        ({"weights": (-1, 2)}, "does not keep"),
        ({"spans": (Span(S, 0, 1, 0, math.inf),)}, "no loop passes"),
        ({"weights": (0, 0)}, "no loop passes"),
        ({"depth": 5}, "no word may weigh"),
        ({"depth": 5, "weights": (0, 0), "spans": (Span(S, 0, 1, 0, 0),)}, "must weigh"),
        ({"depth": 5, "spans": (Span(S, 0, 1, 0, 0),)}, "every surplus"),
    ],
)
def test_each_condition_catches_its_fault(change, fault):
    proof = check_regular(ANCBN, 4).witness
    assert (proof.family, proof.weights) == (family("", "a", "c", "b", ""), (-1, 1))
    assert fault in flaw(ANCBN, replace(proof, **change))


def test_a_gap_that_another_rule_fills_proves_nothing():
    proof = check_regular(UNEQUAL, 4).witness
    assert proof.depth is not None
    assert flaw(read("S -> a S b | A | B | ε; A -> a A | a; B -> b B | b"), proof)


LIMITS = st.sampled_from([-math.inf, -2, -1, 0, 1, 2])
SPANS = st.builds(
    lambda p, q, a, b: Span(S, p, q, a, -b), st.integers(0, 1), st.integers(0, 1), LIMITS, LIMITS
)


@given(
    st.sampled_from(["S -> a S b | a S | S b | c", "S -> a S b | a a S | S b b | c"]),
    st.lists(SPANS, max_size=5),
    st.tuples(st.integers(-2, 2), st.integers(-2, 2)),
    st.sampled_from([None, 6]),
)
def test_no_invariant_makes_a_regular_language_irregular(text, spans, weights, depth):
    proof = check_regular(ANCBN, 4).witness
    assert flaw(read(text), replace(proof, spans=tuple(spans), weights=weights, depth=depth))


def test_every_family_has_its_diagonal_in_the_language():
    grammar = NOT_REGULAR["dyck"]
    found = list(families(grammar, Budget(10**6)))[:40]
    assert len(found) == 40
    assert all(x + u * 2 + w + v * 2 + y in grammar for _, (x, u, w, v, y) in found)


@pytest.mark.deep
@given(grammars())
def test_either_answer_agrees_with_the_words(grammar):
    verdict = check_regular(grammar, 4)
    if isinstance(automaton := getattr(verdict.certificate, "automaton", None), Automaton):
        assert list(automaton.words(6)) == list(grammar.words(6))
    elif proof := verdict.witness:
        (x, u, w, v, y), (a, b) = proof.family, proof.weights
        ends = [s for s in proof.spans if s[:3] in {(n, 0, len(x + w + y)) for n in grammar.starts}]
        for i, j in product(range(4), repeat=2):
            is_word = x + u * i + w + v * j + y in grammar
            assert is_word or i != j
            assert not is_word or any(s.least <= a * i + b * j <= s.most for s in ends)
