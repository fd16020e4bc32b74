"""What each variant of substitutability claims, and which claims the short checkers refuse."""

import pickle
from dataclasses import replace

import pytest

from distlearn import Context, Grammar, InputError, LetterCounts
from distlearn.cancellative import prove
from distlearn_proofs import Scope, Variant
from distlearn_proofs.certificates import equations, reduction
from distlearn_proofs.certificates.obligation import Obligation

LOCAL, UNPADDED = Variant("local", 1, 2), Variant("local", 1, 2, padded=False)
ENDS, ANYWHERE = Variant(k=1, l=2), Variant("local-context", 1, 2)


@pytest.mark.parametrize(
    ("variant", "occurrences", "expected"),
    [
        (Variant(), "x.a.y x.bc.y", True),
        (Variant(), "x.a.y x.b.z", False),
        (Variant(), "x.a.y z.a.y", False),
        (Variant(), "x.a.y x..y", False),
        (Variant(), "x..y x.a.y", False),
        (Variant(empty=True), "x.a.y x..y", True),
        (Variant(k=1), "x.a.y x.b.y", False),
        (Variant(l=1), "x.a.y x.b.y", False),
        (ENDS, "x.abc.y x.adbc.y", True),
        (ENDS, "x.abc.y z.adbc.y", False),
        (ANYWHERE, "x.abc.y z.adbc.y", True),
        (ANYWHERE, "x.abc.y x.abdc.y", False),
        (LOCAL, "vx.a.yzv x.b.yz", True),
        (LOCAL, "x.a.yv x.a.yz", False),
        (LOCAL, ".a.y .b.y", True),
        (UNPADDED, ".a.y .b.y", False),
    ],
)
def test_the_occurrences_that_a_variant_joins(variant, occurrences, expected):
    def word(letters):
        return tuple(f"token {letter}" for letter in letters)

    parts = (map(word, each.split(".")) for each in occurrences.split())
    fresh = replace(variant)  # with no cached key
    assert fresh.joins(*((Context(left, right), u) for left, u, right in parts)) == expected


@pytest.mark.parametrize(
    ("variant", "inside", "outside", "shortest", "least_bound"),
    [
        (Variant(), (0, 0), (0, 0), 1, 1),
        (Variant(empty=True), (0, 0), (0, 0), 0, 1),
        (ENDS, (1, 2), (0, 0), 3, 4),
        (ANYWHERE, (1, 2), (0, 0), 3, 4),
        (LOCAL, (0, 0), (1, 2), 1, 1),
        (UNPADDED, (0, 0), (1, 2), 1, 4),
    ],
)
def test_the_lengths_of_a_variant(variant, inside, outside, shortest, least_bound):
    assert (variant.inside, variant.outside) == (inside, outside)
    assert (variant.shortest, variant.least_bound) == (shortest, least_bound)
    assert pickle.loads(pickle.dumps(variant)) == variant


def test_only_the_local_scopes_have_a_width_by_default():
    widths = {scope: scope.default_width for scope in Scope}
    assert widths == {"global": 0, "local": 1, "local-context": 1}


@pytest.mark.parametrize("bad", [{"k": -1}, {"l": 1.0}, {"scope": "near"}, {"padded": False}])
def test_a_bad_variant_cannot_be_made(bad):
    with pytest.raises(InputError):
        Variant(**bad)


def test_every_condition_must_be_an_equation():
    assert equations.flaw(LetterCounts.from_text("a = b, b = c")) is None
    for text in ("a <= b, c = d", "a = b, c <= d"):
        assert equations.flaw(LetterCounts.from_text(text)) == "a condition is not an equation"
    assert "not given by letter counts" in equations.flaw(Grammar.from_text("S -> a"))


def test_a_reduction_system_is_held_to_the_claims_options():
    plus = Grammar.from_text("S -> a S | a")
    for empty in (False, True):
        claim = Obligation("substitutable", {"language": plus}, {"k": 0, "l": 0, "empty": empty})
        assert (reduction.CHECKER.flaw(claim, prove(plus)) is None) != empty
