"""Certificates of inclusion that are built by hand, and saved ones under other claims."""

import json

import pytest

from distlearn import Automaton, Grammar, Predicate
from distlearn_proofs import Certificate, check_equivalent, check_included, verify
from distlearn_proofs.certificates.inclusion import flaw

read = Grammar.from_text
AMBIGUOUS, DYCK = read("S -> S S | a S b | ε"), read("S -> a S b S | ε")


def automaton(*words):
    prefixes = sorted({word[:n] for word in words for n in range(len(word) + 1)})
    arcs = [(prefixes.index(each[:-1]), each[-1], prefixes.index(each)) for each in prefixes[1:]]
    return Automaton(0, arcs, map(prefixes.index, words))


@pytest.mark.parametrize("form", [lambda each: each, Automaton.to_grammar])
@pytest.mark.parametrize(
    "words",
    [("",), ("a",), ("ab",), ("ab", "ba"), ("ab", "bb"), ("aa", "ba"), ("abb",), ("cab", "ab")],
)
def test_an_automaton_shows_just_the_inclusions_that_are_true(form, words):
    larger = automaton("ab", "ba", "bab")
    reason = flaw(form(automaton(*words)), larger, False, Certificate((), larger))
    assert (reason is None) == (set(words) <= {"ab", "ba"})


def test_the_automaton_has_no_word_outside_the_larger_language():
    both = automaton("a", "b")
    assert flaw(both, automaton("a"), False, Certificate((), both)) is not None


def test_a_predicate_has_no_rules_to_argue_from():
    only_a = automaton("a")
    anything = Predicate(lambda _: True, "ab")
    assert "lacks an inclusion" in flaw(anything, only_a, False, Certificate((), only_a))


@pytest.mark.parametrize(
    "pair", [(AMBIGUOUS, DYCK), (automaton("ab"), read("S -> a B\nB -> b"))], ids=["both", "states"]
)
def test_a_saved_certificate_is_whole(pair):
    verdict = check_equivalent(*pair, 1)
    assert Certificate.from_json(verdict.to_json()) == verdict.certificate
    assert verify(verdict.to_json())


def test_images_are_saved_with_no_kind_as_in_the_first_format():
    saved = json.loads(check_equivalent(AMBIGUOUS, DYCK, 1).to_json())["certificate"]["inclusions"]
    assert [each.get("kind") for each in saved] == ["lemmas", None]


def test_a_saved_inclusion_is_no_proof_of_equivalence():
    saved = json.loads(check_included(read("S -> a S b | ε"), DYCK, 1).to_json())
    saved["claim"]["check"] = "equivalent"
    assert verify(json.dumps(saved)).standing.value == "rejected"
