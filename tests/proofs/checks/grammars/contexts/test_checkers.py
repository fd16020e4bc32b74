"""Each condition of each checker catches a planted fault."""

import json
from dataclasses import replace
from functools import cache

import pytest

from distlearn import Automaton, Context, Grammar, Nonterminal, WordList, automaton_of
from distlearn.inclusion.proving import prove_inclusion
from distlearn.progress import silent
from distlearn.work import Budget
from distlearn_proofs import (
    check_congruent,
    check_congruential,
    check_context_deterministic,
    check_finite_context,
    check_finite_kernel,
    verify,
)
from distlearn_proofs.certificates.contexts import containment, determinism
from distlearn_proofs.certificates.contexts.congruence import (
    Congruence,
    congruent_flaw,
    congruential_flaw,
)
from distlearn_proofs.certificates.contexts.constructions import Part, only, words_of
from distlearn_proofs.certificates.contexts.containment import ByAcceptor
from distlearn_proofs.certificates.contexts.covering import (
    Covering,
    Leaf,
    Restriction,
    Unfolding,
    Weighing,
)
from distlearn_proofs.certificates.contexts.description import (
    Descriptions,
    Unclosed,
    context_flaw,
    kernel_flaw,
)
from distlearn_proofs.certificates.contexts.grounds import ByAutomaton, ByInclusions
from distlearn_proofs.certificates.regular.acceptor import Acceptor

S, A, B = map(Nonterminal, "SAB")


@cache
def grammar(text):
    return Grammar.from_text(text.replace(";", "\n"))


ANCBN, EQUAL = grammar("S -> a S b | c"), grammar("S -> a b | b a | a S b | b S a | S S")
TWINS = grammar("S -> a S | a S b | c | d")
UNION = grammar("S -> A | B; A -> a A b | a b; B -> a B b b | a b b")
SYNONYMS = grammar("S -> A c | b c | x S y; A -> a")
PARENTHESES = grammar("S -> a S S b | c")


@cache
def proof(check, *operands, **options):
    verdict = check(*operands, 6, **options)
    assert verdict.outcome == "proved"
    assert verify(verdict)
    assert verdict.certificate.explain()
    return verdict.certificate


def covering_flaw(texts, *steps):
    """A leaf's proof is its flaw."""
    goal = tuple(Part.of(grammar(text)) for text in texts)
    return Covering(steps).flaw(goal, lambda _, flaw: flaw, Budget(10**5))


ONE, TWO, BOTH = "S -> a S b | a b", "S -> a S b b | a b b", "S -> a S b | a b | a b b"
EXCESS = {"a": -1, "b": 1}


@pytest.mark.parametrize(
    ("texts", "steps", "reason"),
    [
        ([ONE, TWO], [Weighing(1, 0, EXCESS)], None),
        ([ONE, TWO], [Weighing(0, 1, EXCESS)], "does not apply"),
        ([ONE, BOTH], [Weighing(1, 0, EXCESS)], "does not apply"),
        ([BOTH, TWO], [Weighing(1, 0, EXCESS)], "does not apply"),
        ([ONE, "S -> a S | b b b"], [Weighing(1, 0, EXCESS)], "does not apply"),
        (["S -> b S | a", "S -> b"], [Weighing(1, 0, EXCESS)], "does not apply"),
        ([ONE, TWO], [Weighing(1, 2, EXCESS)], "does not apply"),
        ([ONE, TWO], [Weighing(1, -2, EXCESS)], "does not apply"),
        ([ONE, TWO], [Weighing(-1, 0, EXCESS)], "no language"),
        ([ONE, "S -> a S"], [], None),
        (["S -> a S", ONE], [], None),
        ([ONE], [], "left open"),
        ([], [], "left open"),
        ([ONE], [Leaf(0, None)], None),
        ([ONE], [Leaf(0, "wrong")], "wrong"),
        ([ONE], [Leaf(1, None)], "no language"),
        ([ONE], [Leaf(0, None)] * 2, "no language"),
        ([ONE], [Unfolding(0, 0), *[Leaf(0, None)] * 2], None),
        ([ONE], [Unfolding(0, 0), Leaf(0, None)], "left open"),
        ([ONE], [Unfolding(0, 0), Unfolding(0, 0), Leaf(0, None)], "does not apply"),
        ([ONE], [Unfolding(0, 1)], "does not apply"),
        ([ONE], [Unfolding(0, -1), *[Leaf(0, None)] * 2], "does not apply"),
        ([ONE, "S -> b"], [Restriction(1, only(("b",)), False)], None),
        ([ONE, "S -> b | a b"], [Restriction(1, only(("b",)), False)], "does not apply"),
        ([ONE, "S -> a b"], [Restriction(1, only(("a", "b")), False)], "left open"),
        (["S -> b"], [Restriction(0, only(("b",)), False)], "left open"),
        (["S -> b"], [Restriction(0, only(("b",)), False), Leaf(0, None)], "no language"),
        (["S -> b"], [Restriction(0, only(("b",)), True), Leaf(0, None)], None),
    ],
)
def test_the_steps_of_a_proof_by_cases(texts, steps, reason):
    found = covering_flaw(texts, *steps)
    assert found is None if reason is None else reason in found


