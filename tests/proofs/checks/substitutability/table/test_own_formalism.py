"""The three checks on the manual's formalism of bags, against definitions over letter counts."""

import json
import runpy
from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, InputError, LimitError, learn
from distlearn.progress import silent
from distlearn_proofs import (
    Fault,
    ReplayError,
    Verdict,
    check_converges,
    check_equivalent,
    check_included,
    check_substitutable,
)
from distlearn_proofs.checks.comparison import over_kinds
from distlearn_proofs.checks.substitutability.table import table as table_module
from distlearn_proofs.checks.substitutability.table.table import Table
from distlearn_proofs.checks.substitutability.table.window import enumerate_for_pair, solve_for_pair

bags = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[5] / "docs/examples/bags.py")))
LEARNER = bags.BAG_SUBSTITUTABLE
BALANCED = bags.BagGrammar([0], [(0, "c", ()), (0, "ab", (0,))])
ENGINES = ["enumerate", "z3"]


def all_bags(most, least=1):
    sizes = range(least, most + 1)
    return ["".join(each) for n in sizes for each in combinations_with_replacement("ab", n)]


def listed(*members):
    return bags.BagGrammar([0][: len(members)], [(0, each, ()) for each in members])


def order(bag):
    return len(bag), bag


finite = st.sets(st.sampled_from(all_bags(4)), min_size=1, max_size=5)


def least_violation(members, bound):
    """Every u, v and two contexts, by the documented keys."""
    found = []
    contexts, total = all_bags(bound - 1, least=0), bags.total
    for u, v in product(all_bags(bound), repeat=2):
        fitting = [each for each in contexts if total(each, u) in members]
        for shared, separating in product(fitting, repeat=2):
            four = [total(each, part) for each in (shared, separating) for part in (u, v)]
            if four[1] in members and four[3] not in members and max(map(len, four)) <= bound:
                keys = sorted([order(u), order(v)], reverse=True), order(shared), order(separating)
                found.append((max(map(len, four)), *keys, (u, v, tuple(four))))
    return min(found)[-1] if found else None


