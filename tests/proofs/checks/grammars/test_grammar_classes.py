from dataclasses import replace
from functools import cache

import pytest
from hypothesis import example, given, settings, strategies as st

from distlearn import Family, Grammar, LanguageClass, Settings, WordList, trim
from distlearn.catalogue import TARGETS
from distlearn.learners.very_simple.rules import least_of_shape
from distlearn.learners.very_simple.shapes import shapes
from distlearn.progress import silent
from distlearn.spec.skeletons import forced_pairs
from distlearn_proofs import (
    Clash,
    Outcome,
    check_reversible_grammar,
    check_very_simple,
    check_very_simple_grammar,
)
from distlearn_proofs.checks.grammars.very_simple.symbolic import solve_for_shapes
from distlearn_properties.definitions.baselines import is_very_simple, very_simple_grammars
from distlearn_properties.strategies import grammars, words

SOME_WORDS = st.lists(words("abc", max_length=5), max_size=2)


@given(grammars("abc", max_body=3))
def test_the_checks_of_rules_agree_with_the_definitions(grammar):
    useful = trim(grammar)
    one_start = len(useful.starts) <= 1
    is_reversible = one_start and not any(forced_pairs(useful.rules))
    assert bool(check_reversible_grammar(grammar)) == is_reversible
    assert bool(check_very_simple_grammar(grammar)) == (one_start and is_very_simple(useful))


SOUND = "S -> a S B | c\nB -> b\n"


@pytest.mark.parametrize(
    ("check", "fault", "clash"),
    [
        (check_reversible_grammar, "B -> c", Clash.SAME_BODY),
        (check_reversible_grammar, "S -> a B B", Clash.SAME_CONTEXT),
        (check_very_simple_grammar, "B -> c B", Clash.SAME_TOKEN),
        (check_very_simple_grammar, "B -> d e", Clash.NOT_GREIBACH),
        (check_very_simple_grammar, "B -> ε", Clash.NOT_GREIBACH),
    ],
)
def test_a_planted_rule_is_caught(check, fault, clash):
    sound, faulty = Grammar.from_text(SOUND), Grammar.from_text(SOUND + fault)
    assert check(sound).outcome is Outcome.PROVED
    witness = check(faulty).witness
    assert witness.clash is clash
    assert not witness.refutes(sound)
    assert not any(replace(witness, clash=c, rules=sound.rules[:2]).refutes(sound) for c in Clash)


def test_the_catalogue_is_in_and_out_of_the_classes_that_it_names():
    for target in (each for each in TARGETS.values() if each.is_context_free):
        if target.is_in(LanguageClass(Family.REVERSIBLE_GRAMMAR)):
            assert check_reversible_grammar(target.grammar), target.name
        if (is_in := target.is_in(LanguageClass(Family.VERY_SIMPLE))) is not None:
            expected = Outcome.PROVED if is_in else Outcome.REFUTED
            assert check_very_simple(target.grammar, 5).outcome is expected, target.name


@cache
def windows(length):
    """Two tokens need no more than two useful nonterminals."""
    return {frozenset(each.words(length)) for each in very_simple_grammars("ab", 2, length - 1)}


@given(st.sets(words("ab", max_length=4), max_size=3) | st.deferred(lambda: near_windows()))
def test_a_window_is_refuted_just_if_no_grammar_has_it(members):
    verdict = check_very_simple(WordList(members), 4, engine="enumerate")
    assert (verdict.outcome is Outcome.REFUTED) == (frozenset(members) not in windows(4))


def near_windows():
    known = sorted(map(sorted, windows(4)))
    return st.sampled_from([each[: len(each) - cut] for each in known for cut in (0, 1)])


def test_a_planted_gap_in_a_language_is_caught():
    witness = check_very_simple(WordList(["c", "ac"]), 1).witness
    assert (witness.inside, witness.outside) == ((("c",), ("a", "c")), (("a", "a", "c"),))
    assert not witness.refutes(Grammar.from_text("S -> a S | c"), 3)
    assert not replace(witness, outside=()).refutes(WordList(["c", "ac"]), 3)


@pytest.mark.parametrize("engine", ["auto", "z3"])
def test_a_predicate_only_holds(engine):
    assert check_very_simple(TARGETS["ancbn"].predicate, 5, engine=engine).outcome is Outcome.HOLDS


@settings(max_examples=settings().max_examples // 3)
@given(inside=SOME_WORDS, outside=SOME_WORDS)
@example(inside=[("a",)], outside=[("a", "a")])
def test_the_solver_finds_the_first_shape_that_agrees(solver, inside, outside):
    outside = [word for word in outside if set(word) <= set().union(*inside)]
    agreeing = (
        shape
        for shape in shapes(inside, Settings())
        if not any(map(least_of_shape(shape, inside).generates, outside))
    )
    assert next(solve_for_shapes(solver, inside, outside, silent), None) == next(agreeing, None)


def test_both_engines_give_the_same_witness():
    language = Grammar.from_text("S -> a S b | a S d | e S b | c")
    listed, solved = (check_very_simple(language, 5, engine=each) for each in ("enumerate", "z3"))
    assert (solved.outcome, solved.method) == (Outcome.REFUTED, "z3")
    assert solved.witness == listed.witness