def test_inclusion_in_a_regular_language():
    even, odd = grammar("S -> a a S | ε"), grammar("S -> a a S | a")
    nested, found = grammar("S -> a S a | ε"), ByAcceptor(Acceptor(automaton_of(even)))
    assert containment.read(found.to_data()) == found
    assert containment.flaw(nested, even, found, silent) is None
    assert containment.flaw(nested, odd, found, silent)
    assert containment.flaw(odd, even, found, silent)


def about(certificate, *pairs):
    return replace(certificate, pairs=tuple((tuple(u), tuple(v)) for u, v in pairs))


@pytest.mark.parametrize(
    ("language", "u", "v", "apart", "other"),
    [
        (grammar("S -> a a S | ε"), "aa", "", "a", grammar("S -> a a S | a a")),
        (ANCBN, "acb", "c", "ac", grammar("S -> a S b | c | a c b b")),
        (EQUAL, "ab", "ba", "aa", grammar("S -> a b | b a | a S b | S S")),
        (grammar(f"{EQUAL} | ε"), "ab", "", "a", EQUAL),
        (TWINS, "c", "d", "ac", grammar("S -> a S | a S b | c | d | c b b")),
    ],
)
def test_each_ground_of_congruence(language, u, v, apart, other):
    found = proof(check_congruent, language, u or "ε", v or "ε")
    u, v, apart = map(tuple, (u, v, apart))
    assert congruent_flaw(language, v, u, found) is None
    assert congruent_flaw(other, u, v, found)
    assert "does not compare" in congruent_flaw(language, u, apart, found)
    for word in (u, v):
        assert congruent_flaw(language, word, apart, about(found, (word, apart)))
    assert congruent_flaw(WordList([u, (*v, "z")]), u, v, found)


def test_a_word_is_like_the_empty_one_only_on_both_sides():
    for text in ("S -> a S | b S | c", "S -> S a | S b | c"):
        language = grammar(f"{text} | x S y")
        found = proof(check_congruent, grammar(f"{EQUAL} | ε"), "ab", "ba")
        assert congruent_flaw(language, ("a",), (), about(found, ("a", "")))
    assert check_congruent(EQUAL, "ab", "ε", 4).outcome == "refuted"


def test_both_inclusions_are_needed():
    found = proof(check_congruent, TWINS, "c", "d")
    forth, back = found.grounds.proofs
    for proofs in [(), (forth,), (forth, forth), (back, forth)]:
        damaged = replace(found, grounds=ByInclusions(proofs))
        assert "other words" in congruent_flaw(TWINS, ("c",), ("d",), damaged)
    for text in ("c z", "d z"):
        assert congruent_flaw(grammar(f"{TWINS} | {text}"), ("c",), ("d",), found)


def test_each_rule_must_keep_to_the_class_of_its_head():
    language = grammar("S -> a A; A -> b | b b")
    alike = Congruence((), ByAutomaton(automaton_of(language)), {S: tuple("ab"), A: ("b",)})
    assert "does not compare" in congruential_flaw(language, alike)
    assert "not shown to be congruent" in congruential_flaw(language, about(alike, ("b", "bb")))
    alone = replace(alike, words={S: tuple("ab")})
    assert "nothing is shown of A" in congruential_flaw(language, alone)
    kernel = check_finite_kernel(language, 3, k=2).certificate
    assert "has no word" in kernel_flaw(language, 2, False, replace(kernel, classes=alone))
    assert congruential_flaw(ANCBN, proof(check_congruential, ANCBN)) is None


def test_context_determinism():
    found = proof(check_context_deterministic, PARENTHESES)
    assert found.siblings.words == {S: ("c",)}
    for cuts in (found.cuts[:1], found.cuts * 2):
        assert "each occurrence" in determinism.flaw(PARENTHESES, replace(found, cuts=cuts))
    assert "misses" in determinism.flaw(PARENTHESES, replace(found, siblings=Congruence()))
    unproved = replace(found.siblings, pairs=())
    assert "does not compare" in determinism.flaw(PARENTHESES, replace(found, siblings=unproved))

    positive, nothing = grammar("S -> a S b | a c b"), Automaton(0, [], [])
    [cut] = proof(check_context_deterministic, ANCBN).cuts
    assert "symbol 2" in determinism.flaw(positive, determinism.Determinism((cut,), Congruence()))
    empty = prove_inclusion(Grammar([], []), positive)
    for side in ("left", "right"):
        forged = determinism.Determinism(
            (cut._replace(proof=empty, **{side: nothing}),), Congruence()
        )
        assert "misses" in determinism.flaw(positive, forged)


