"""The parts of a proof of convergence, on samples that are small enough to work by hand."""

import pytest

from distlearn import Grammar
from distlearn.work import Budget
from distlearn_proofs import check_unique_primes
from distlearn_proofs.certificates.convergence import system_grammar, unshown
from distlearn_proofs.certificates.equations import Equations
from distlearn_proofs.certificates.hypothesis import components, hypothesis, occurrences
from distlearn_proofs.certificates.primes import UniquePrimes


def words(text):
    return tuple(tuple(each.strip("ε")) for each in text.split())


def budget():
    return Budget(10_000)


def test_each_non_empty_substring_occurs_in_its_context():
    found = [".".join(map("".join, each)) for each in occurrences(words("ab ε c"), budget())]
    assert sorted(found) == [".a.b", ".ab.", ".c.", "a.b."]


@pytest.mark.parametrize(
    ("sample", "k", "l", "expected"),
    [
        ("ab cb cd ed", 0, 0, "a=c=e ab=cb=cd=ed b=d"),
        ("a ab b", 1, 0, "a=ab b"),
        ("a ab b", 0, 1, "a b=ab"),
        ("a aa aaa", 1, 1, "a aa=aaa"),
    ],
)
def test_a_component_is_named_by_its_least_substring(sample, k, l, expected):
    classes = [words(each.replace("=", " ")) for each in expected.split()]
    least = {u: members[0] for members in classes for u in members}
    assert components(words(sample), k, l, budget()) == least


def learned(sample, *cuts):
    return hypothesis(words(sample), components(words(sample), 0, 0, budget()), [*map(words, cuts)])


@pytest.mark.parametrize(
    ("sample", "cuts", "expected"),
    [
        ("c acb", [], "c"),
        ("c acb", ["a c b"], "c acb aacbb"),
        ("c acb", ["ac b", "a c"], "c acb aacbb"),
        ("ε c acb", ["a c b"], "ε c acb aacbb"),
        ("ab", ["a b"], "ab"),
        ("ab", [], ""),
    ],
)
def test_the_hypothesis_has_the_rules_of_its_cuts(sample, cuts, expected):
    assert tuple(learned(sample, *cuts).words(5)) == words(expected)


@pytest.mark.parametrize("cuts", [["a b", "a c"], ["a c", "a b"], ["a ε c"], [""]])
def test_each_cut_is_of_a_substring_into_non_empty_pieces(cuts):
    assert learned("c acb", *cuts) is None


@pytest.fixture(scope="module")
def target():
    return check_unique_primes(Grammar.from_text("S -> a S b | b a | c")).certificate


def test_either_reduction_system_gives_the_languages_grammar(target):
    for parts in ((target.substitutable, None), (Equations(), target.canonical)):
        assert tuple(system_grammar(UniquePrimes(*parts)).words(4)) == words("c ba acb abab")
    assert system_grammar(UniquePrimes(Equations(), None)) is None


@pytest.mark.parametrize(
    ("sample", "lacking"),
    [
        ("c ba acb", []),
        ("c ba", ["[c b]"]),
        ("ba", ["[c] to be prime", "[c b]"]),
        ("c", ["[a] to be prime", "[b] to be prime", "class [a]", "[c b]"]),
    ],
)
def test_all_that_a_sample_does_not_show_is_named(target, sample, lacking):
    found = list(unshown(target.canonical, words(sample), budget()))
    assert len(found) == len(lacking)
    assert all(any(each in reason for reason in found) for each in lacking)
