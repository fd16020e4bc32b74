"""The checkers that rest on an automaton accept the true claims, and only those."""

from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from distlearn import Automaton, Grammar, Labelled, LetterCounts, WordList, automaton_of
from distlearn.automata.intersection import least_outside
from distlearn.inclusion.proving import prove_inclusion
from distlearn.progress import silent
from distlearn_proofs import (
    Outcome,
    ReplayError,
    Variant,
    check_locally_testable,
    check_regular,
    check_reversible,
    check_smallest,
    check_substitutable,
    verify,
)
from distlearn_proofs.certificates.regular import (
    acceptor,
    inside,
    leaders,
    substitutable,
    told_apart,
)
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.regular.language import language_flaw
from distlearn_proofs.checks.regular.splicing import check as splicing
from distlearn_proofs.checks.regular.splicing.exact import shortest_splice
from distlearn_proofs.checks.regular.splicing.witness import Demand
from distlearn_proofs.checks.substitutability.regular import decide_regular
from distlearn_properties.strategies import grammars

EVEN = Automaton(0, [(0, "a", 1), (1, "a", 0)], [0])
A_PLUS = Automaton(0, [(0, "a", 1), (1, "a", 1)], [1])
STATE = st.integers(0, 3)
AUTOMATA = st.builds(
    lambda moves, accepting: Automaton(0, [(*arc, q) for arc, q in moves.items()], accepting),
    st.dictionaries(st.tuples(STATE, st.sampled_from("ab")), STATE, min_size=2),
    st.sets(STATE, min_size=1),
)
WIDTH = st.integers(0, 2)
VARIANTS = st.builds(
    lambda scope, k, l, padded, empty: Variant(scope, k, l, padded or scope != "local", empty),
    st.sampled_from(["global", "local", "local-context"]),
    WIDTH,
    WIDTH,
    st.booleans(),
    st.booleans(),
)


@given(grammars(), AUTOMATA)
def test_a_grammar_is_compared_with_an_automaton(grammar, other):
    assert (inside.inside_flaw(grammar, other) is None) == (
        least_outside(grammar, other, silent) is None
    )
    if (own := automaton_of(grammar)) is not None:
        assert language_flaw(grammar, own) is None
        assert (language_flaw(grammar, other) is None) == (other.minimal() == own)


@given(AUTOMATA, AUTOMATA)
def test_an_automaton_and_a_word_list_are_compared_with_an_automaton(one, other):
    assert language_flaw(one, one.minimal()) is None
    assert (language_flaw(one, other) is None) == (one.minimal() == other.minimal())
    words = WordList(one.words(3))
    assert language_flaw(words, automaton_of(words)) is None
    assert (language_flaw(words, one) is None) == (automaton_of(words) == one.minimal())


def test_a_self_embedding_grammar_is_compared_in_both_directions():
    a_c_b = Automaton(0, [(0, "a", 0), (0, "c", 1), (1, "b", 1)], [1])
    only_c, ancbn = Automaton(0, [(0, "c", 1)], [1]), Grammar.from_text("S -> a S b | c")
    assert "not shown to derive" in language_flaw(ancbn, a_c_b, depth=5)
    assert "rejects a word" in language_flaw(ancbn, only_c, depth=5)
    assert "only a word list" in language_flaw(LetterCounts.from_text("a >= 1"), A_PLUS)


def test_an_inclusion_gives_only_one_direction():
    grammar, only_a = Grammar.from_text("S -> S S | a"), Automaton(0, [(0, "a", 1)], [1])
    proof = Acceptor(only_a, inclusion=prove_inclusion(only_a.to_grammar(), grammar))
    assert "rejects a word" in acceptor.flaw(grammar, Acceptor.from_data(proof.to_data()))
    a_star = Automaton(0, [(0, "a", 0)], [0])
    assert acceptor.flaw(grammar, replace(proof, automaton=a_star))


@given(AUTOMATA, VARIANTS)
def test_the_checker_of_substitutability_agrees_with_the_table(automaton, variant):
    is_true = decide_regular(automaton, variant, silent) is None
    assert (
        substitutable.flaw(automaton, variant, Acceptor(automaton.minimal())) is None
    ) == is_true
    assert is_true or substitutable.flaw(automaton, variant, Acceptor(automaton))