def test_each_start_symbol_must_derive_the_whole_language():
    two = Grammar([A, B], grammar("A -> a; B -> b").rules)
    assert "each occurrence" in determinism.flaw(two, determinism.Determinism((), Congruence()))
    same = Grammar([A, B], grammar("A -> a; B -> a").rules)
    assert "start symbol" in determinism.flaw(two, proof(check_context_deterministic, same))


def with_set(found, own, **changes):
    return replace(found, contexts={**found.contexts, own: replace(found.contexts[own], **changes)})


def test_sets_of_contexts():
    found = proof(check_finite_context, UNION, k=2)
    assert "no set of 1 to 1" in context_flaw(UNION, 1, True, found)
    assert "no set" in context_flaw(UNION, 2, True, Descriptions())
    assert "no set" in context_flaw(UNION, 2, True, with_set(found, A, contexts=(), accepting=()))
    assert "needs a proof" in context_flaw(UNION, 2, True, with_set(found, A, accepting=(None,)))
    hole = Context((), ())
    assert context_flaw(UNION, 2, True, with_set(found, A, contexts=(hole, hole)))

    # This context accepts nothing, so only the first half of the proof can fail.
    nowhere = {"contexts": (Context(("b",), ()),), "covering": Covering(())}
    some = prove_inclusion(words_of(UNION, A), UNION)
    assert "not derived" in context_flaw(
        UNION, 2, True, with_set(found, A, accepting=(None,), **nowhere)
    )
    assert context_flaw(UNION, 2, True, with_set(found, A, accepting=(some,), **nowhere))


def test_a_weak_set_of_contexts():
    found = proof(check_finite_context, SYNONYMS, strong=False)
    assert "only of the weak" in context_flaw(SYNONYMS, 1, True, found)
    [leaf] = found.contexts[A].covering.steps
    stranger = Leaf(0, replace(leaf.proof, words=(("z",),), covering=Covering(())))
    forged = with_set(found, A, covering=Covering((stranger,)))
    assert "does not derive z" in context_flaw(SYNONYMS, 1, False, forged)
    assert context_flaw(grammar("S -> A c | b c | x S y | A d; A -> a"), 1, False, found)


def with_kernel(found, own, **changes):
    return replace(found, kernels={**found.kernels, own: replace(found.kernels[own], **changes)})


def test_kernels():
    found = proof(check_finite_kernel, UNION, k=2)
    assert "no set of 1 to 1" in kernel_flaw(UNION, 1, False, found)
    assert "no set" in kernel_flaw(UNION, 2, False, Descriptions())
    assert "needs a proof" in kernel_flaw(UNION, 2, False, with_kernel(found, A, inside=()))
    covers = found.kernels[A].covers
    half = with_kernel(found, A, covers=replace(covers, words=covers.words[:1] * 2))
    assert kernel_flaw(UNION, 2, False, half)

    # A string without a context passes the second half of the proof.
    nowhere = replace(covers, words=(("z",),), covering=Covering(()))
    for inside, reason in [
        (None, "does not derive z"),
        (nowhere, "does not derive z"),
        (covers, ""),
    ]:
        forged = with_kernel(found, A, covers=nowhere, inside=(inside,))
        assert reason in kernel_flaw(UNION, 2, False, forged)


def test_a_strong_kernel_needs_closed_words():
    weak = proof(check_finite_kernel, SYNONYMS)
    assert "closed" in kernel_flaw(SYNONYMS, 1, True, weak)
    contexts = proof(check_finite_context, SYNONYMS, strong=False).contexts
    assert "only of the weak" in kernel_flaw(SYNONYMS, 1, True, replace(weak, contexts=contexts))
    assert kernel_flaw(ANCBN, 1, True, proof(check_finite_kernel, ANCBN, strong=True)) is None


@pytest.mark.parametrize("language", [SYNONYMS, grammar("S -> A c | b c | b d | x S y; A -> a")])
def test_a_stray_string(language):
    verdict = check_finite_context(language, 5)
    assert verify(verdict)
    found = Unclosed.from_data(verdict.witness.to_data())
    assert (found.nonterminal, found.string, found.flaw(language)) == (A, ("b",), None)
    assert "derives a" in found._replace(string=("a",)).flaw(language)
    assert "no word" in found._replace(nonterminal=B).flaw(language)
    assert found._replace(string=("c",)).flaw(language)
    assert found._replace(nonterminal=S).flaw(language)
    assert found.flaw(grammar("S -> A c | b c | x S y | A d; A -> a"))
    data = json.loads(verdict.to_json())
    data["claim"]["options"]["strong"] = False
    assert "only the strong" in verify(json.dumps(data)).reason
