"""What all checks have in common: vacuous windows, exact refutations and obstacles."""

from contextlib import suppress

import pytest

from distlearn import Automaton, Grammar, LimitError, Predicate, WordList
from distlearn_proofs import (
    Ambiguity,
    ReplayError,
    check_congruent,
    check_congruential,
    check_converges,
    check_equivalent,
    check_substitutable,
    check_unambiguous,
)
from distlearn_proofs.checks.comparison import exact
from distlearn_proofs.running import procedure

read = Grammar.from_text
GAP = ["a", "bbbbbbb", "cccccccc"]


@pytest.mark.parametrize(
    "language",
    [
        WordList(GAP),
        WordList(GAP).to_grammar(),
        Predicate(lambda word: "".join(word) in GAP, "abc"),
    ],
)
def test_a_window_whose_words_are_too_short_for_k_and_l_is_unknown(language):
    verdict = check_substitutable(language, 6, k=2, l=2, engine="enumerate")
    assert (verdict.outcome, "at least 7" in verdict.reason) == ("unknown", True)
    assert check_substitutable(language, 7, k=2, l=2, engine="enumerate").outcome == "holds"


def test_a_huge_bound_costs_nothing_before_the_search():
    equal = Predicate(lambda word: word.count("a") == word.count("b"), "abc")
    assert check_converges(equal, 10**18, sample=["ab"]).witness.word == ()


@pytest.mark.parametrize(
    "check",
    [
        lambda bound: check_equivalent(WordList(["a", "abc"]), WordList(["a"]), bound),
        lambda bound: check_congruent(WordList(["axx", "b", "a"]), "a", "b", bound),
        lambda bound: check_congruential(read("S -> A | A x x | a x\nA -> a | b"), bound),
        lambda bound: check_unambiguous(read("S -> A c | a b c\nA -> a b"), bound),
    ],
)
def test_an_exact_refutation_has_a_bound_that_holds_its_witness(check):
    beyond, within = check(1), check(9)
    assert (beyond.outcome, beyond.witness) == ("refuted", within.witness)
    assert f"needs length {beyond.bound}, past the bound of 1" in beyond.reason
    assert check(beyond.bound).reason is None
    assert (within.bound, within.reason) == (9, None)


def test_an_ambiguity_found_by_counting_is_replayed(monkeypatch):
    monkeypatch.setattr(Ambiguity, "refutes", lambda *_: False)
    with pytest.raises(ReplayError):
        check_unambiguous(read("S -> A | a\nA -> a"), 3)


def test_memory_that_runs_out_in_a_proof_leaves_the_window(monkeypatch):
    def full(*arguments, **options):
        raise MemoryError

    monkeypatch.setattr(exact, "automaton_of", full)
    loop = Automaton(0, [(0, "a", 0)], [0])
    verdict = check_equivalent(loop, read("S -> a S | ε"), 4)
    assert (verdict.outcome, "memory ran out" in verdict.reason) == ("holds", True)


@pytest.mark.parametrize("suppressed", [(), (LimitError,)])
def test_an_exact_method_gives_way_after_its_steps(suppressed):
    def endless(run, progress):
        with suppress(*suppressed):
            while True:
                progress("searching", 0, None)

    def in_window(run):
        return check_substitutable(read("S -> a S b | c"), run.up_to, engine="enumerate")

    verdict = procedure.decide(endless, in_window, 5, {}, max_steps=9)
    assert (verdict.outcome, "too many steps" in verdict.reason) == ("holds", True)
