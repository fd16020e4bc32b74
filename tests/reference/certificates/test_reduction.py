"""A proof by a reduction system: its ties to the grammar, its JSON and its wording."""

import json
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, InputError, Nonterminal
from distlearn.cancellative import prove
from distlearn.cancellative.certifying import forms_of
from distlearn.certificates import reduction_system
from distlearn.certificates.reduction import Reduction, flaw, forms_flaw, products
from distlearn.certificates.reduction_system import ReductionSystem, steps
from distlearn.errors import LimitError
from distlearn.inclusion.proving import prove_inclusion

S, U = Nonterminal("S"), Nonterminal("U")
NESTED = Grammar.from_text("S -> a S b | c")
ANBN = Grammar.from_text("S -> a S b | a b")
EQUAL = "S -> a b | b a | a S b | b S a | S S"


def text(rules):
    return Grammar.from_text(rules.replace(";", "\n"))


@pytest.fixture(scope="module")
def proof():
    return prove(NESTED)


def test_the_explanation_is_one_rule_and_a_few_lines(proof):
    lines = proof.explain().splitlines()
    assert [line for line in lines if "→" in line] == ["  a c b → c"]
    assert len(lines) <= 12


def test_the_explanation_gives_a_longer_morphism():
    assert "b ↦ a a" in prove(text("S -> a S x | b S x x | c")).explain()


@pytest.mark.parametrize(
    ("rules", "forms", "message"),
    [
        ("S -> a S b | c", {}, "start symbol S"),
        ("S -> a S b | c | a", {S: (("c",), ("a",))}, "start symbol S"),
        ("S -> a S b | c | a c", {S: (("c",),)}, "does not reduce"),
        ("S -> a S b | c", {S: ()}, "does not reduce"),
        ("S -> a c | a S b | c", {S: (("c",),)}, "does not reduce"),
        ("S -> a S b | c | a d", {S: (("c",),)}, "has no form"),
        ("S -> a S b | c | d", {S: (("c",),)}, "has no form"),
        ("S -> a S b | c | U; U -> a", {S: (("c",),)}, "has no form"),
        ("S -> a S b | c | U; U -> a", {S: (("c",),), U: ()}, "does not reduce"),
        ("S -> a S b | c | ε", {S: (("c",), ())}, "does not reduce"),
    ],
)
def test_a_word_that_the_system_lacks_is_caught(proof, rules, forms, message):
    assert message in flaw(text(rules), replace(proof, forms=forms))


def test_every_start_symbol_is_held_to_the_axioms(proof):
    grammar = Grammar([S, U], text("S -> a S b | c; U -> a").rules)
    assert "start symbol U" in forms_flaw(grammar, proof.system, {S: (("c",),), U: (("a",),)})
    assert forms_flaw(NESTED, proof.system, {S: (("c",),)}) is None


def test_a_product_takes_every_choice(proof):
    found = products(proof.system, [[("a", "c"), ()], [("b",), ("a",)]], steps())
    assert found == set(map(tuple, ["c", "aca", "b", "a"]))


def test_a_word_that_the_grammar_lacks_is_caught(proof):
    fewer = text("S -> a S b | a c b")
    assert flaw(fewer, replace(proof, forms=forms_of(fewer, proof.system))) is not None


def test_a_system_that_does_not_cancel_is_caught():
    typed = prove(ANBN, 1, 1)
    assert "does not cancel" in flaw(ANBN, replace(typed, system=replace(typed.system, k=0, l=0)))


def test_a_proof_serves_for_larger_k_and_l_only():
    typed = prove(ANBN, 1, 1)
    assert [flaw(ANBN, typed, k, l) is None for k, l in [(1, 1), (2, 1), (0, 1), (1, 0)]] == [
        *(True, True, False, False)
    ]


def test_useless_rules_do_no_harm():
    grammar = text("S -> a S b | c | U V; U -> U d; V -> e | V V V; W -> a W | b")
    assert flaw(grammar, prove(grammar)) is None


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("S -> a S b | c", None),
        (f"{EQUAL} | ε", None),
        (EQUAL, "only one of ε and"),
        ("S -> T | ε; T -> a T b | c", "does not vanish"),
        ("S -> x T; T -> T T | a | ε", "does not vanish beside x"),
        ("S -> T x; T -> T T | a | ε", "does not vanish beside x"),
    ],
)
def test_the_empty_substring_needs_more(rules, message):
    grammar = text(rules)
    found = flaw(grammar, prove(grammar), empty=True)
    assert found is None if message is None else message in found