@given(AUTOMATA, WIDTH)
def test_the_checkers_of_leaders_agree_with_the_search_for_a_witness(automaton, k):
    minimal = automaton.minimal()
    for if_shared, flaw in (
        (True, lambda proof: leaders.reversible_flaw(automaton, k, proof)),
        (False, lambda proof: leaders.factors_flaw(automaton, k + 1, proof, full=False)),
    ):
        is_true = shortest_splice(minimal, Demand(k, if_shared), silent) is None
        assert (flaw(Acceptor(minimal)) is None) == is_true
        assert is_true or flaw(Acceptor(automaton))


@pytest.mark.deep
@given(AUTOMATA, st.integers(1, 2))
def test_the_checker_of_factor_sets_agrees_with_the_search_for_a_witness(automaton, k):
    is_true = check_locally_testable(automaton, 1, k=k, full=True).witness is None
    assert (leaders.factors_flaw(automaton, k, Acceptor(automaton), full=True) is None) == is_true


def test_a_non_word_with_the_factors_of_a_word_is_caught():
    assert "same padded factors" in leaders.factors_flaw(EVEN, 2, Acceptor(EVEN), full=True)
    assert leaders.factors_flaw(A_PLUS, 1, Acceptor(A_PLUS), full=True) is None


def test_each_checker_refuses_the_automaton_of_another_language():
    other, pair = Acceptor(A_PLUS), WordList(["a", "aa"])
    assert substitutable.flaw(pair, Variant(), other)
    assert leaders.reversible_flaw(pair, 1, other)
    assert leaders.factors_flaw(pair, 2, other, full=False)
    assert leaders.factors_flaw(A_PLUS, 0, other, full=False)


def test_a_saved_proof_covers_only_its_number_of_states():
    saved = check_regular(EVEN, 4, states=2).to_json()
    assert verify(saved)
    assert "too many states" in verify(saved.replace('"states": 2', '"states": 1')).reason


def test_a_false_proposal_never_becomes_a_verdict(monkeypatch):
    monkeypatch.setattr(splicing, "shortest_splice", lambda *_: None)
    with pytest.raises(ReplayError):
        check_reversible(WordList(["a", "aa"]), 4, k=1)


def test_a_certificate_too_large_to_check_is_replaced_by_what_is_trusted(monkeypatch):
    monkeypatch.setattr(inside, "MAX_STEPS", 1)
    verdict = check_substitutable(EVEN, 4)
    assert (verdict.outcome, verdict.certificate) == ("proved", None)
    assert "too large to check" in verdict.trusts


def labelled(positive, negative):
    return [Labelled(tuple(w), w in positive) for w in (*positive, *negative)]


@pytest.mark.parametrize(
    ("language", "sample", "prefixes", "fault"),
    [
        (EVEN, labelled(["", "aa"], ["a"]), [(), ("a",)], None),
        (EVEN, labelled(["", "aa"], ["a"]), [(), ()], "fewer prefixes"),
        (EVEN, labelled([""], ["a"]), [(), ("a",)], "no positive word"),
        (EVEN, labelled(["", "aa"], []), [(), ("a",)], "does not tell"),
        (A_PLUS, labelled(["", "aa"], ["a"]), [(), ("a",)], "another language"),
    ],
)
def test_prefixes_prove_that_no_smaller_automaton_fits(language, sample, prefixes, fault):
    found = told_apart.flaw(language, sample, told_apart.ToldApart(Acceptor(EVEN), prefixes))
    assert found is None if fault is None else fault in found


def test_the_sample_of_rpni_is_named_as_trusted():
    sample = labelled(["", "aa"], ["a"])
    for operands, count in (((EVEN, sample), 0), ((None, sample), 1), ((EVEN, None), 2)):
        answer = verify(check_smallest(*operands, engine="enumerate"))
        assert (answer.stands, len(answer.trusts)) == (True, count)


def test_a_smaller_automaton_cannot_pose_as_that_of_rpni():
    false = check_smallest(sample=labelled(["bab"], ["", "a"]), engine="enumerate")
    proof = told_apart.ToldApart(Acceptor(false.witness.automaton), ((), tuple("bab")))
    forged = replace(false, outcome=Outcome.PROVED, witness=None, certificate=proof)
    assert verify(false)
    assert verify(forged).standing.value == "rejected"