@settings(max_examples=settings().max_examples // 4)
@given(finite, st.integers(4, 6))
def test_the_witness_is_the_least_by_the_definition(members, bound):
    witness = check_substitutable(listed(*members), bound, learner=LEARNER).witness
    assert (witness and (witness.u, witness.v, witness.examples)) == least_violation(members, bound)


@given(members=finite, bound=st.integers(4, 7))
def test_the_solver_finds_the_same_pair(solver, members, bound):
    table = Table.of(bags.BagCutting(), members, bound, silent)
    assert solve_for_pair(solver, table, silent) == enumerate_for_pair(table, silent)


@given(one=finite, other=finite)
def test_a_comparison_finds_the_least_difference(solver, one, other):
    for check, wrong in ((check_equivalent, one ^ other), (check_included, one - other)):
        witness = check(listed(*one), listed(*other), 4).witness
        assert (witness and witness.word) == min(wrong, key=order, default=None)
    table = {each: (each in one, each in other) for each in sorted(one | other, key=order)}
    solved = over_kinds.solve_for_example(solver, table, silent)
    assert solved == min(one ^ other, key=order, default=None)


def convergence_by_the_definition(members, base, bound):
    """The first bound at which some sample fails, and the least bag that one gets wrong."""
    for size in range(max(map(len, base)), bound + 1):
        window = {each for each in members if len(each) <= size}
        extras = (each for n in range(6) for each in combinations(window - base, n))
        learned = [set(learn({*base, *each}, LEARNER).examples(size)) for each in extras]
        if wrong := set().union(*(each ^ window for each in learned)):
            return min(wrong, key=order)
    return None


@pytest.mark.parametrize("engine", ["enumerate", pytest.param("z3", marks=pytest.mark.deep)])
def test_convergence_covers_every_sample(engine):
    outcomes = Counter()
    for members in list(combinations(all_bags(3), 3))[::4]:
        base = set(members[::2])
        verdict = check_converges(listed(*members), 5, LEARNER, sample=base, engine=engine)
        expected = convergence_by_the_definition(members, base, 5)
        assert (verdict.witness and verdict.witness.word) == expected
        outcomes[verdict.witness and verdict.witness.fault] += 1
    assert {Fault.MISSING_WORD, Fault.EXCESS_WORD} <= set(outcomes)


@pytest.mark.parametrize("engine", ENGINES)
def test_each_check_catches_a_planted_bag(engine):
    planted = replace(BALANCED, starts=[0, 1], rules=[*BALANCED.rules, (1, "aaabc", ())])
    assert check_substitutable(planted, 5, learner=LEARNER, engine=engine).witness.size == 5
    assert check_equivalent(BALANCED, planted, 9, engine=engine).witness.word == "aaabc"
    failure = check_converges(planted, 9, LEARNER, sample=["c", "abc"], engine=engine).witness
    # abc and aaabc share □, so aa can be added wherever c stands.
    assert (failure.sample, failure.word) == (("c", "abc", "aaabc"), "aac")
    assert failure.fault is Fault.EXCESS_WORD


@pytest.mark.parametrize(("engine", "outcome"), [("enumerate", "refuted"), ("z3", "replay")])
def test_a_learner_that_forgets_its_last_example_is_caught(engine, outcome):
    def build(sample, settings):
        return LEARNER.build(sorted(sample, key=order)[:-1], settings)

    faulty = replace(LEARNER, build=build)
    try:
        found = check_converges(BALANCED, 7, faulty, sample=["c", "abc"], engine=engine).outcome
    except ReplayError:
        found = "replay"
    assert found == outcome


def test_a_false_witness_never_becomes_a_verdict():
    @dataclass(frozen=True)
    class Hiding(bags.BagGrammar):
        def examples(self, up_to, **options):
            return (each for each in BALANCED.examples(up_to) if each != "aabbc")

        def accepts(self, examples, **options):
            return BALANCED.accepts(examples)

    for check in (
        lambda language: check_substitutable(language, 9, learner=LEARNER),
        lambda language: check_equivalent(language, BALANCED, 9),
        lambda language: check_converges(language, 9, LEARNER, sample=["c", "abc"]),
    ):
        with pytest.raises(ReplayError):
            check(Hiding([], []))


def test_a_witness_replays_only_with_its_own_parts_and_contexts():
    language, cutting = listed("a", "aa"), bags.BagCutting()
    witness = check_substitutable(language, 3, learner=LEARNER).witness
    assert witness.refutes(language, cutting)
    for change in ({"u": "aa"}, {"v": "a"}, {"shared": "□a"}, {"separating": "□"}):
        assert not replace(witness, **change).refutes(language, cutting)
    assert not replace(witness, examples=("a", "aa", "aa", "b")).refutes(language, cutting)


def test_no_conclusion_is_drawn_from_a_larger_example():
    assert check_substitutable(listed("a", "aa"), 2, learner=LEARNER)
    assert check_equivalent(listed("a", "aaa"), listed("a"), 2)
    assert check_converges(listed("a", "aa"), 2, LEARNER, sample=["a", "aa"])


def test_a_vacuous_window_names_the_bound():
    late = listed("aabb")
    for verdict in (
        check_substitutable(late, 3, learner=LEARNER),
        check_equivalent(late, late, 3),
        check_included(late, BALANCED, 3),
        check_converges(late, 3, LEARNER, sample=["aabb"]),
        check_converges(late, 3, LEARNER, sample=[]),
    ):
        assert verdict.outcome == "unknown"
        assert verdict.reason.endswith("the bound must be at least 4")


def test_a_limit_or_a_time_out_is_unknown_with_the_size_finished(monkeypatch):
    verdict = check_substitutable(BALANCED, 10_000, learner=LEARNER, timeout=0.05)
    assert str(verdict).startswith("unknown beyond size ")
    monkeypatch.setattr(table_module, "MAX_CELLS", 1000)
    verdict = check_substitutable(BALANCED, 99, learner=LEARNER)
    assert "more than 1,000 cuts" in verdict.reason
    assert check_substitutable(BALANCED, verdict.bound, learner=LEARNER)


def test_a_size_with_too_many_examples_does_not_hide_a_smaller_witness():
    class Crowded(bags.BagGrammar):
        def examples(self, up_to, **options):
            yield from super().examples(min(up_to, 3))
            if up_to > 3:
                raise LimitError("too many bags", 1, "max_words")

    assert check_substitutable(Crowded([0], listed("a", "aa").rules), 9, learner=LEARNER).witness
    assert check_substitutable(Crowded([0], BALANCED.rules), 9, learner=LEARNER).bound == 3


def test_a_saved_verdict_keeps_its_measure():
    verdict = check_substitutable(BALANCED, 7, learner=LEARNER)
    assert str(Verdict.from_json(verdict.to_json())) == "holds up to size 7 (enumerate)"
    older = {key: value for key, value in verdict.to_data().items() if key != "measure"}
    assert Verdict.from_json(json.dumps(older)).measure == "length"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: check_substitutable(BALANCED, 5), "give yours as learner="),
        (lambda: check_substitutable(BALANCED, 5, learner="strong"), "has no cutting"),
        (lambda: check_substitutable(BALANCED, 5, learner=LEARNER, rank=1), "does not apply"),
        (lambda: check_substitutable(BALANCED, 5, learner=LEARNER, k=1), "bags have none"),
        (lambda: check_substitutable(BALANCED, -1, learner=LEARNER), "a bound is"),
        (lambda: check_equivalent(BALANCED, Grammar.from_text("S -> a"), 5), "bags with one of w"),
        (lambda: check_converges(BALANCED, 5), "takes words, but this is a language of bags"),
        (lambda: check_converges(BALANCED, 5, LEARNER), "has no characteristic sample"),
        (lambda: check_converges(BALANCED, 5, LEARNER, sample=["a"]), "not in the target: a"),
        (lambda: check_converges(BALANCED, 5, LEARNER, published=True), "only the strong"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