def test_the_empty_substring_matters_only_if_it_is_claimed():
    plus = text("S -> a S | a")
    proof = prove(plus)
    assert flaw(plus, proof, empty=True) == "only one of ε and a is a word"
    assert flaw(plus, proof) is None
    assert flaw(plus, proof, 1, 0, empty=True) is None


@pytest.mark.parametrize(
    ("rules", "bodies", "axiom", "message"),
    [
        (
            "S -> S a | x",
            "xa>x aa>a",
            "x",
            "a shares a context with ε, but does not vanish beside x",
        ),
        (
            "S -> a S | x",
            "ax>x aa>a",
            "x",
            "a shares a context with ε, but does not vanish beside x",
        ),
        ("S -> x | ε", "", "x", "x shares a context with ε, but does not vanish beside x"),
    ],
)
def test_what_shares_a_context_with_the_empty_string_vanishes(proof, rules, bodies, axiom, message):
    grammar = text(rules)
    heads = {tuple(rule[:-2]): rule[-1] for rule in bodies.split()}
    system = ReductionSystem(heads, ((axiom,),), {x: (x,) for x in grammar.alphabet[::-1]})
    forged = Reduction(system, forms_of(grammar, system), proof.inclusion)
    assert flaw(grammar, forged, empty=True) == message


def test_too_much_work_is_a_limit_and_no_flaw(proof, monkeypatch):
    monkeypatch.setattr(reduction_system, "MAX_STEPS", 3)
    with pytest.raises(LimitError, match="too large"):
        flaw(NESTED, proof)


@pytest.mark.parametrize(("grammar", "k"), [(NESTED, 0), (ANBN, 1), (text("S -> a U; U -> b"), 0)])
def test_json_keeps_it_whole(grammar, k):
    found = prove(grammar, k, k)
    assert Reduction.from_data(json.loads(json.dumps(found.to_data()))) == found


@pytest.mark.parametrize("change", [{"k": -1}, {"kind": "other"}, {"rules": 3}, {"inclusion": 0}])
def test_data_of_another_shape_is_refused(proof, change):
    with pytest.raises(InputError):
        Reduction.from_data(proof.to_data() | change)


FALSE = [
    text(rules)
    for rules in (
        "S -> a S b | a b",
        "S -> a S b | a c b",
        "S -> a S b | c | a",
        "S -> a S b | c | S S",
        "S -> a S b | a S | c",
    )
]
SYMBOLS = st.sampled_from("abcA")
FORMS = st.lists(SYMBOLS, max_size=3).map(tuple)
DAMAGE = st.fixed_dictionaries(
    {},
    optional={
        "rules": st.dictionaries(FORMS, SYMBOLS, max_size=3),
        "axioms": st.lists(FORMS, max_size=2).map(tuple),
        "morphism": st.fixed_dictionaries(dict.fromkeys("abc", FORMS)),
        "k": st.integers(-1, 1),
        "l": st.integers(-1, 1),
        "types": st.dictionaries(SYMBOLS, FORMS),
    },
)
HONEST = st.sampled_from([(NESTED, 0), (ANBN, 1), (FALSE[1], 1)]).map(
    cache(lambda each: prove(each[0], each[1], each[1]))
)


@settings(max_examples=max(50, settings().max_examples // 6))
@given(st.sampled_from(FALSE), HONEST, DAMAGE, st.lists(FORMS, max_size=2), st.booleans())
def test_no_damaged_certificate_proves_a_false_claim(grammar, honest, damage, forms, is_mended):
    system = replace(honest.system, **damage)
    damaged = Reduction(system, {S: (*system.axioms, *forms)}, honest.inclusion)
    if is_mended and all(system.morphism.values()):
        # A forger would prove the inclusion afresh, so that only the other conditions stand.
        inclusion = prove_inclusion(system.grammar(), grammar, max_steps=500)
        damaged = replace(damaged, inclusion=inclusion or honest.inclusion)
    assert flaw(grammar, damaged) is not None
