import pickle
from dataclasses import replace

import pytest
from hypothesis import example, given, settings, strategies as st

from distlearn import Grammar, Predicate, WordList, shortlex
from distlearn.automata.conversion import automaton_of
from distlearn.catalogue import find_target
from distlearn.progress import silent
from distlearn_proofs import ReplayError, check_unique_primes
from distlearn_proofs.checks.primes import check
from distlearn_proofs.checks.primes.listed import ListedClasses, solve_for_class
from distlearn_proofs.checks.primes.witness import TwoDecompositions
from distlearn_properties.definitions.primes import (
    congruence_classes,
    prime_classes,
    prime_decompositions,
)

ENGINES = ["auto", "z3", "enumerate"]
EXAMPLE = WordList(["abcd", "apcd", "bx"])  # Clark 2013, Example 5
LANGUAGES = st.frozensets(st.text("abc", min_size=1, max_size=5).map(tuple), max_size=6)


def words(text):
    return tuple(map(tuple, text.split()))


def by_definition(language):
    classes = congruence_classes(language)
    primes, name = prime_classes(classes), {each: min(each, key=shortlex) for each in classes}
    return {
        name[each]: {tuple(map(name.get, found)) for found in prime_decompositions(each, primes)}
        for each in classes
    }


@pytest.mark.parametrize("engine", ENGINES)
def test_the_published_example_is_refuted(engine):
    verdict = check_unique_primes(EXAMPLE, 4, engine=engine)
    assert verdict.witness == TwoDecompositions(tuple("abc"), words("a bc"), words("ab c"))
    assert verdict.to_data()["witness"] == {
        "class": ["a", "b", "c"],
        "decompositions": [[["a"], ["b", "c"]], [["a", "b"], ["c"]]],
    }


@pytest.mark.parametrize("engine", ["auto", "enumerate", "z3"])
@pytest.mark.parametrize(
    ("name", "up_to", "primes"),
    [
        ("ancbn", 9, "a b c"),
        ("marked-palindromes", 7, "a b c"),
        ("equal-counts", 6, "a b ab"),
        ("propositional-logic", 7, "( ) a ¬ ⇒"),
    ],
)
def test_the_published_primes_are_shown(name, up_to, primes, engine):
    verdict = check_unique_primes(find_target(name).grammar, up_to, engine=engine)
    exact = engine == "auto"
    assert (verdict.outcome, verdict.bound) == (("proved", None) if exact else ("holds", up_to))
    assert (verdict.factorisation.primes, verdict.factorisation.exact) == (words(primes), exact)
    assert pickle.loads(pickle.dumps(verdict)) == verdict


@given(LANGUAGES)
@example(EXAMPLE.members)
@example(frozenset(words("aaab abab")))
def test_finite_languages_follow_the_definitions(language):
    expected = by_definition(language)
    listed = ListedClasses(language, None, silent).factorisation()
    assert {name: set(found) for name, found in listed.classes} == expected
    for engine in ("auto", "enumerate"):
        verdict = check_unique_primes(WordList(language), 5, engine=engine)
        unique = all(len(found) == 1 for found in expected.values())
        assert verdict.outcome == ("proved" if unique else "refuted")
        assert verdict.witness == listed.ambiguity
        assert verdict.factorisation == (listed if unique else None)


@settings(max_examples=settings().max_examples // 2)
@given(LANGUAGES, st.sampled_from([None, 5, 6]))
@example(EXAMPLE.members, None)
@example(EXAMPLE.members, 5)
def test_z3_finds_the_class_that_listing_finds(solver, language, window):
    classes = ListedClasses(language, window, silent)
    found = classes.factorisation()
    assert all(decompositions for _, decompositions in found.classes)
    assert solve_for_class(solver, classes, 5, silent) == (found.ambiguity and found.ambiguity.word)


@pytest.mark.parametrize("engine", ["z3", "enumerate"])
def test_a_class_that_only_looks_like_two_products_is_unknown(engine):
    """Two long words separate b from p in every context, which leaves no product ambiguous."""
    language = WordList([*EXAMPLE.members, "zzzzabcd"])
    assert all(len(found) == 1 for found in by_definition(language.members).values())
    verdict = check_unique_primes(language, 5, engine=engine)
    assert (verdict.outcome, verdict.bound, verdict.witness) == ("unknown", None, None)
    assert "[a b c] looks like both [a] [b c] and [a b] [c]" in verdict.reason
    assert check_unique_primes(language, 8, engine=engine).outcome == "proved"


@pytest.mark.parametrize("up_to", range(7, 13))
def test_strings_that_only_look_congruent_make_no_primes(up_to):
    """In aⁿbⁿ, aⁿ⁺¹b looks like aⁿ at the edge. The true primes are a, b and the language."""
    verdict = check_unique_primes(Grammar.from_text("S -> a S b | a b"), up_to)
    assert verdict.outcome in ("holds", "unknown")
    assert verdict.factorisation.primes == words("a b ab")


def test_a_predicate_is_never_refuted():
    predicate = Predicate(EXAMPLE.members.__contains__, EXAMPLE.alphabet)
    assert check_unique_primes(predicate, 4).outcome == "unknown"


@pytest.mark.parametrize("up_to", range(4, 11))
def test_the_edge_of_the_window_is_not_taken_for_ambiguity(up_to):
    target = Grammar.from_text("S -> a S b | c d | e f g")
    verdict = check_unique_primes(target, up_to, engine="enumerate")
    assert verdict.outcome == "holds"
    assert verdict.factorisation.primes == words("a b c d e f g cd")


def test_infinite_regular_languages_are_decided():
    proved = check_unique_primes(find_target("one-b").grammar, 0)
    assert (proved.outcome, proved.factorisation.primes) == ("proved", words("a b"))
    looped = Grammar.from_text("S -> a X c d | b x\nX -> b | p P\nP -> r | q P")
    assert check_unique_primes(looped, 2).witness.word == tuple("abc")


def test_the_replay_rejects_false_witnesses():
    minimal, true = automaton_of(EXAMPLE), check_unique_primes(EXAMPLE, 4).witness
    assert true.refutes(minimal)
    for factors in ("a bc", "a pc", "a b c", "abc", "a bcd", "x x", ""):
        assert not replace(true, second=words(factors)).refutes(minimal)


def test_faulty_engines_are_caught(monkeypatch):
    monkeypatch.setattr(check, "decompositions", lambda _, name: [(name,), (name, name)])
    monkeypatch.setattr(check, "solve_for_class", lambda *_: None)
    for engine in ("auto", "z3"):
        with pytest.raises(ReplayError):
            check_unique_primes(EXAMPLE, 4, engine=engine)


def test_giving_up_is_unknown():
    assert "at least 3" in check_unique_primes(Grammar.from_text("S -> a S b | a c b"), 2).reason
    late = check_unique_primes(find_target("dyck").grammar, 40, timeout=0.2)
    assert (late.outcome, "time limit" in late.reason) == ("unknown", True)
    assert (
        "too many substrings" in check_unique_primes(WordList(["a" * 900]), 900, engine="z3").reason
    )
