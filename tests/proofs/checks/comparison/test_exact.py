import json
import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, InputError, Nonterminal, WordList, characteristic_sample, learn
from distlearn.certificates.inclusion_check import flaw
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn.context_free.isomorphism import renamed
from distlearn.inclusion import proving
from distlearn_proofs import (
    Certificate,
    ReplayError,
    check_certificate,
    check_equivalent,
    check_included,
)
from distlearn_properties.definitions.grammars import language_up_to
from distlearn_properties.strategies import grammars, substitutable_targets

read = Grammar.from_text
LOGIC = "S -> 'a' | 'b' | 'c' | '(' '¬' S ')' | '(' S B S ')'\nB -> '∧' | '∨' | '⇒' | '⇔'"
TARGETS = {
    "S -> a S a | b S b | c": "c aca bcb abcba aacaa",
    "S -> a S b | c": "c acb",
    LOGIC: "a b c (a∧b) (a∨b) (a⇒c) (a⇔c) (¬a)",
    "S -> S S | a S b | b S a | a b | b a": "ab ba abab abba baba bbaa",
    "S -> S S | A B | B A\nA -> S A | A S | a\nB -> S B | B S | b": (
        "baab abba aabb abaabb bababaabab"
    ),
}
ANCBN = read("S -> a S b | c")
SPLIT = read("T -> a U | c\nU -> T b")
EQUAL = read("S -> a S b S | b S a S | ε")


@pytest.mark.parametrize("literal", [False, True])
@pytest.mark.parametrize(("text", "words"), TARGETS.items())
def test_learned_grammars_are_proved_to_be_their_targets(text, words, literal):
    target = read(text)
    for sample in (words.split(), characteristic_sample(target)):
        learned = learn(sample, literal=literal)
        verdict = check_equivalent(learned, target, 1)
        assert (verdict.outcome, verdict.method) == ("proved", "certificate")
        saved = Certificate.from_json(verdict.to_json())
        assert saved == verdict.certificate == pickle.loads(pickle.dumps(verdict)).certificate
        assert check_certificate(target, learned, saved, equivalent=True).outcome == "proved"


