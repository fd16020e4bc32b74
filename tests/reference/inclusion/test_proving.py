"""The searches for a proof of inclusion and for a word outside, against listing the words."""

import json

import pytest
from hypothesis import given, settings

from distlearn import Grammar
from distlearn.certificates.inclusion import ByLemmas, InclusionProof, flaw
from distlearn.errors import ReplayError
from distlearn.inclusion import proving
from distlearn.inclusion.proving import prove_by_lemmas, prove_inclusion
from distlearn.inclusion.refuting import word_outside
from distlearn.progress import silent
from distlearn_properties.definitions.grammars import language_up_to
from distlearn_properties.strategies import grammars

read = Grammar.from_text
TEXTBOOK_PAIRS = {
    "Dyck": ("S -> S S | a S b | ε", "S -> a S b S | ε"),
    "equal counts": ("S -> S S | a S b | b S a | ε", "S -> a S b S | b S a S | ε"),
    "arithmetic": (
        "E -> E + E | E * E | ( E ) | x",
        "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | x",
    ),
}


@pytest.mark.parametrize("name", TEXTBOOK_PAIRS)
def test_textbook_grammars_include_each_other(name):
    ambiguous, other = map(read, TEXTBOOK_PAIRS[name])
    assert isinstance(prove_inclusion(ambiguous, other), ByLemmas)
    for smaller, larger in ((ambiguous, other), (other, ambiguous)):
        proof = prove_inclusion(smaller, larger)
        saved = InclusionProof.from_data(json.loads(json.dumps(proof.to_data())))
        assert saved == proof
        assert flaw(smaller, larger, saved) is None


@settings(max_examples=settings().max_examples // 5)
@given(grammars(), grammars())
def test_a_proof_is_true_and_a_word_outside_is_outside(first, second):
    if prove_by_lemmas(first, second, 2_000) is not None:
        assert language_up_to(first, 6) <= language_up_to(second, 6)
    if (word := word_outside(first, second, silent)) is not None:
        assert (word in first, word in second) == (True, False)


def test_a_word_outside_may_be_long():
    dyck = read("S -> a S b S | ε")
    levels = "".join(f"D{n} -> a D{n + 1} b D{n} | ε\n" for n in range(6))
    shallow = read(levels + "D6 -> ε")
    word = word_outside(dyck, shallow, silent)
    assert (len(word) >= 14, word in dyck, word in shallow) == (True, True, False)


def test_a_search_without_steps_proves_nothing():
    assert prove_by_lemmas(*map(read, TEXTBOOK_PAIRS["arithmetic"]), 1) is None


def test_a_fault_in_the_search_for_lemmas_is_never_a_proof(monkeypatch):
    pair = [*map(read, TEXTBOOK_PAIRS["Dyck"])]
    lemmas = prove_by_lemmas(*pair).lemmas
    monkeypatch.setattr(proving, "find_lemmas", lambda *_: lemmas[:1])
    with pytest.raises(ReplayError):
        prove_by_lemmas(*pair)
