"""How a claim is read, worded and handed to its checker."""

from dataclasses import replace
from fractions import Fraction

import pytest

from distlearn import InputError, Labelled, LetterCounts, Nonterminal, WordList
from distlearn.progress import silent
from distlearn.text.json_shapes import Symbol
from distlearn_proofs import verify
from distlearn_proofs.certificates.dispatch import flaw_under, proof_flaw
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.reading import NotInTheFileError, read_claim
from distlearn_proofs.certificates.shapes import form, number
from distlearn_proofs.certificates.statements import STATEMENTS

from .saved_cases import ANCBN, EVEN, by_hand, language, text_of


def claim_of(check, operands, **options):
    data = by_hand("refuted", check, operands, {}, **options).claim.to_data()
    return read_claim(data, None, silent)


@pytest.mark.parametrize(
    ("check", "options", "ending"),
    [
        ("substitutable", {}, "is substitutable"),
        (
            "substitutable",
            {"scope": "local", "l": 2},
            "is substitutable, with scope = local, l = 2",
        ),
        ("substitutable", {"empty": True}, "is substitutable, with empty = true"),
        ("finite-kernel", {"k": 2}, "the weak 2-finite kernel property"),
        ("finite-kernel", {"strong": True}, "the strong 1-finite kernel property"),
        ("locally-testable", {}, "is strictly 1-testable"),
        ("locally-testable", {"full": True}, "is 1-testable"),
        ("regular", {}, "with finitely many live states"),
        ("regular", {"states": 0}, "with at most 0 live states"),
        ("converges", {}, "that holds its characteristic sample"),
        ("converges", {"sample": [["a"]]}, 'that holds [["a"]]'),
    ],
)
def test_the_sentence_has_each_option_that_changes_the_claim(check, options, ending):
    statement = STATEMENTS[check]
    assert statement.worded({**statement.defaults, **options}).endswith(ending)


@pytest.mark.parametrize("is_so", [True, False])
def test_the_sentence_says_which_languages_a_universe_has(is_so):
    sentence = STATEMENTS["unique-primes-in-universe"].worded({"substitutable": is_so})
    assert ("substitutable" in sentence) == is_so


def test_a_claim_keeps_every_condition_label_and_word():
    counts = LetterCounts.from_text("a <= 1, b = 2")
    assert claim_of("regular", {"language": counts}).operand("language") == counts
    claim = claim_of("converges", {"language": ANCBN}, sample=[["c"], ["a", "c", "b"]])
    assert claim.options["sample"] == (("c",), ("a", "c", "b"))
    claim = read_claim(verify(text_of("smallest")).claim, None, silent)
    assert set(claim.operand("sample")) == {Labelled((), True), Labelled(("a", "a"), True)}


def test_the_check_of_a_smallest_automaton_may_leave_out_an_operand():
    assert claim_of("smallest", {"language": EVEN, "sample": None}).operand("sample") is None
    assert claim_of("smallest", {"language": None, "sample": []}).operand("language") is None


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"sample": "c"}, InputError, "must be a list"),
        ({"published": 0}, InputError, "must be like false"),
        ({"learner": None}, InputError, 'must be like "substitutable"'),
        ({"learner": "mine"}, NotInTheFileError, "not a built-in one"),
        ({"learner": []}, NotInTheFileError, "not a built-in one"),
    ],
)
def test_an_option_of_another_shape_is_refused(options, error, cause):
    with pytest.raises(error, match=cause):
        claim_of("converges", {"language": ANCBN}, **options)


@pytest.mark.parametrize(
    ("method", "value"),
    [
        ("number", True),
        ("number", "1"),
        ("flag", 1),
        ("word", "ab"),
        ("grammar", ()),
        ("language", ()),
    ],
)
def test_a_checker_gets_only_the_type_that_it_asks_for(method, value):
    with pytest.raises(InputError, match="the claim's it must be"):
        getattr(Obligation("", {"it": value}, {"it": value}), method)("it")


@pytest.mark.parametrize("given", [WordList(["", "aa"]), EVEN])
def test_a_word_list_or_an_automaton_serves_as_a_grammar(given):
    assert list(Obligation("", {"it": given}, {}).grammar("it").words(3)) == [(), ("a", "a")]


def test_what_a_premise_trusts_is_trusted_once():
    claim = Obligation("", {}, {})
    claim.trust("a parser")
    for what in ("a parser", "a learner"):
        claim.about("nts", {}).trust(what)
    assert claim.trusted == ["a parser", "a learner"]


@pytest.mark.parametrize("option", STATEMENTS["substitutable"].defaults)
def test_a_checker_is_not_asked_about_an_option_that_it_does_not_know(option):
    claim = Obligation("", {}, {}).about("substitutable", {}, **{option: 7})
    lenient = Checker(str, lambda *_: None)
    assert flaw_under(lenient, claim, None).endswith(f"the option {option}")
    assert flaw_under(replace(lenient, options=(option,)), claim, None) is None


def test_a_proof_inside_another_is_checked():
    def flaw(text, data):
        return proof_flaw(claim_of("very-simple-grammar", {"grammar": language(text)}), data)

    assert flaw("S -> a S | b", {"kind": "rules"}) is None
    assert flaw("S -> a S | a", {"kind": "rules"}) is not None
    assert "no certificate" in flaw("S -> a S | b", {"kind": "lr"})
    with pytest.raises(InputError, match="is an object"):
        flaw("S -> a S | b", [])


def test_a_proof_without_a_certificate_is_not_read_as_an_empty_one():
    proof = by_hand("proved", "included", {"first": ANCBN, "second": ANCBN}, {})
    answer = verify(replace(proof, certificate=None, trusts="a solver"))
    assert (answer.standing, answer.trusts) == ("unverifiable", ("a solver",))


def test_a_witness_of_an_unknown_kind_borrows_no_trust():
    refutation = by_hand("refuted", "nts", {"grammar": ANCBN}, {"kind": "new"})
    answer = verify(replace(refutation, trusts="a solver"))
    assert (answer.standing, answer.trusts) == ("unverifiable", ())


def test_only_a_comparison_without_its_claim_can_be_checked_again():
    proof = by_hand("proved", "very-simple-grammar", {"grammar": ANCBN}, {"kind": "rules"})
    assert "--certificate" not in verify(replace(proof, claim=None)).reason


def test_the_explanation_is_the_argument_or_the_facts():
    pair = {"first": ANCBN, "second": EVEN}
    answer = verify(by_hand("refuted", "included", pair, {"word": ["c"], "only_in": "first"}))
    assert answer.explanation == "c is in the first language\nc is not in the second language"
    assert "Leave out the rules" in verify(text_of("very-simple-grammar", True)).explanation
    assert "two trees for" in verify(text_of("unambiguous")).explanation


def test_numbers_and_forms_are_read_exactly():
    assert list(map(number, ["2", "0.1", "1/3"])) == [2, Fraction(1, 10), Fraction(1, 3)]
    assert form([Symbol(t="S"), Symbol(n="S")]) == ("S", Nonterminal("S"))


@pytest.mark.parametrize("text", ["-1", "1/0", "1/00", "1e3", "", "1.", "٣"])
def test_any_other_number_is_refused(text):
    with pytest.raises(InputError, match="a weight is"):
        number(text)
