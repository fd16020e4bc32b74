"""The catalogue's shape, its page, and a few of its claims. CI runs them all by the command."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from distlearn import LEARNERS, DistlearnError, InputError, WordList
from distlearn.learners import learning
from distlearn_proofs import CLAIMS, SUBJECTS, Verdict, check_claims
from distlearn_proofs.claims.catalogue import find_claims
from distlearn_proofs.claims.page import claims_page, page_of
from distlearn_proofs.claims.reach import is_about_one_language, reach
from distlearn_proofs.claims.running import ClaimResult

PAGE = Path(__file__).parents[3] / "docs/claims.md"
MEND = "run: distlearn claims --markdown -o docs/claims.md"


def result(name, **options):
    [only] = check_claims(name, **options)
    return only


def test_names_are_distinct_sentences():
    names = [claim.name for subject in SUBJECTS for claim in subject.claims]
    assert len(names) == len(set(names)) >= 60
    assert len({claim.statement for claim in CLAIMS.values()}) == len(names)
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", name) for name in names)
    assert not {subject.name for subject in SUBJECTS} & set(names)


def test_just_the_false_ones_have_a_correction_and_it_is_true():
    for claim in CLAIMS.values():
        assert (
            (claim.correction is not None)
            == (claim.gloss is not None)
            == (claim.expected == "refuted")
        )
        assert claim.correction is None or CLAIMS[claim.correction].expected != "refuted"


def test_the_page_has_not_drifted_in_its_statements_or_witnesses():
    """The verdicts on the true statements take too long, and are left to the deep test."""

    def less_verdicts(page):
        page = re.sub(r"## How much is proved\n.*?\n## ", "", page, flags=re.DOTALL)
        return re.sub(r"\| (proved|holds) .*\|$", "", page, flags=re.MULTILINE).splitlines()

    passed = Verdict("proved", method="assumed", trusts="this test")
    results = {
        name: result(name) if claim.correction else ClaimResult(claim, passed)
        for name, claim in CLAIMS.items()
    }
    assert not any("$" in (each.gloss or "") for each in results.values())
    assert less_verdicts(PAGE.read_text(encoding="utf-8")) == less_verdicts(page_of(results)), MEND


def test_a_gloss_takes_its_words_from_the_witness():
    said = "acb and c both fit a□b, and only acb fits □."
    assert result("ancbn-positive-is-substitutable").gloss == said
    assert result("union-keeps-substitutability").gloss.startswith("In the union of {a} and {aa},")
    assert result("ancbn-is-substitutable").gloss is None


def test_no_page_is_written_without_its_verdicts():
    with pytest.raises(DistlearnError, match="needs the expected verdict"):
        claims_page(timeout=1e-9)


def test_a_subject_stands_for_its_claims_and_none_comes_twice():
    [trees] = [subject for subject in SUBJECTS if subject.name == "trees"]
    assert find_claims(["trees", trees.claims[1].name, "trees"]) == trees.claims
    assert find_claims() == tuple(CLAIMS.values())


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("ancbn-is-substitutible", "did you mean ancbn-is-substitutable"),
        ("Zero class", "did you mean the-zero-class-of-ancbn"),
        ("primse", "did you mean primes"),
        ("zzz", "--list"),
        ("", "--list"),
        (7, "a Claim or a name"),
    ],
)
def test_a_wrong_name_is_refused_before_any_work(typed, said):
    with pytest.raises(InputError, match=said):
        check_claims(["classes-multiply", typed])


def test_the_zero_class_has_more_than_the_strings_with_ba():
    # No word of aⁿcbⁿ has ab in it, and each shorter string occurs in acb.
    found = result("the-zero-class-of-ancbn-is-the-strings-with-ba")
    assert (found.status, found.verdict.witness.word) == ("passed", ("a", "b"))


def test_a_general_statement_is_not_proved_by_exact_instances():
    verdict = result("one-word-is-substitutable").verdict
    assert (verdict.outcome, verdict.bound, verdict.measure) == (
        "holds",
        2 + 4 + 8 + 16,
        "instances",
    )


@pytest.mark.parametrize(
    ("check", "counts"),
    [
        ("check_equivalent(learn({ab}, congruential, oracle=dyck), dyck, 8)", True),
        ("check_nts(⟨S -> S S | a⟩, 6)", True),
        ("check_equivalent(anbn, anbn-with-empty, 8)", False),
        ("check_substitutable(anbncn, 8)", False),
        ("check_substitutable({aaabaaa}, 8)", False),
        ("check_lemma(reversal)", False),
    ],
)
def test_which_checks_are_about_one_context_free_language(check, counts):
    assert is_about_one_language(check) is counts


def test_the_reach_keeps_proofs_bounds_and_instances_apart():
    names = (
        "ancbn-is-substitutable",
        "binary-palindromes-have-the-weak-2-fcp",
        "ancbn-has-ever-more-classes",
    )
    results = check_claims(
        [*names, "ancbn-positive-is-substitutable", "ab-has-one-context-in-aabb"]
    )
    assert reach(results) == tuple([name] for name in names)


def build_of(learner):
    return LEARNERS[learner].build


def rote(sample, settings):
    return WordList(sample).to_grammar()


def forgetful(sample, settings):
    return build_of("substitutable")(sorted(sample)[:1], settings)


def unpadded(sample, settings):
    return build_of("local")(sample, replace(settings, padded=False))


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("the-running-example-gives-marked-palindromes", rote),
        ("five-sentences-teach-auxiliary-fronting", rote),
        ("the-hypothesis-generates-its-sample", forgetful),
        ("two-words-give-the-structure-of-ancbn", build_of("substitutable")),
        ("the-local-example-survives-padding", unpadded),
    ],
)
def test_a_wrong_learner_is_caught(name, wrong, monkeypatch):
    assert result(name)
    monkeypatch.setattr(learning, "find_learner", lambda it: replace(LEARNERS[it], build=wrong))
    assert result(name).status == "failed"


@pytest.mark.deep
def test_every_verdict_is_the_expected_one_and_is_on_the_page():
    results = {each.claim.name: each for each in check_claims()}
    assert [name for name, each in results.items() if not each] == []
    assert PAGE.read_text(encoding="utf-8").splitlines() == page_of(results).splitlines(), MEND
    found = reach(results.values())
    assert len(found.proved) >= 0.9 * len(found.proved + found.bounded)
