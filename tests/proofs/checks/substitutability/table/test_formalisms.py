"""The three checks on tuples, trees and plane graphs."""

import pickle
import random
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, product

import pytest

from distlearn import LEARNERS, Kind, Settings, TreeGrammar, WordList, any_language, learn
from distlearn.catalogue import find_target
from distlearn.progress import silent
from distlearn_proofs import (
    Fault,
    check_converges,
    check_equivalent,
    check_included,
    check_substitutable,
    smallest_characteristic_sample,
)
from distlearn_proofs.checks.substitutability.table.table import Table
from distlearn_proofs.checks.substitutability.table.window import enumerate_for_pair, solve_for_pair

deep = pytest.mark.deep
ENGINES = ["enumerate", pytest.param("z3", marks=deep)]
TUPLES, TREES, PLANE = "mcfg-substitutable", "tree-substitutable", "plane-substitutable"


def named(name):
    return find_target(name).language


def is_member(name, example):
    """By the catalogue's predicate, which knows no grammar."""
    predicate = find_target(name).predicate
    return example in predicate if isinstance(example, tuple) else predicate(example)


@dataclass(frozen=True)
class Listed:
    kind: Kind
    members: tuple

    def accepts(self, examples, progress=silent):
        return [each in self.members for each in examples]

    def examples(self, up_to, **_):
        return (each for each in self.members if self.kind.size(each) <= up_to)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("name", "bound", "widths"),
    [
        ("anbcnden", 14, {"dimension": 2}),
        ("anbcnden-positive", 14, {"dimension": 2}),
        ("anxbnycnzdn", 15, {"dimension": 2}),
        ("ancbn", 11, {"dimension": 2}),
        ("mix", 6, {"dimension": 2}),
        ("loops-in-a-row", 9, {"dimension": 2}),
        ("aaabaaa", 9, {"dimension": 1}),
        ("anban", 9, {"dimension": 1}),
        ("marked-palindromes", 7, {"dimension": 1}),
        ("tree-two-chains", 15, {"rank": 2}),
        ("tree-three-chains", 15, {"rank": 2}),
        ("tree-ancbn", 14, {"rank": 1}),
        ("prisms", 21, {}),
        ("spirals", 14, {}),
        ("flagged-bundles", 9, {"boundary": 4}),
    ],
)
def test_the_languages_in_the_class_hold(name, bound, widths, engine):
    verdict = check_substitutable(named(name), bound, engine=engine, **widths)
    assert verdict
    assert verdict.measure == ("length" if "dimension" in widths else "size")


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("name", "widths"),
    [
        ("aaabaaa", {"dimension": 2}),
        ("anban", {"dimension": 2}),
        ("marked-palindromes", {"dimension": 2}),
        ("anbncn", {"dimension": 1}),
        ("anbncn", {"dimension": 2}),
        ("wcw", {"dimension": 1}),
        ("wcw", {"dimension": 2}),
        ("tree-anbn", {"rank": 1}),
        ("tree-true", {"rank": 0}),
        ("apollonian", {}),
        ("arcades", {}),
    ],
)
def test_the_languages_outside_are_refuted_by_a_smallest_witness(name, widths, engine):
    verdict = check_substitutable(named(name), 15, engine=engine, **widths)
    witness = verdict.witness
    assert [is_member(name, each) for each in witness.examples] == [True, True, True, False]
    assert check_substitutable(named(name), witness.size, **widths).witness == witness
    assert check_substitutable(named(name), witness.size - 1, **widths).witness is None
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def sublanguages(name, bound, count):
    """Small languages drawn from a window, the same on every run."""
    language, draw = any_language(named(name)), random.Random(name)
    window = list(language.examples(bound))
    for _ in range(count):
        members = draw.sample(window, draw.randint(1, min(4, len(window))))
        yield Listed(language.kind, tuple(sorted(members, key=language.kind.order)))


SOURCES = [
    ("all-strings", 5, TUPLES),
    ("tree-true", 5, TREES),
    ("tree-copy", 7, TREES),
    ("thick-triangles", 6, PLANE),
    ("flagged-bundles", 9, PLANE),
]


def smallest_violation(formalism, members, bound):
    """Any two parts of a context, in any context of the first: its size, and the two parts."""
    wholes, column, row = set(map(formalism.part_of, members)), defaultdict(set), defaultdict(set)
    for context, part in (cut for whole in wholes for cut in formalism.cuts(whole)):
        column[context].add(part)
        row[part].add(context)
    found = []
    for shared, parts in column.items():
        for u, v in product(parts, repeat=2):
            for separating in row[u]:
                four = [formalism.glue(c, part) for c in (shared, separating) for part in (u, v)]
                size = max(formalism.order(each)[0] for each in four)
                if four[3] not in wholes and size <= bound:
                    keys = sorted(map(formalism.order, (u, v)), reverse=True)
                    found.append((size, keys, {formalism.show_part(u), formalism.show_part(v)}))
    return min(found)[::2] if found else None


@pytest.mark.parametrize("count", [6, pytest.param(100, marks=deep)])
@pytest.mark.parametrize(("name", "bound", "learner"), SOURCES)
def test_both_engines_agree_with_the_definition(solver, name, bound, learner, count):
    for language in sublanguages(name, bound, count):
        formalism = LEARNERS[learner].cutting(language.members, Settings())
        table = Table.of(formalism, language.members, bound + 1, silent)
        assert solve_for_pair(solver, table, silent) == enumerate_for_pair(table, silent)
        witness = check_substitutable(language, bound + 1, learner=learner).witness
        expected = smallest_violation(formalism, language.members, bound + 1)
        assert (witness and (witness.size, {witness.u, witness.v})) == expected


