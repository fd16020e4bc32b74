"""Weights, expected lengths and suffixes, worked out by hand. A capital is a nonterminal."""

import math
from fractions import Fraction

import pytest

from distlearn import Nonterminal, ProbabilisticAutomaton, ProbabilisticGrammar, Rule
from distlearn_proofs.certificates import suffixes
from distlearn_proofs.certificates.consistency import Consistency, Growth
from distlearn_proofs.certificates.dispatch import proof_flaw
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.suffixes import Suffixes


def vector(text):
    return {Nonterminal(each[0]): Fraction(each[2:]) for each in text.split()}


def grammar(text, starts="S=1"):
    """`S>aS:1/3` is a rule with its probability."""
    rules = {}
    for each in text.split():
        body, _, probability = each[2:].partition(":")
        symbols = tuple(Nonterminal(s) if s.isupper() else s for s in body)
        rules[Rule(Nonterminal(each[0]), symbols)] = probability or 1
    return ProbabilisticGrammar(vector(starts), rules)


def proves(model, weights, lengths, mean):
    proof = Consistency(vector(weights), vector(lengths), Fraction(mean) if mean else math.inf)
    return proof_flaw(Obligation("consistent", {"model": model}, {}), proof.to_data()) is None


SHRINKING, CRITICAL, GROWING = "S>SS:1/3 S>a:2/3", "S>SS:1/2 S>a:1/2", "S>SS:2/3 S>a:1/3"
CYCLE = "S>AA A>S:1/4 A>ab:3/4"  # S = 2A, and A = S/4 + 3/2


@pytest.mark.parametrize(
    ("model", "weights", "lengths", "mean"),
    [
        (grammar(SHRINKING), "S=1", "S=2", "2"),
        (grammar(CRITICAL), "S=1", "", None),
        (grammar("S>SS:1/2 S>:1/2"), "S=1", "S=0", "0"),
        (grammar(CYCLE), "S=2 A=1", "S=6 A=3", "6"),
        (grammar(CYCLE), "S=4 A=1", "S=6 A=3", "6"),
        (grammar("S>aEB B>bb E> U>UU"), "S=1 B=5 E=5", "S=3 B=2 E=0", "3"),
        (grammar("S>EB B>b E>"), "S=1 B=1 E=1", "S=1 B=1 E=0", "1"),
        (grammar("S>EB B> E>e"), "S=1 B=1 E=1", "S=1 B=0 E=1", "1"),
        (grammar("S>SS:1/2 S>A:1/2 A>a"), "S=1 A=1", "A=1", None),
        (grammar("S>A:1/2 S>B:1/2 A>S:1/2 A>:1/2 B>b"), "S=1 A=1 B=1", "S=2/3 A=1/3 B=1", "2/3"),
        (grammar("S>A:1/2 S>:1/2 A>S:1/2 A>B:1/2 B>b"), "S=1 A=1 B=1", "S=1/3 A=2/3 B=1", "1/3"),
        (grammar(f"T>aS {CRITICAL}", "T=1"), "S=1 T=1", "", None),
        (grammar(f"T>a {CRITICAL}", "S=1/2 T=1/2"), "S=1 T=1", "T=1", None),
        (grammar("S>a T>aaa", "S=1/2 T=1/2"), "S=1 T=1", "S=1 T=3", "2"),
    ],
)
def test_true_weights_and_lengths(model, weights, lengths, mean):
    assert proves(model, weights, lengths, mean)
    assert not proves(model, weights, lengths, "7")


def test_the_states_of_an_automaton_are_its_nonterminals():
    runs = ProbabilisticAutomaton(0, {(0, "a", 0): "1/2"}, {0: "1/2"})
    ones = {Nonterminal("Q0"): Fraction(1)}
    proof = Consistency(ones, ones, Fraction(1))
    assert proof_flaw(Obligation("consistent", {"model": runs}, {}), proof.to_data()) is None