@settings(max_examples=settings.default.max_examples // 2)
@given(substitutable_targets(), st.booleans())
def test_substitutable_targets_are_proved_learned(target, literal):
    learned = learn(characteristic_sample(target), literal=literal)
    assert check_included(target, learned, 8).outcome == "proved"
    assert check_included(learned, target, 8).outcome == "proved"


@given(grammars(), grammars())
def test_every_certificate_found_checks_and_is_true(first, second):
    union = Grammar(first.starts, [*first.rules[1:], *second.rules])
    for larger in (second, union):
        if (inclusion := find_inclusion(first, larger, max_steps=3000)) is not None:
            assert flaw(inclusion) is None
            assert language_up_to(first, 5) <= language_up_to(larger, 5)


@given(grammars())
def test_a_renamed_grammar_is_always_proved(grammar):
    other = renamed(grammar, {each: Nonterminal(f"M{each}") for each in grammar.nonterminals})
    assert check_equivalent(grammar, other, 0).outcome == "proved"


def test_a_guess_that_is_too_general_is_withdrawn():
    smaller = read("S -> A | x A y\nA -> a A b | c")
    larger = read("S -> G | x N y\nG -> N | d\nN -> a N b | c | e")
    assert flaw(find_inclusion(smaller, larger)) is None


def test_the_search_gives_up_on_exponential_derivations():
    nested = "".join(f"\nE{index} -> E{index + 1} E{index + 1}" for index in range(40))
    assert find_inclusion(ANCBN, read(f"S -> a S E0 b | c{nested}\nE40 -> ε")) is None


def test_regular_languages_are_decided_beyond_the_window():
    assert check_equivalent(read("S -> a S | a"), read("S -> S a | a"), 0).method == "automata"
    assert check_equivalent(WordList(["a", "ab"]), read("S -> a B\nB -> b | ε"), 0)
    verdict = check_equivalent(read("S -> a S | ε"), WordList([["a"] * n for n in range(9)]), 2)
    assert verdict.witness.word == ("a",) * 9


def test_a_grammar_is_decided_against_a_regular_language():
    verdict = check_included(ANCBN, read("S -> a S | c T\nT -> b T | ε"), 0)
    assert (verdict.outcome, verdict.method) == ("proved", "automata")
    verdict = check_included(ANCBN, WordList(["c", "acb", "aacbb"]), 0)
    assert verdict.witness.word == tuple("aaacbbb")


def test_each_direction_may_have_its_own_method():
    pair = read("S -> S S | a"), read("S -> a S | a")
    verdict = check_equivalent(*pair, 0)
    assert (verdict.outcome, verdict.method) == ("proved", "certificate and automata")
    assert check_certificate(*pair, verdict.certificate, equivalent=True) == verdict


DAMAGE = {
    "no derivation": lambda each: each["derivations"].pop(),
    "no step": lambda each: each["derivations"][0]["steps"].pop(),
    "another place": lambda each: each["derivations"][0]["steps"].insert(0, [1, 0]),
    "a negative place": lambda each: each["derivations"][0]["steps"][0].__setitem__(0, -1),
    "no such rule": lambda each: each["derivations"][0]["steps"][0].__setitem__(1, 7),
    "another source": lambda each: each["derivations"][0].update(source=[{"t": "S"}]),
    "no start": lambda each: each["images"].pop(0),
    "no child": lambda each: each["images"].pop(1),
    "an empty image": lambda each: each["images"][1].update(forms=[]),
    "only empty images": lambda each: [image.update(forms=[]) for image in each["images"]],
    "a further image": lambda each: each["images"][0]["forms"].append([{"t": "a"}]),
    "a further rule": lambda each: each["larger"]["rules"].append({"head": "S", "body": []}),
    "a rule less": lambda each: each["smaller"]["rules"].pop(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_certificate_is_rejected(damage):
    data = json.loads(check_equivalent(SPLIT, ANCBN, 1).to_json())
    DAMAGE[damage](data["certificate"]["inclusions"][0])
    saved = Certificate.from_json(json.dumps(data))
    verdict = check_certificate(SPLIT, ANCBN, saved, equivalent=True)
    assert (verdict.outcome, "rejected" in verdict.reason) == ("unknown", True)


def test_a_certificate_proves_only_its_own_claim():
    saved = check_included(SPLIT, ANCBN, 1).certificate
    assert check_certificate(SPLIT, ANCBN, saved, equivalent=False)
    assert not check_certificate(SPLIT, ANCBN, saved, equivalent=True)
    assert not check_certificate(ANCBN, SPLIT, saved, equivalent=False)
    assert not check_certificate(SPLIT, EQUAL, saved, equivalent=False)


def test_a_fault_in_the_search_is_never_a_proof(monkeypatch):
    broken = replace(find_inclusion(SPLIT, ANCBN), derivations=())
    monkeypatch.setattr(proving, "find_inclusion", lambda *_, **__: broken)
    with pytest.raises(ReplayError):
        check_included(SPLIT, ANCBN, 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"certificate": {', '"certificate": null, "other": {'),
        ('"inclusions"', '"other"'),
        ('"steps": [[0', '"steps": [[false'),
        ('"forms": [[', '"forms": [[7, '),
        ('"forms": [', '"forms": [7, '),
        ('"nonterminal": "T"', '"nonterminal": []'),
        ('"version": 1', '"version": 2'),
        ("}", ""),
    ],
)
def test_a_malformed_certificate_is_an_input_error(old, new):
    with pytest.raises(InputError):
        Certificate.from_json(check_included(SPLIT, ANCBN, 1).to_json().replace(old, new, 1))
