"""Both engines against the definition, with the order of witnesses stated once more."""

from itertools import starmap

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, WordList, shortlex
from distlearn.progress import silent
from distlearn.words.word import context_order
from distlearn_proofs import Outcome, Violation, check_substitutable
from distlearn_proofs.checks.substitutability.enumerative import enumerate_for_violation
from distlearn_proofs.checks.substitutability.symbolic import solve_for_violation
from distlearn_properties.definitions.grammars import language_up_to, strings_up_to
from distlearn_properties.definitions.substitutability import violations
from distlearn_properties.strategies import grammars, samples, substitutable_targets


def least_violation(words, bound):
    window = {word for word in words if len(word) <= bound}
    return min(starmap(Violation, violations(window, bound)), key=rank, default=None)


def rank(violation):
    return (
        max(map(len, violation.words)),
        sorted(map(shortlex, (violation.u, violation.v)), reverse=True),
        context_order(violation.shared),
        context_order(violation.separating),
    )


def shortest_violation(words, up_to):
    return next(filter(None, (least_violation(words, n) for n in range(up_to + 1))), None)


def assert_engines_agree(solver, language, words, up_to):
    expected = shortest_violation(words, up_to)
    assert check_substitutable(language, up_to, engine="enumerate").witness == expected
    bound = up_to if expected is None else rank(expected)[0]
    assert solve_for_violation(solver, language, bound, silent) == expected


@settings(max_examples=settings().max_examples // 2)
@given(grammars())
def test_engines_find_the_least_violation_of_a_grammar(solver, grammar):
    assert_engines_agree(solver, grammar, language_up_to(grammar, 5), 5)


@settings(max_examples=settings().max_examples // 4)
@given(samples())
def test_engines_find_the_least_violation_of_a_word_list(solver, sample):
    language = WordList(sample)
    assert_engines_agree(solver, language, language.members, 6)


@given(substitutable_targets(), st.data())
def test_enumeration_notices_one_word_more_or_less(target, data):
    words = sorted(language_up_to(target, 6))
    changed = data.draw(st.sampled_from([*words, *strings_up_to(target.alphabet[:3], 3)]))
    language = WordList(set(words) ^ {changed})
    verdict = check_substitutable(language, 6, engine="enumerate")
    assert verdict.witness == shortest_violation(language.members, 6)


@pytest.mark.parametrize("text", ["S -> S S | a S b | b S a | a b | b a", "S -> a S a | b S b | c"])
def test_enumeration_notices_every_missing_word(text):
    words = language_up_to(Grammar.from_text(text), 6)
    assert enumerate_for_violation(WordList(words), 6, silent) is None
    for missing in words:
        rest = words - {missing}
        assert check_substitutable(
            WordList(rest), 6, engine="enumerate"
        ).witness == shortest_violation(rest, 6)


@given(samples())
def test_a_finite_language_is_decided_at_every_length(sample):
    language = WordList(sample)
    expected = shortest_violation(language.members, 2 * max(map(len, sample)) + 1)
    verdict = check_substitutable(language, 10**9)
    assert verdict.witness == expected
    assert verdict.outcome is (Outcome.REFUTED if expected else Outcome.PROVED)