@pytest.mark.parametrize(
    ("text", "weights", "lengths", "mean"),
    [
        ("S>S", "S=1", "S=0", "0"),
        ("S>A:1/2 S>:1/2 A>A", "S=1 A=1", "S=0 A=0", "0"),
        ("S>Z:1/2 S>:1/2", "S=1 Z=1", "S=0 Z=0", "0"),
        (GROWING, "S=0", "", None),
        (GROWING, "", "", None),
        ("S>SS:2/3 S>:1/3", "S=1", "S=0", "0"),
        ("S>A A>AA:2/3 A>:1/3", "S=1 A=1", "S=0 A=0", "0"),
        ("S>A A>AA:2/3 A>:1/3", "S=1 A=0", "S=0 A=0", "0"),
        ("S>SS:2/3 S>A:1/3 A>", "S=1 A=1", "S=0 A=0", "0"),
        ("S>SS:2/3 S>A:1/3 A>", "S=0 A=1", "S=0 A=0", "0"),
        ("S>AAA A>S:1/2 A>:1/2", "S=3 A=1", "S=0 A=0", "0"),
        ("S>AAA A>S:1/2 A>:1/2", "S=1 A=1", "S=0 A=0", "0"),
    ],
)
def test_no_weights_prove_an_inconsistent_grammar(text, weights, lengths, mean):
    assert not proves(grammar(text), weights, lengths, mean)


@pytest.mark.parametrize(
    ("text", "lengths", "mean"),
    [
        (SHRINKING, "", None),
        (SHRINKING, "S=3", "3"),
        (CRITICAL, "S=2", "2"),
        ("S>A A>", "S=1 A=0", "1"),
        ("S>A A>", "S=0 A=1", "0"),
        ("S>A A>a", "S=2 A=1", "2"),
        ("S>A A>a", "S=2 A=2", "2"),
    ],
)
def test_false_lengths(text, lengths, mean):
    assert not proves(grammar(text), "S=1 A=1", lengths, mean)


@pytest.mark.parametrize(
    ("text", "weights", "grows"),
    [
        (GROWING, "S=1", True),
        ("S>A A>AA:2/3 A>a:1/3", "A=1", True),
        ("S>SS:2/3 S>A:1/3 A>a", "S=1", True),
        ("S>AAA A>S:1/2 A>a:1/2", "S=3 A=1", True),
        ("S>SA A>S:1/2 A>a:1/2", "S=1", True),
        (SHRINKING, "S=1", False),
        (SHRINKING, "S=-1", False),
        (CRITICAL, "S=1", False),
        (CRITICAL, "", False),
        (CYCLE, "S=1 A=1", False),
        (CYCLE, "S=8 A=1", False),
        ("S>A A>AA:1/2 A>a:1/2", "S=0 A=1", False),
        ("S>a U>UU:2/3 U>a:1/3", "U=1", False),
    ],
)
def test_growth_within_one_component(text, weights, grows):
    assert Growth(vector(weights)).is_true_of(grammar(text)) == grows


# From the three states, ε has the probabilities 1/2, 1/4 and 1, and a has 1/8, 3/4 and 0.
CHAIN = ProbabilisticAutomaton(
    0, {(0, "a", 1): "1/2", (1, "a", 2): "3/4"}, {0: "1/2", 1: "1/4", 2: 1}
)
APART = {(0, 1): ("a",), (0, 2): (), (1, 2): ()}


def suffix_flaw(claimed, mu, suffix_of):
    claim = Obligation("distinguishable", {"automaton": CHAIN, "mu": Fraction(claimed)}, {})
    return proof_flaw(claim, Suffixes(Fraction(mu), suffix_of).to_data())


def test_suffixes_show_their_own_mu_and_any_less():
    assert suffix_flaw("1/2", "1/2", APART) is None
    assert suffix_flaw("1/4", "1/2", APART) is None
    assert "less than" in suffix_flaw("5/8", "1/2", APART)


def test_each_pair_of_states_needs_a_suffix():
    assert "no suffix" in suffix_flaw("5/8", "5/8", APART)
    assert "no suffix" in suffix_flaw("1/2", "1/2", APART | {(0, 1): ()})
    others = {(0, 1): ("a",), (1, 2): ()}
    for spare in ({}, {(2, 1): ()}, {(0, 3): ()}):
        assert "no suffix" in suffix_flaw("5/8", "5/8", others | spare)


def test_too_few_suffixes_are_rejected_before_the_pairs_are_listed(monkeypatch):
    monkeypatch.delattr(suffixes, "combinations")
    assert "no suffix" in suffix_flaw("1/2", "1/2", {})
