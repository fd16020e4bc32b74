"""Images written by hand. Each cheat would put the word b in the language {a}."""

import pytest

from distlearn import Grammar, Nonterminal
from distlearn.certificates.inclusion_check import flaw
from distlearn.context_free.inclusion import Derivation, Inclusion

S, T, D = map(Nonterminal, "STD")
A, B = ("a",), ("b",)
ONLY_A = Grammar.from_text("D -> a\nU -> b")
TO_A = Derivation((D,), ((0, 0),))


def judged(text, images, *derivations, starts=(S,)):
    smaller = Grammar(starts, Grammar.from_text(text.replace(";", "\n")).rules)
    return flaw(Inclusion(smaller, ONLY_A, images, (TO_A, *derivations)))


def test_sound_images_pass():
    assert judged("S -> T;T -> a", {S: ((D,),), T: (A,)}) is None
    assert judged("S -> a | T b S;T -> T", {S: (A,), T: ()}) is None


@pytest.mark.parametrize("starts", [(S, T), (T, S)])
def test_every_start_symbol_is_covered(starts):
    assert "is not mapped" in judged("S -> a;T -> b", {S: (A,)}, starts=starts)
    assert "to derive 'b'" in judged("S -> a;T -> b", {S: (A,), T: (B,)}, starts=starts)


@pytest.mark.parametrize("both", [(A, B), (B, A)])
def test_every_image_is_covered(both):
    assert "no start symbol" in judged("S -> a | b", {S: both})
    assert "no image of S" in judged("S -> T;T -> a | b", {S: (A,), T: both})


def test_a_body_with_an_unmapped_nonterminal_is_not_passed_over():
    assert "is not mapped" in judged("S -> a T;T -> b", {S: (A,)})


@pytest.mark.parametrize("step", [(0, 1), (-1, 0), (0, -2), (0, 2), (1, 0)])
def test_a_step_names_a_place_and_a_rule_for_its_symbol(step):
    assert "does not fit" in judged("S -> a", {S: (A,)}, Derivation((D,), (step,)))
