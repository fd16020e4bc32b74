from dataclasses import replace
from functools import cache, partial
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Automaton, Family, Grammar, InputError, Predicate, WordList, learn
from distlearn.catalogue import TARGETS
from distlearn.progress import silent
from distlearn_proofs import (
    Outcome,
    ReplayError,
    check_locally_testable,
    check_regular,
    check_reversible,
    check_smallest,
    check_substitutable,
)
from distlearn_proofs.checks.regular.factor_sets import check as factor_sets
from distlearn_proofs.checks.regular.smallest_automaton import (
    check as smallest,
    engines as colouring,
)
from distlearn_proofs.checks.regular.smallest_automaton.engines import PrefixTree
from distlearn_proofs.checks.regular.splicing import check as splicing_check, engines as splicing
from distlearn_proofs.checks.regular.splicing.witness import Demand
from distlearn_proofs.checks.regular.states import engines as states
from distlearn_properties.definitions.regular import reversibility_demands
from distlearn_properties.strategies import grammars
from distlearn_properties.strategies.regular import automata, labelled_samples, random_automaton

from . import brute_force

LANGUAGES = automata(max_states=4) | grammars(max_rules=5, max_body=3)
PROPERTIES = st.tuples(
    st.sampled_from(["reversible", "strict", "full", "states"]), st.integers(1, 3)
)
EVEN, ANCBN = TARGETS["even-length"].grammar, TARGETS["ancbn"].grammar


