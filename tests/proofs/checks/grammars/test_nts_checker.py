"""Hand-written proofs that a grammar is NTS, and what the checkers know of its symbols."""

import pytest

from distlearn import Grammar, Nonterminal
from distlearn_proofs.certificates.nts import CHECKER, Join, NtsCertificate, flaw
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.symbols import deriving, useful_part


def read(text):
    return Grammar.from_text(text.replace("; ", "\n"))


def form(text):
    return tuple(Nonterminal(each) if each.isupper() else each for each in text)


def certificate(grammar, *joins, **images):
    """A nonterminal is its own image by default. A join is two chains, with a bar between."""
    chains = ([tuple(map(form, chain.split())) for chain in join.split("|")] for join in joins)
    return NtsCertificate(
        tuple((each, form(images.get(each.name, each.name))) for each in grammar.nonterminals),
        tuple(Join(*pair) for pair in chains),
    )


NESTED = "S -> a S b | a b | a a b b"
PLUS = "S -> a S | a"


@pytest.mark.parametrize(
    ("text", "joins", "images"),
    [
        ("S -> a S b | c", [], {}),
        ("S -> S S | a S b | ε", [], {"S": ""}),
        ("S -> A | a S b; A -> S | c", [], {"A": "S"}),
        ("S -> A B; A -> a b; B -> b c", [], {}),  # a b c is in no sentential form
        (NESTED, ["aabb S | aabb aSb S"], {}),
        (NESTED, ["aabb aSb S | aabb S"], {}),
        (f"{NESTED} | a a S b b", ["aabb S | aabb aSb S", "aaSbb S | aaSbb aSb S"], {}),
    ],
)
def test_a_right_proof_passes_and_is_read_back(text, joins, images):
    grammar = read(text)
    proof = certificate(grammar, *joins, **images)
    assert proof.proves(grammar)
    assert NtsCertificate.from_data(proof.to_data()) == proof


@pytest.mark.parametrize(
    ("text", "images", "reason"),
    [
        ("S -> A; A -> a", {}, "for ever"),
        ("S -> ε", {}, "for ever"),
        ("S -> a | b | c | d | e | f | g | ε", {}, "for ever"),
        ("S -> A; A -> a", {"A": "S"}, "exchanged"),
        ("S -> A; A -> a", {"S": "A"}, "exchanged"),
        ("S -> a S | a", {"S": "a"}, "exchanged"),
        ("S -> S S | a S | a", {"S": "SS"}, "exchanged"),
        ("S -> S S | a", {"S": ""}, "exchanged"),
        ("S -> a b | S S | ε", {"S": ""}, "exchanged"),
        ("S -> S S | a b | ε", {"S": ""}, "exchanged"),
        ("S -> S N | a; N -> N N | ε", {"N": ""}, "exchanged"),
        ("S -> N S | a; N -> N N | ε", {"N": ""}, "exchanged"),
        ("S -> N a N; N -> N N | ε", {"N": ""}, "exchanged"),
        ("S -> N S | S N | A N A; A -> N a N; N -> N N | ε", {"N": ""}, "exchanged"),
        (PLUS, {}, "no join"),
        ("S -> x A; A -> a A | a", {}, "no join"),
        ("S -> S S | a S b S a | ε", {"S": ""}, "no join"),
        ("S -> a a | a S", {}, "no join"),
        ("S -> A B; A -> a; B -> a", {}, "no join"),
        ("S -> x A c y B; A -> a b; B -> b c", {}, "no join"),
        ("S -> A A c; A -> a b | x B; B -> b c", {}, "no join"),
        # Of the overlaps a b c and d b c, each grammar has just one.
        ("S -> A c D B; A -> a b; D -> d b; B -> b c", {}, "no join"),
        ("S -> A D c B; A -> a b; D -> d b; B -> b c", {}, "no join"),
    ],
)
def test_a_grammar_that_is_not_nts_has_no_proof(text, images, reason):
    grammar = read(text)
    proof = certificate(grammar, **images)
    assert reason in flaw(grammar, proof)
    assert not proof.proves(grammar)
    assert CHECKER.flaw(Obligation("nts", {"grammar": grammar}, {}), proof) is not None


@pytest.mark.parametrize(
    ("join", "reason"),
    [
        ("aS S | aS SS", "start and end alike"),
        ("aS SS | aa Sa SS", "start and end alike"),
        ("aS | aS SS aS", "start and end alike"),
        ("aS S | aS SS S", "not a reduction"),
        ("aS S SS | aS SS", "not a reduction"),
        ("aS S | aS aa aS S", "not a reduction"),
        ("aa S | aa aS S", "not a reduction"),
        ("aS S | aS S", "no join"),
    ],
)
def test_a_forged_join_is_caught(join, reason):
    # S derives a S and a, but not S S.
    grammar = read(PLUS)
    assert reason in flaw(grammar, certificate(grammar, join))


def test_the_images_are_those_of_the_useful_nonterminals():
    grammar = read("S -> a S b | c; U -> c")
    assert "useful nonterminals" in flaw(grammar, certificate(grammar))
    assert certificate(useful_part(grammar)).proves(grammar)


def test_the_symbols_that_derive_a_string_of_the_given_ones():
    rules = read("A -> ε; B -> A A; C -> A c; D -> ε; E -> D B; F -> F | c d").rules
    assert deriving(rules, ()) == set(form("ABDE"))
    assert deriving(rules, "c") == set(form("ABCDEc"))


def test_the_useful_part_keeps_just_what_derives_a_word():
    useful = "S -> A B | c; A -> a; B -> C; C -> b; T -> t"
    rules = read(f"{useful}; S -> U V; U -> U a; V -> v; W -> w").rules
    assert useful_part(Grammar(form("SUT"), rules)) == Grammar(form("ST"), read(useful).rules)
