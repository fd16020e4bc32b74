from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from distlearn import Grammar, Nonterminal, Rule, trim
from distlearn_proofs import NtsCertificate, check_nts
from distlearn_proofs.certificates.nts import Join
from distlearn_properties.definitions import language_up_to
from distlearn_properties.strategies import grammars

G = Grammar.from_text
S = Nonterminal("S")


def is_nts(grammar, bound):
    """N ⇒* αβγ and M ⇒* β imply N ⇒* αMγ, for any derived β and not only a body."""
    grammar = trim(grammar)
    rules = [*grammar.rules, *(Rule(each, (each.name,)) for each in grammar.nonterminals)]
    forms = {n.name: language_up_to(Grammar([n], rules), bound) for n in grammar.nonterminals}
    return all(
        (*form[:i], name, *form[j:]) in own
        for own in forms.values()
        for form in own
        for i in range(len(form) + 1)
        for j in range(i, len(form) + 1)
        for name in forms
        if form[i:j] in forms[name] and len(form) - (j - i) < bound
    )


@settings(max_examples=settings().max_examples // 2)
@given(grammar=grammars(max_nonterminals=3, max_rules=5, max_body=3))
def test_engines_and_proofs_follow_the_definition(solver, grammar):
    with patch("distlearn_proofs.running.procedure.Solver") as shared:
        shared.return_value.__enter__.return_value = solver
        solved = check_nts(grammar, 4, engine="z3")
    listed, auto = check_nts(grammar, 4, engine="enumerate"), check_nts(grammar, 4)
    assert (solved.outcome, solved.witness) == (listed.outcome, listed.witness)
    assert auto.witness == listed.witness
    if listed.witness:
        assert not is_nts(grammar, 4)
    elif auto.outcome == "proved":
        assert is_nts(grammar, 6)
    elif all(rule.body for rule in grammar.rules):  # with ε-rules, reductions may leave the window
        assert is_nts(grammar, 4)


@pytest.mark.parametrize(
    "text",
    [
        "S -> a S b | c",
        "S -> S S | a",
        "S -> S S | a S b | ε",
        "S -> S S | a S b | b S a | ε",
        "S -> A | a S b\nA -> S | c",
        "S -> a S a | b S b | c",
        "S -> a S b | c\nU -> c",
    ],
)
def test_proved(text):
    verdict = check_nts(G(text), 0)
    assert verdict.outcome == "proved"
    assert verdict.certificate.proves(G(text))
    assert is_nts(G(text), 5)


@pytest.mark.parametrize(
    ("text", "reduced"),
    [
        ("S -> a S | a", (S, S)),
        ("S -> a S b | ε", (S, S)),
        ("S -> A\nA -> a", (S,)),
    ],
)
def test_refuted(text, reduced):
    witness = check_nts(G(text), 4).witness
    assert witness.reduced == reduced
    assert not replace(witness, derivation=((witness.root,), ("z",))).refutes(G(text), 4)


def test_pairs_that_meet_only_in_context_are_left_to_the_window():
    grammar = G("S -> x A c | x a B | y S z\nA -> a b\nB -> b c")
    assert check_nts(grammar, 8).outcome == "holds"


def test_a_window_that_no_rule_fits_is_unknown():
    assert check_nts(G("S -> a S b | a b"), 1, engine="enumerate").outcome == "unknown"


def test_damaged_certificates_are_rejected():
    grammar = G("S -> S S | a S b | a b | a a b b")
    certificate = check_nts(grammar, 0).certificate
    assert not replace(certificate, joins=()).proves(grammar)
    assert not replace(certificate, images=()).proves(grammar)
    assert not replace(certificate, images=((S, ()),)).proves(grammar)
    assert not certificate.proves(G("S -> S S | a b | a a b b"))
    assert not NtsCertificate(((S, ()),), ()).proves(G("S -> a S b | ε"))
    assert not NtsCertificate(((S, ()),), ()).proves(G("S -> a S b | c"))
    leap = Join((("a", "b"), ("a",)), (("a", "b"), ("a",)))
    assert not replace(certificate, joins=(*certificate.joins, leap)).proves(grammar)
    assert not NtsCertificate(((S, (S,)),), ()).proves(G("S -> a S | a"))


def test_a_terminal_may_be_spelt_like_a_nonterminal():
    assert check_nts(G("S -> 'S' 'nS' | 'rS' S 'tS'"), 0).outcome == "proved"
