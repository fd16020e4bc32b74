"""Checks made of checks, and how a verdict stands to the expected one."""

from itertools import count

import pytest

from distlearn import InputError
from distlearn_proofs import (
    Check,
    Claim,
    ReplayError,
    check_claims,
    check_finite_context,
    check_unique_primes_in_universe,
)
from distlearn_proofs.claims.stating.checks import checked, equals, isomorphic, substitutable
from distlearn_proofs.claims.stating.given import (
    Given,
    defined,
    grammar,
    listed,
    named,
    rules,
    small_sets,
)
from distlearn_proofs.claims.stating.logic import (
    all_of,
    argued,
    cross_checked,
    fails,
    for_each,
    instances,
    with_short_members,
)

PROVED, HOLDS = substitutable(listed("ab"), 4), substitutable(defined("ancbn"), 7)
REFUTED, UNKNOWN = substitutable(listed("a aa"), 4), substitutable(defined("ancbn"), 0)
REFUTED_IN_A_BOUND = with_short_members(
    checked(check_finite_context, grammar("equal-or-double"), 6)
)
TWO = Given("1 + 1", lambda _: 1 + 1)


def judged(check, expected="holds", **options):
    [result] = check_claims([Claim("mine", "It is so.", "A guess", check, expected)], **options)
    return result


@pytest.mark.parametrize(
    ("check", "outcome"),
    [
        (all_of(PROVED, PROVED), "proved"),
        (all_of(PROVED, HOLDS), "holds"),
        (all_of(HOLDS, UNKNOWN, PROVED), "unknown"),
        (all_of(UNKNOWN, REFUTED), "refuted"),
        (instances(PROVED, PROVED), "holds"),
        (all_of(instances(PROVED), PROVED), "holds"),
        (instances(PROVED, UNKNOWN), "unknown"),
        (instances(PROVED, REFUTED), "refuted"),
        (instances(), "unknown"),
        (argued("it is plain", PROVED, HOLDS), "holds"),
        (cross_checked(PROVED, HOLDS), "proved"),
        (cross_checked(HOLDS, PROVED), "holds"),
        (cross_checked(PROVED, UNKNOWN), "unknown"),
        (cross_checked(PROVED, REFUTED), "refuted"),
        (fails(REFUTED), "proved"),
        (fails(PROVED), "refuted"),
        (fails(HOLDS), "unknown"),
        (fails(UNKNOWN), "unknown"),
        (fails(REFUTED_IN_A_BOUND), "holds"),
        (fails(all_of(PROVED, REFUTED_IN_A_BOUND)), "holds"),
        (equals(TWO, 2), "proved"),
        (equals(TWO, 2, seen_up_to=3), "holds"),
        (equals(TWO, 3), "refuted"),
        (isomorphic(rules("S -> a S | b"), rules("T -> b | a T")), "proved"),
        (isomorphic(rules("S -> a S | a"), rules("S -> S a | a")), "refuted"),
    ],
)
def test_no_whole_says_more_than_its_parts(check, outcome):
    assert judged(check).verdict.outcome == outcome


@pytest.mark.parametrize(
    ("check", "statuses"),
    [
        (PROVED, "passed passed failed"),
        (HOLDS, "failed passed failed"),
        (REFUTED, "failed failed passed"),
        (UNKNOWN, "unknown unknown unknown"),
    ],
)
def test_a_wrong_expectation_is_caught(check, statuses):
    results = [judged(check, expected) for expected in ("proved", "holds", "refuted")]
    assert [each.status for each in results] == statuses.split()
    assert list(map(bool, results)) == [each == "passed" for each in statuses.split()]


def test_a_whole_trusts_all_that_its_parts_do():
    check = all_of(equals(TWO, 2), argued("it is plain", PROVED, equals(TWO, 2)))
    said = "the code that computes 1 + 1; the argument that it is plain"
    assert judged(check).verdict.trusts == said


def test_unknown_cannot_be_expected():
    with pytest.raises(InputError, match="not unknown"):
        judged(UNKNOWN, "unknown")


def test_instances_are_named_and_counted_with_their_least_bound():
    check = for_each(
        lambda name, n: substitutable(defined(name), n), L="ancbn anban", n=range(5, 8)
    )
    assert check.text == (
        "check_substitutable(the definition of L, n) for L in ancbn, anban and n in 5, 6, 7"
    )
    said = "holds on 6 instances (enumerate): each at least up to length 5"
    assert str(judged(check).verdict) == said


def test_a_witness_names_its_instance():
    check = for_each(lambda words: substitutable(listed(words), 3), L=small_sets("a", 2, 2))
    witness = judged(check).to_data()["witness"]
    assert witness["check"] == "check_substitutable({a, aa}, 3)"
    assert (witness["u"], witness["v"]) == (["a"], ["a", "a"])


def test_a_value_that_does_not_replay_is_no_refutation():
    check = equals(TWO, 3, replay=lambda found: found == 5)
    with pytest.raises(ReplayError):
        check.run(print)
    assert judged(check, "refuted").status == "unknown"


def endless(progress):
    for step in count():
        progress("counting", step, None)


@pytest.mark.parametrize(
    "check",
    [
        Check("endless", endless),
        fails(substitutable(named("equal-counts"), 60, engine="z3")),
        checked(check_unique_primes_in_universe, Given("abc", lambda _: "abc"), 4),
    ],
)
def test_a_time_out_is_unknown_and_spares_the_next_claim(check):
    slow, quick = check_claims(
        [Claim("slow", "", "", check), Claim("quick", "", "", equals(TWO, 2))], timeout=0.2
    )
    assert (slow.status, quick.status) == ("unknown", "passed")
    assert "time limit of 0.2 s" in slow.verdict.reason


def test_progress_counts_the_claims():
    reports = []
    claims = [Claim(name, "", "", PROVED) for name in "abc"]
    list(check_claims(claims, progress=lambda *report: reports.append(report)))
    assert list(dict.fromkeys(reports)) == [("checking claims", done, 3) for done in range(3)]
