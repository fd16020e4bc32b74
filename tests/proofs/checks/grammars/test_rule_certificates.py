"""The checkers that read rules, equations or probabilities, against planted faults."""

import json

import pytest
from hypothesis import given

from distlearn import Grammar, InputError, LetterCounts
from distlearn.files.languages import parse_language
from distlearn_proofs import (
    check_consistent,
    check_distinguishable,
    check_nts,
    check_reversible_grammar,
    check_substitutable,
    check_very_simple,
    check_very_simple_grammar,
    verify,
)
from distlearn_proofs.certificates import equations, nts, rule_forms
from distlearn_proofs.certificates.nts import Join, NtsCertificate
from distlearn_properties.strategies import grammars


def read(text):
    return parse_language(text.replace("; ", "\n"))


def changed(verdict, part, **values):
    data = json.loads(verdict.to_json())
    (data["certificate"] if part == "certificate" else data["claim"][part]).update(values)
    return verify(json.dumps(data))


@pytest.mark.deep
@given(grammars())
def test_the_checkers_of_rules_agree_with_the_search_for_a_clash(grammar):
    assert (rule_forms.reversible_flaw(grammar) is None) == bool(check_reversible_grammar(grammar))
    assert (rule_forms.very_simple_flaw(grammar) is None) == bool(
        check_very_simple_grammar(grammar)
    )


@pytest.mark.parametrize(
    ("flaw", "text", "fault"),
    [
        (rule_forms.reversible_flaw, "S -> A B; A -> a; B -> a", "same body"),
        (rule_forms.reversible_flaw, "S -> c A | c B; A -> a; B -> b", "differ only"),
        (rule_forms.very_simple_flaw, "S -> a b", "not one token"),
        (rule_forms.very_simple_flaw, "S -> a S | a", "share their token"),
    ],
)
def test_each_condition_on_rules_catches_its_fault(flaw, text, fault):
    assert fault in flaw(read(text))
    two = read("S -> a; T -> b")
    assert "two start symbols" in flaw(Grammar(two.nonterminals, two.rules))


def test_a_very_simple_grammar_must_be_one_and_have_the_language():
    verdict = check_very_simple(read("S -> a S b | c"), 5)
    assert verify(verdict)
    for text in ("S -> a S b | c", "S -> a S | c"):
        assert not changed(verdict, "certificate", grammar=json.loads(read(text).to_json()))
    with pytest.raises(InputError, match="no known kind"):
        changed(verdict, "certificate", equivalence={"kind": "none"})


def test_a_join_is_made_of_reductions_and_ends_in_one_form():
    grammar = read("S -> S S | a")
    proof = check_nts(grammar, 4).certificate
    assert NtsCertificate.from_data(proof.to_data()) == proof
    [s] = grammar.nonterminals
    for join, fault in (
        (Join(((s, s), (s,)), ((s, s), (s, s))), "end alike"),
        (Join(((s, s), ("a",)), ((s, s), ("a",))), "not a reduction"),
    ):
        assert fault in nts.flaw(grammar, NtsCertificate(proof.images, (join,)))
    overlapping = read("S -> a S b | a b | b")
    assert "has no join" in nts.flaw(overlapping, NtsCertificate(proof.images, ()))


def test_equations_need_no_solver_and_other_conditions_name_it():
    verdict = check_substitutable(LetterCounts.from_text("a = 2b"), 4)
    assert verify(verdict)
    assert not changed(verdict, "options", scope="local")
    assert equations.flaw(LetterCounts.from_text("a <= b"))
    assert equations.flaw(read("S -> a"))
    other = check_substitutable(LetterCounts.from_text("a <= b, a >= b"), 4)
    assert (other.certificate, other.trusts[:10]) == (None, "Z3's unsat")


@pytest.mark.deep
def test_saved_weights_are_re_checked():
    verdict = check_consistent(read("S -> S S [1/3] | 'a' [2/3]"))
    assert verify(verdict)
    assert not changed(verdict, "certificate", expected_length="3")
    assert not changed(verdict, "certificate", weights={"S": "0"})
    with pytest.raises(InputError):
        changed(verdict, "certificate", weights={"S": "1/0"})


def test_saved_suffixes_cover_only_their_own_mu():
    model = read("automaton; start 0; accept 0 [1/2]; accept 1 [1/8]; 0 a 1 [1/2]; 1 a 0 [7/8]")
    verdict = check_distinguishable(model, "1/4")
    assert verify(verdict)
    assert not changed(verdict, "operands", mu="1/2")
    assert not changed(verdict, "certificate", mu="1/2")
    assert not changed(verdict, "certificate", suffixes=[])
