"""Substitutability of self-embedding grammars, at every length."""

from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Context, Family, Grammar, LanguageClass
from distlearn.cancellative import Counterexample, decide
from distlearn.catalogue import TARGETS
from distlearn.progress import silent
from distlearn_proofs import Outcome, Scope, Variant, Violation, check_substitutable, verify
from distlearn_proofs.checks.substitutability import context_free
from distlearn_proofs.checks.substitutability.sampled import sampled_violation
from distlearn_proofs.verdicts.verdict import ReplayError
from distlearn_properties.definitions.grammars import language_up_to
from distlearn_properties.strategies import grammars


def text(rules):
    return Grammar.from_text(rules.replace(";", "\n"))


def around(count, middle):
    return " ".join("a" * count + middle + "b" * count)


TWO_BLOCKS = "S -> A B; A -> a A b | a b; B -> c B d | c d"
LONG_PERIODS = f"S -> X | Y; X -> {around(11, 'X')} | c; Y -> {around(13, 'Y')} | d"
LONG_HOLE = (
    f"S -> {' | '.join(around(n, 'c') for n in range(20))} | {around(21, 'T')}; T -> a T b | c"
)
CONTEXT_FREE = [name for name, target in TARGETS.items() if target.is_context_free]


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("E -> '(' E '+' E ')' | '(' E '*' E ')' | 'x' | 'y'", {}),
        ("S -> a a S b b b | c", {}),
        ("S -> a S x | b S x x | c", {}),
        ("S -> S S | a S a S b | a S b S a | b S a S a | ε", {}),
        ("S -> B f | D g; B -> c B a | b; D -> c D e | d", {}),
        ("S -> B f | D g; B -> 1 B a | b; D -> 1 D e | d", {}),
        ("S -> x T y; T -> a T z | b T z z | c", {}),
        ("S -> S a S | S c | b", {}),
        ("S -> 'if' S 'fi' | 'A' | 'skip'", {}),
        (TWO_BLOCKS, {"k": 1, "l": 1}),
        (TWO_BLOCKS, {"k": 3, "l": 2}),
        ("S -> a S b | ε", {"k": 1, "l": 1}),
        ("S -> a S b | a c b", {"k": 1}),
        ("S -> a S b | a c b", {"l": 1}),
        ("S -> a S b | c", {"k": 40}),
        ("S -> a S b | c", {"empty": True}),
    ],
)
def test_a_true_claim_is_proved_and_verifies(rules, options):
    verdict = check_substitutable(text(rules), 6, **options)
    assert (verdict.outcome, verdict.method) == (Outcome.PROVED, "reduction system")
    assert verify(verdict.to_json()).stands


@pytest.mark.parametrize(
    ("true", "false"), [('"k": 1', '"k": 0'), ('"scope": "global"', '"scope": "local"')]
)
def test_a_proof_does_not_verify_a_stronger_claim(true, false):
    saved = check_substitutable(text(TWO_BLOCKS), k=1, l=1).to_json()
    certificate, _, claim = saved.partition('"claim"')
    assert true in claim
    assert not verify(certificate + '"claim"' + claim.replace(true, false)).stands


@pytest.mark.parametrize(
    ("rules", "options", "least"),
    [
        (LONG_PERIODS, {}, 23),
        (LONG_HOLE, {}, 41),
        (LONG_HOLE, {"k": 1, "l": 1}, 41),
        ("S -> d d b | a A; A -> a b A c | S S c", {}, 12),
        ("S -> a S b S | ε", {"k": 4, "l": 4}, 9),
        ("S -> a S b | c", {"scope": "local", "k": 6, "l": 6}, 9),
        ("S -> a S b | c", {"scope": "local", "k": 4, "l": 4, "padded": False}, 9),
        ("S -> a S b | c", {"scope": "local-context", "k": 4, "l": 4}, 9),
        (f"S -> ε | T; T -> a T b | {around(5, 'c')}", {"empty": True}, 11),
    ],
)
def test_a_witness_beyond_the_window_says_so_and_verifies(rules, options, least):
    verdict = check_substitutable(text(rules), 8, **options)
    assert verdict.outcome is Outcome.REFUTED
    assert verdict.bound == verdict.witness.length >= least
    assert "may not be the shortest" in verdict.reason
    assert verify(verdict.to_json()).stands


