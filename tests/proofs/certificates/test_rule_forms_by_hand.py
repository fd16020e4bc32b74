"""Grammars that are, or just fail to be, reversible or very simple. A capital is a nonterminal."""

import pytest

from distlearn import Grammar, InputError, Nonterminal, Rule
from distlearn_proofs import check_equivalent
from distlearn_proofs.certificates.dispatch import proof_flaw
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.rule_forms import OwnRules, VerySimple


def form(text):
    return tuple(Nonterminal(each) if each.isupper() else each for each in text)


def grammar(text, starts="S"):
    return Grammar(form(starts), [Rule(*form(each[0]), form(each[2:])) for each in text.split()])


def own_flaw(check, given):
    operand = "language" if check == "very-simple" else "grammar"
    return proof_flaw(Obligation(check, {operand: given}, {}), OwnRules().to_data())


@pytest.mark.parametrize(
    "text", ["S>aS S>bS S>", "S>Aa S>Bb A>a B>b", "S>AaB S>BaA A>a B>b", "S>a S>U U>U V>a"]
)
def test_reversible_grammars(text):
    assert own_flaw("reversible-grammar", grammar(text)) is None


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        (grammar("S>a T>b", "ST"), "two start symbols"),
        (grammar("S>AB A>a B>a"), "same body"),
        (grammar("S>Ac S>Bc A>a B>b"), "differ only"),
        (grammar("S>c S>cAd S>cBd A>a B>b"), "differ only"),
        (grammar("S>dd S>cA S>cB A>a B>b"), "differ only"),
    ],
)
def test_irreversible_grammars(given, fault):
    assert fault in own_flaw("reversible-grammar", given)


@pytest.mark.parametrize("check", ["very-simple-grammar", "very-simple"])
def test_each_token_begins_one_rule(check):
    assert own_flaw(check, grammar("S>aSB S>c B>b U>aa", "SV")) is None
    assert "two start symbols" in own_flaw(check, grammar("S>a T>b", "ST"))
    assert "share their token" in own_flaw(check, grammar("S>aS S>a"))
    for text in ("S>Sa S>b", "S>b S>Sa", "S>ab S>"):
        assert "not one token" in own_flaw(check, grammar(text))


def test_another_grammar_must_be_very_simple_and_have_the_language():
    simple, other = grammar("S>aB B>b"), grammar("S>ab")
    proof = VerySimple(simple, check_equivalent(simple, other, 2).certificate)

    def flaw(language, data):
        return proof_flaw(Obligation("very-simple", {"language": language}, {}), data)

    assert flaw(other, proof.to_data()) is None
    assert flaw(grammar("S>ab S>a"), proof.to_data()) is not None
    twice = grammar("S>aa")
    itself = VerySimple(twice, check_equivalent(twice, twice, 2).certificate)
    assert "not one token" in flaw(twice, itself.to_data())
    with pytest.raises(InputError, match="no known kind"):
        flaw(other, {**proof.to_data(), "equivalence": {"kind": "none"}})
