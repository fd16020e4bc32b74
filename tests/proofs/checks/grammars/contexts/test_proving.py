"""What is proved or refuted at every length, and that no damage makes a false claim verify."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, InputError, trim
from distlearn_proofs import (
    check_congruent,
    check_congruential,
    check_context_deterministic,
    check_finite_context,
    check_finite_kernel,
    verify,
)
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.strategies import grammars

from ..brute_force import contexts_up_to, derived_up_to, describes, intrusions, is_kernel

ARITHMETIC = "E -> E + T | T; T -> T * F | F; F -> ( E ) | x"
UNION = "S -> A | B; A -> a A b | a b; B -> a B b b | a b b"
EQUAL = "S -> a b | b a | a S b | b S a | S S"


def grammar(text):
    return Grammar.from_text(text.replace(";", "\n"))


def congruent(u, v):
    return lambda language, up_to, **options: check_congruent(language, u, v, up_to, **options)


@pytest.mark.parametrize(
    ("check", "text"),
    [
        (check_congruential, ARITHMETIC),
        (check_congruential, "S -> a S b S | ε"),
        (check_congruential, EQUAL),
        (congruent("baab", "deed"), "S -> B b | D d; B -> c B a | c b a; D -> c D e | c d e"),
        (check_context_deterministic, "S -> ε | a T; T -> S b"),
        (check_context_deterministic, "S -> a S a | b S b | a | b | ε"),
        (check_finite_context, "S -> a S b | a A | b B; A -> a A | ε; B -> b B | ε"),
        (
            check_finite_context,
            "S -> P C | A Q; P -> a P b | ε; Q -> b Q c | ε; A -> a A | ε; C -> c C | ε",
        ),
        (partial(check_finite_kernel, strong=True), "S -> S S | a S b | ε"),
    ],
)
def test_what_the_literature_says_is_proved(check, text):
    verdict = check(grammar(text), 5)
    assert (verdict.outcome, verdict.trusts) == ("proved", None)
    assert verify(verdict)


FAR = " ".join("d" * 20)


@pytest.mark.parametrize(
    ("check", "text"),
    [
        (congruent("c", "acb"), f"S -> T | c {FAR}; T -> a T b | c"),
        (check_congruential, f"S -> a S b | c | e c {FAR}"),
        (check_context_deterministic, f"S -> a S b | c | a {FAR} b"),
    ],
)
def test_a_witness_from_beyond_the_window(check, text):
    assert check(grammar(text), 9, engine="enumerate").outcome != "refuted"
    verdict = check(grammar(text), 9)
    assert (verdict.outcome, verdict.bound > 20) == ("refuted", True)
    assert "may not be the shortest" in verdict.reason
    assert verify(verdict)
    least = check(grammar(text), verdict.bound)
    assert least == check(grammar(text), verdict.bound, engine="enumerate")


def test_a_set_whose_error_is_past_its_reach_is_given_up():
    language = grammar("S -> c a S b | S d S | d c")
    assert language.accepts(["dc" + each + "adcb" for each in ("dc", "cadcb")]) == [True, False]
    near, far = (check_finite_kernel(language, 8, engine=each) for each in ("enumerate", "auto"))
    assert (near.outcome, near.descriptions[0].members) == ("holds", (("d", "c"),))
    assert (far.outcome, far.descriptions[0].members) == ("proved", (tuple("cadcb"),))


@pytest.mark.deep
@settings(max_examples=100)
@given(grammars(max_rules=6, max_body=3).map(trim), st.integers(1, 2))
def test_a_proof_agrees_with_the_definitions(language, k):
    words = set(language.words(9))
    if check_context_deterministic(language, 1).outcome == "proved":
        assert not any(intrusions(language, 6))
    for check in (check_finite_context, check_finite_kernel):
        verdict = check(language, 3, k=k, timeout=2)
        assert not verdict.certificate or verify(verdict)
        for each in verdict.descriptions if verdict.certificate else ():
            own = derived_up_to(language, each.nonterminal, 6)
            if check is check_finite_context:
                assert describes(language, own, each.members, strings_up_to("ab", 6))
            else:
                assert is_kernel(words, own, each.members, contexts_up_to("ab", 5), 9)


PAIRS = [
    (congruent("c", "d"), "S -> a S | a S b | c | d", "S -> a S | a S b | c | d | c b b"),
    (congruent("ab", "ba"), EQUAL, "S -> a b | b a | a S b | S S"),
    (check_congruential, "S -> a S b | c", "S -> a S b | c | a c b b"),
    (check_congruential, "S -> a a S | ε", "S -> a a S | ε | b"),
    (check_context_deterministic, "S -> a S S b | c", "S -> a S S | c"),
    (check_context_deterministic, "S -> a S b | c", "S -> a S b | a c b"),
    (partial(check_finite_context, k=2), UNION, "S -> A | B; A -> a A b | a b; B -> a B b | a c b"),
    (check_finite_kernel, "S -> A | c; A -> a | b", "S -> A c | a d | b e; A -> a | b"),
]
"""A check, a grammar that passes it, and a similar one that does not."""


@cache
def forgery(number):
    check, true, false = PAIRS[number]
    proof, refutation = (check(grammar(text), 6) for text in (true, false))
    assert (proof.outcome, refutation.outcome) == ("proved", "refuted")
    return json.dumps(proof.to_data() | {"claim": refutation.to_data()["claim"]})


@settings(max_examples=settings().max_examples // 2)
@given(st.integers(0, len(PAIRS) - 1), st.randoms(use_true_random=True))
def test_no_damage_proves_a_false_claim(number, random):
    data = json.loads(forgery(number))
    for _ in range(random.randint(0, 4)):
        places = [(data, "certificate")]
        for holder, key in places:
            if isinstance(value := holder[key], dict | list):
                places += [
                    (value, k) for k in (value if isinstance(value, dict) else range(len(value)))
                ]
        holder, key = random.choice(places[1:])
        alike = [h[k] for h, k in places[1:] if type(h[k]) is type(holder[key])]
        if random.random() < 0.3:
            del holder[key]
        else:
            holder[key] = deepcopy(random.choice([*alike, None, -1, [], "b"]))
    with suppress(InputError):
        assert not verify(json.dumps(data))