@pytest.mark.parametrize("rules", [TWO_BLOCKS, "E -> E p T | T; T -> T m F | F; F -> l E r | x"])
def test_a_witness_in_the_window_is_still_the_least(rules):
    found = check_substitutable(text(rules), 9)
    listed = check_substitutable(text(rules), 9, engine="enumerate")
    assert (found.witness, found.bound, found.reason) == (listed.witness, 9, None)


def test_the_other_engines_keep_to_the_window():
    assert check_substitutable(text("S -> a S b | c"), 7, engine="enumerate").outcome == "holds"


def test_a_false_witness_of_the_search_is_caught(monkeypatch):
    planted = Violation(("c",), tuple("acb"), Context((), ()), Context(("a",), ("b",)))
    monkeypatch.setattr(context_free, "decide_context_free", lambda *_: ("completion", planted))
    with pytest.raises(ReplayError):
        check_substitutable(text("S -> a S b | c"), 5)


@pytest.mark.parametrize("last", ["a", "a | ε"])
def test_words_too_long_to_write_still_get_a_verdict(last):
    doubling = ";".join(f"N{n} -> N{n + 1} N{n + 1}" for n in range(40)) + f"; N40 -> {last}"
    outcome = check_substitutable(text(doubling), 6).outcome
    assert outcome is (Outcome.UNKNOWN if last == "a" else Outcome.HOLDS)


@pytest.mark.parametrize("name", CONTEXT_FREE)
def test_every_context_free_language_of_the_catalogue_is_decided(name):
    verdict = check_substitutable(TARGETS[name].grammar, 1)
    assert verdict.outcome in (Outcome.PROVED, Outcome.REFUTED)
    assert TARGETS[name].is_in(LanguageClass(Family.SUBSTITUTABLE)) in (bool(verdict), None)


def has_violation(words, length, k, l):
    cuts = [
        (word[:i], word[i:j], word[j:])
        for word in words
        for i, j in product(range(len(word) + 1), repeat=2)
        if j - i >= max(1, k + l)
    ]
    keys, contexts = {}, {}
    for left, u, right in cuts:
        keys.setdefault((left, right, u[:k], u[len(u) - l :]), set()).add(u)
        contexts.setdefault(u, set()).add((left, right))
    pairs = {pair for parts in keys.values() for pair in product(parts, repeat=2)}
    demanded = (left + v + right for u, v in pairs for left, right in contexts[u])
    return any(len(word) <= length and word not in words for word in demanded)


@settings(max_examples=max(30, settings().max_examples // 20))
@given(grammars("abc"), st.sampled_from([(0, 0), (0, 0), (1, 0), (0, 1), (1, 1)]))
def test_the_search_agrees_with_the_definition(grammar, widths):
    found = decide(grammar, *widths)
    if isinstance(found, Counterexample):
        witness = Violation(*found)
        assert witness.refutes(grammar, witness.length, Variant(Scope.GLOBAL, *widths))
    elif found is not None:
        words = set(language_up_to(grammar, 4))
        assert not has_violation(words, 4, *widths)
        assert words - {()} == set(found.system.grammar().words(4))


@settings(max_examples=max(15, settings().max_examples // 30))
@given(grammars("ab"), st.builds(Variant, st.sampled_from(Scope), *[st.integers(0, 1)] * 2))
def test_a_violation_from_the_sample_replays(grammar, variant):
    witness = sampled_violation(grammar, variant, silent)
    assert witness is None or witness.refutes(grammar, witness.length, variant)