def few(share):
    return settings(max_examples=settings().max_examples // share)


def checked(language, claim, up_to, **options):
    name, n = claim
    if name == "states":
        return check_regular(language, up_to, states=n, **options)
    if name == "reversible":
        return check_reversible(language, up_to, k=n - 1, **options)
    return check_locally_testable(language, up_to, k=n, full=name == "full", **options)


def is_violated(language, claim, length):
    (name, n), words = claim, set(language.words(length))
    if name == "states":
        return brute_force.has_distinct_prefixes(words, n + 1, length)
    if name == "full":
        return not brute_force.is_testable_up_to(words, "ab", n, length)
    demands = reversibility_demands if name == "reversible" else brute_force.splices
    return any(len(word) <= length and word not in words for word in demands(words, n - 1))


@given(LANGUAGES, PROPERTIES)
def test_enumeration_agrees_with_the_definitions(language, claim):
    for length in (2, 3, 4):
        verdict = checked(language, claim, length, engine="enumerate")
        assert (verdict.outcome is Outcome.REFUTED) == is_violated(language, claim, length)


@given(automata(max_states=5), PROPERTIES)
def test_the_exact_method_finds_the_first_window_that_fails(language, claim):
    exact = checked(language, claim, 0)
    assert exact.method == "automaton"
    length = 7 if exact else exact.bound
    if length <= 10:
        window = partial(checked, language, claim, engine="enumerate")
        assert window(length - 1).outcome is not Outcome.REFUTED
        assert (window(length).outcome is Outcome.REFUTED) != bool(exact)


@few(3)
@given(language=LANGUAGES, claim=PROPERTIES)
def test_both_engines_give_the_same_witness(solver, language, claim):
    (name, n), bound = claim, 4
    if name == "states":
        engines, argument = (states.enumerate_for_prefixes, states.solve_for_prefixes), n + 1
    elif name == "full":
        engines = factor_sets.enumerate_for_same_factors, factor_sets.solve_for_same_factors
        argument = n
    else:
        engines = splicing.enumerate_for_splice, splicing.solve_for_splice
        argument = Demand(n - 1, name == "reversible")
    listed = engines[0](language, argument, bound, silent)
    assert engines[1](language, argument, solver, bound, silent) == listed


def test_the_catalogue_is_in_and_out_of_the_classes_that_it_names():
    checks = {Family.REVERSIBLE: check_reversible, Family.LOCALLY_TESTABLE: check_locally_testable}
    for target in TARGETS.values():
        for each in (*target.inside, *target.outside):
            if check := checks.get(getattr(each, "family", None)):
                expected = Outcome.PROVED if each in target.inside else Outcome.REFUTED
                assert check(target.grammar, 3, **each.arguments).outcome is expected, target.name


def test_the_classical_examples():
    short, pair = WordList(["a", "aa"]), WordList(["ab", "bb"])
    assert [bool(check_reversible(short, 4, k=k)) for k in (1, 2)] == [False, True]
    assert check_reversible(EVEN, 4, k=0)
    assert check_reversible(pair, 4, k=0)
    assert not check_substitutable(pair, 4)
    assert check_substitutable(TARGETS["a-plus"].grammar, 4)
    witness = check_reversible(TARGETS["a-plus"].grammar, 4, k=0).witness
    assert ({witness.u, witness.v}, witness.other, witness.separating) == ({(), ("a",)}, ("a",), ())
    assert check_locally_testable(TARGETS["ab-plus"].grammar, 4, k=2).outcome is Outcome.PROVED
    for k in range(1, 7):
        for full in (False, True):
            assert check_locally_testable(EVEN, 2, k=k, full=full).outcome is Outcome.REFUTED


CLAIMS = [("reversible", 2), ("strict", 2), ("full", 2), ("states", 3)]


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_planted_extra_word_is_caught(claim):
    def is_word(word, extra=()):
        return word == extra or (word == ("a", "b") * (len(word) // 2))

    sound, faulty = Predicate(is_word, "ab"), Predicate(partial(is_word, extra=tuple("abba")), "ab")
    assert checked(sound, claim, 7).outcome is Outcome.HOLDS
    if claim[0] == "reversible":
        faulty = Predicate(partial(is_word, extra=tuple("bab")), "ab")
    witness = checked(faulty, claim, 7, engine="z3").witness
    bounds = (claim[1], 7) if claim[0] == "states" else (7,)
    assert witness.refutes(faulty, *bounds)
    assert not witness.refutes(sound, *bounds)


def test_a_false_witness_is_never_a_verdict(monkeypatch):
    real = splicing_check.shortest_splice
    monkeypatch.setattr(splicing_check, "shortest_splice", lambda *a: replace(real(*a), u=()))
    with pytest.raises(ReplayError):
        check_reversible(WordList(["a", "aa"]), 4)
    everything = Automaton(0, [(0, "a", 0)], [0])
    monkeypatch.setattr(smallest, "enumerate_for_automaton", lambda *_: everything)
    with pytest.raises(ReplayError):
        check_smallest(EVEN, engine="enumerate")


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_window_that_shows_nothing_is_unknown(claim):
    assert checked(ANCBN, claim, 1, engine="enumerate").outcome is Outcome.UNKNOWN
    assert checked(ANCBN, (claim[0], 10**9), 5, engine="enumerate").outcome is Outcome.UNKNOWN


@cache
def automata_of(size):
    return set(brute_force.all_automata("ab", size))


@few(3)
@given(sample=labelled_samples(max_length=4, max_words=7), prunes=st.booleans())
def test_smallest_agrees_with_trying_every_automaton(solver, sample, prunes):
    tree, fits = PrefixTree(sample, silent), smallest.SmallerAutomaton
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(colouring, "MOST_UNPRUNED", 0 if prunes else 10**9)
        for size in (1, 2, 3):
            found = [
                colouring.enumerate_for_automaton(tree, size, silent),
                colouring.solve_for_automaton(
                    tree, tree.distinct_nodes(learn(sample, "rpni"), silent), solver, size, silent
                ),
            ]
            exists = found[0] is not None
            if size < 3:
                assert exists == any(fits(each, 9).refutes(sample) for each in automata_of(size))
            assert all(fits(a, size + 1).refutes(sample) if exists else a is None for a in found)


@few(3)
@given(automata(max_states=4))
def test_a_characteristic_sample_admits_no_smaller_automaton(target):
    assert check_smallest(target, engine="enumerate").outcome is Outcome.PROVED


def test_smallest_catches_a_sample_that_lacks_a_negative_word():
    third = Grammar.from_text("S -> a a a S | ε")
    verdict = check_smallest(third)
    assert (verdict.outcome, verdict.method) == (Outcome.PROVED, "z3")
    witness = check_smallest(third, [("", True), ("aaa", True)]).witness
    assert witness.automaton == Automaton(0, [(0, "a", 0)], [0])


def test_many_states_are_proved_by_their_prefixes_unless_a_label_is_missing():
    cycle = Automaton(0, [(n, "a", (n + 1) % 60) for n in range(60)], [0])
    verdict = check_smallest(cycle)
    assert (verdict.outcome, verdict.method) == (Outcome.PROVED, "prefixes")
    sample = [("a" * n, n % 60 == 0) for n in range(120) if n % 60 != 30]
    assert len(check_smallest(cycle, sample).witness.automaton.moves) == 30


def test_reversibility_is_decided_for_many_states():
    tangle = random_automaton(Random(0), 500)
    verdict = check_reversible(tangle, 0)
    assert (verdict.outcome, verdict.method) == (Outcome.REFUTED, "automaton")
    assert check_reversible(tangle, verdict.bound - 1, engine="enumerate").witness is None
    # Each token permutes the states, and one state accepts.
    arcs = [(n, a, (n * step + 1) % 500) for n in range(500) for a, step in (("a", 1), ("b", 7))]
    assert check_reversible(Automaton(0, arcs, [0]), 0, k=10**9).outcome is Outcome.PROVED


def test_rpni_need_not_give_a_smallest_automaton():
    sample = [("", False), ("a", False), ("bab", True)]
    verdict = check_smallest(sample=sample, engine="enumerate")
    assert len(verdict.witness.automaton.moves) < len(learn(sample, "rpni").moves)


@pytest.mark.parametrize(
    "call",
    [
        lambda: check_smallest(),
        lambda: check_smallest(ANCBN),
        lambda: check_smallest(EVEN, [("a", True)]),
        lambda: check_smallest(sample=[("a", True), ("a", False)]),
        lambda: check_regular(EVEN, 3, states=0),
        lambda: check_reversible(EVEN, 3, k=-1),
        lambda: check_locally_testable(EVEN, 3, k=0),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(InputError):
        call()
