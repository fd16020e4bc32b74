from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from distlearn import Automaton, Context, Grammar, Nonterminal, Predicate, shortlex, trim
from distlearn.words.word import context_order
from distlearn_proofs import Separation, check_congruent, check_congruential
from distlearn_properties.definitions import language_up_to, strings_up_to
from distlearn_properties.strategies import grammars, words

G = Grammar.from_text
BOUND = 4
CONTEXTS = [Context(w[:i], w[i:]) for w in strings_up_to("ab", BOUND) for i in range(len(w) + 1)]


def least_separation(grammar, pairs):
    language = language_up_to(grammar, BOUND)
    found = [
        (
            (len(context.wrap(greater)), name or (), shortlex(greater), shortlex(lesser)),
            context_order(context),
            Separation(u, v, context, name),
        )
        for name, lesser, greater in pairs
        for context in CONTEXTS
        if len(context.wrap(greater)) <= BOUND
        for u, v in ((lesser, greater), (greater, lesser))
        if context.wrap(u) in language and context.wrap(v) not in language
    ]
    return min(found)[-1] if found else None


def assert_engines_give(expected, solver, check, *arguments):
    with patch("distlearn_proofs.running.procedure.Solver") as shared:
        shared.return_value.__enter__.return_value = solver
        solved = check(*arguments, BOUND, engine="z3")
    listed, auto = check(*arguments, BOUND, engine="enumerate"), check(*arguments, BOUND)
    assert solved.witness == listed.witness == expected
    assert solved.outcome == listed.outcome
    if expected:
        assert auto.witness == expected
    elif auto.witness:
        assert auto.witness.size > BOUND
    elif auto.outcome == "proved":
        assert check(*arguments, BOUND + 3, engine="enumerate").witness is None


@settings(max_examples=settings().max_examples // 2)
@given(grammar=grammars(), u=words("ab", max_length=3), v=words("ab", max_length=2))
def test_congruent_follows_its_definition(solver, grammar, u, v):
    expected = least_separation(grammar, [(None, *sorted((u, v), key=shortlex))])
    assert_engines_give(expected, solver, check_congruent, grammar, u, v)


@settings(max_examples=settings().max_examples // 2)
@given(grammar=grammars(max_rules=7))
def test_congruential_follows_its_definition(solver, grammar):
    pairs = [
        (name, *pair)
        for name in trim(grammar).nonterminals
        for own in [language_up_to(Grammar([name], grammar.rules), BOUND)]
        for pair in combinations(sorted(own, key=shortlex), 2)
    ]
    assert_engines_give(least_separation(grammar, pairs), solver, check_congruential, grammar)


@pytest.mark.parametrize(
    ("language", "u", "v", "method"),
    [
        (Automaton(0, [(0, "a", 1), (1, "a", 0)], [0]), "aa", "ε", "automaton"),
        (G("S -> S"), "a", "ε", "automaton"),
        (G("S -> a S b | c"), "acb", "aacbb", "reduction"),
        (G("S -> a S a | b S b | c"), "cc", "z", "factors"),
    ],
)
def test_congruence_is_proved(language, u, v, method):
    verdict = check_congruent(language, u, v, 1)
    assert (verdict.outcome, verdict.method) == ("proved", method)


def test_a_common_reduction_proves_nothing_without_nts():
    assert check_congruent(G("S -> a S b | a b | b"), "ab", "b", 6).outcome == "refuted"


def test_a_predicate_and_a_foreign_token():
    equal = Predicate(lambda word: word.count("a") == word.count("b"), "ab")
    assert check_congruent(equal, "ab", "ba", 6).outcome == "holds"
    for engine in ("z3", "enumerate"):
        witness = check_congruent(equal, "z", "a", 4, engine=engine).witness
        assert witness == Separation(("a",), ("z",), Context((), ("b",)))


def test_a_window_without_a_context_is_unknown():
    grammar = G("S -> a S b | c")
    assert check_congruent(grammar, "aa", "bb", 4, engine="enumerate").outcome == "unknown"
    assert check_congruent(grammar, "aa", "bb", 5).outcome == "refuted"
    assert check_congruential(grammar, 2, engine="enumerate").outcome == "unknown"


def test_congruential_is_proved_and_refuted():
    assert check_congruential(G("S -> a S b | c"), 1).method == "critical pairs"
    assert check_congruential(G("S -> a S | a"), 1).outcome == "proved"
    assert check_congruential(G("S -> a | b c\nU -> a | b"), 1).outcome == "proved"
    palindromes = G("S -> a S a | b S b | ε")
    witness = check_congruential(palindromes, 6).witness
    assert witness == Separation((), ("a", "a"), Context((), ("b", "b")), Nonterminal("S"))
    assert not replace(witness, v=("a",)).refutes(palindromes, 6)