def test_dimension_one_agrees_with_the_check_of_strings():
    for language in sublanguages("all-strings", 4, 40):
        words = WordList(language.members)
        of_strings = check_substitutable(words, 6, engine="enumerate")
        of_tuples = check_substitutable(words, 6, dimension=1)
        assert of_tuples.outcome == of_strings.outcome
        if of_strings.witness:
            assert of_tuples.witness.size == of_strings.witness.length


@pytest.mark.parametrize("count", [1, pytest.param(25, marks=deep)])
@pytest.mark.parametrize(("name", "bound", "learner"), SOURCES)
def test_the_twins_agree_on_convergence(name, bound, learner, count):
    for at, language in enumerate(sublanguages(name, bound, count)):
        base = language.members[at % 2 :]
        listed, solved = (
            check_converges(language, bound + 1, learner, sample=base, engine=engine)
            for engine in ("enumerate", "z3")
        )
        assert (listed.outcome, listed.witness) == (solved.outcome, solved.witness)
        assert listed.outcome != "unknown"


@deep
@pytest.mark.parametrize(("name", "bound", "learner"), SOURCES[1:])
def test_the_twins_agree_on_comparisons(name, bound, learner):
    for one, other in combinations(sublanguages(name, bound, 4), 2):
        mine, theirs = set(one.members), set(other.members)
        for check, wrong in ((check_equivalent, mine ^ theirs), (check_included, mine - theirs)):
            for engine in ("enumerate", "z3"):
                witness = check(one, other, bound, engine=engine).witness
                assert (witness and witness.word) == min(wrong, key=one.kind.order, default=None)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("name", "bound", "learner"),
    [
        ("ancbn", 5, TUPLES),
        pytest.param("anbcnden", 8, TUPLES, marks=deep),
        ("tree-two-chains", 11, TREES),
        ("tree-three-chains", 12, TREES),
        ("prisms", 15, PLANE),
        ("spirals", 12, PLANE),
    ],
)
def test_the_characteristic_sample_converges_and_one_example_does_not(name, bound, learner, engine):
    assert check_converges(named(name), bound, learner, engine=engine).outcome == "holds"
    first, second, *_ = any_language(named(name)).examples(bound)
    failure = check_converges(named(name), bound, learner, sample=[first], engine=engine).witness
    assert (failure.sample, failure.word, failure.fault) == ((first,), second, Fault.MISSING_WORD)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("name", "learner"),
    [pytest.param("wcw", TUPLES, marks=deep), ("tree-anbn", TREES), ("apollonian", PLANE)],
)
def test_a_language_outside_the_class_is_overgeneralised(name, learner, engine):
    failure = check_converges(named(name), 12, learner, engine=engine).witness
    assert failure.fault is Fault.EXCESS_WORD
    assert all(is_member(name, each) for each in failure.sample)
    assert not is_member(name, failure.word)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("name", "bound", "learner"),
    [
        pytest.param("anbcnden", 8, TUPLES, marks=deep),
        pytest.param("thick-triangles", 6, PLANE, marks=deep),
        ("tree-binary", 5, TREES),
        ("spirals", 10, PLANE),
    ],
)
def test_a_smallest_sample_is_the_first_subset_that_suffices(name, bound, learner, engine):
    kind, window = (language := any_language(named(name))).kind, list(language.examples(bound))
    subsets = (
        each
        for count in range(len(window) + 1)
        for each in sorted(combinations(window, count), key=lambda s: [*map(kind.order, s[::-1])])
    )
    expected = next(
        each
        for each in subsets
        if list(any_language(learn(each, learner)).examples(bound)) == window
    )
    verdict = smallest_characteristic_sample(named(name), bound, learner, engine=engine)
    assert (verdict.sample, verdict.method) == (expected, engine)
    assert tuple(map(kind.from_data, verdict.to_data()["sample"])) == expected
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_there_is_no_smallest_sample_outside_the_class_or_in_too_small_a_window():
    verdict = smallest_characteristic_sample(named("tree-anbn"), 99, TREES)
    assert (verdict.witness.fault, verdict.sample) == (Fault.EXCESS_WORD, None)
    assert verdict.witness.word in learn(verdict.witness.sample, TREES)
    assert smallest_characteristic_sample(named("spirals"), 7, PLANE).reason.endswith("least 8")


def test_a_bound_past_the_limit_is_unknown_and_speaks_of_no_words():
    leaf = TreeGrammar.from_text("S -> a")
    expected = "unknown beyond size 20000 (enumerate): no search goes past a bound of 20,000"
    assert str(check_equivalent(leaf, leaf, 10**9)) == expected


def test_a_wrong_rule_shows_at_its_own_size():
    target = named("tree-ancbn")
    faulty = TreeGrammar.from_text("S -> A(#)\nA(x) -> a(A(b(x))) | c(x) | a(a(c(x)))")
    assert check_equivalent(target, faulty, 3)
    assert check_included(target, faulty, 12)
    assert str(check_equivalent(target, faulty, 4).witness.word) == "a(a(c(#)))"
