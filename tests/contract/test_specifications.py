"""Every registered learner has a specification, and its engine agrees with it."""

from dataclasses import replace
from importlib import import_module

import pytest

from distlearn import LEARNERS, WordList

from .comparisons import (
    baselines,
    beyond_strings,
    black_box,
    from_text,
    with_a_teacher,
    with_queries,
)

COMPARISONS = {
    **from_text.COMPARISONS,
    **with_queries.COMPARISONS,
    **beyond_strings.COMPARISONS,
    **baselines.COMPARISONS,
    **with_a_teacher.COMPARISONS,
    **black_box.COMPARISONS,
}
FAULTS = [(name, fault) for name, each in COMPARISONS.items() for fault in each.faults]


def require_specification(learner):
    assert (learner.spec or "").startswith("distlearn.spec."), f"{learner.name} names no spec"
    import_module(learner.spec)
    assert learner.name in COMPARISONS, f"{learner.name} is not compared with its spec"
    assert COMPARISONS[learner.name].faults, f"no fault is planted in {learner.name}"


@pytest.mark.parametrize("name", LEARNERS)
def test_it_has_a_specification(name):
    require_specification(LEARNERS[name])


def test_a_learner_without_a_specification_is_caught():
    with pytest.raises(AssertionError, match="names no spec"):
        require_specification(replace(LEARNERS["strong"], spec=None))
    with pytest.raises(AssertionError, match="not compared"):
        require_specification(replace(LEARNERS["strong"], name="new"))


@pytest.mark.parametrize("name", COMPARISONS)
def test_the_engine_agrees_with_it(name):
    COMPARISONS[name].run(COMPARISONS[name].quick)


@pytest.mark.deep
@pytest.mark.parametrize("name", COMPARISONS)
def test_the_engine_agrees_with_it_on_many_inputs(name):
    COMPARISONS[name].run(COMPARISONS[name].deep, is_seeded=False)


@pytest.mark.parametrize(("name", "fault"), FAULTS)
def test_a_fault_in_the_engine_is_caught(name, fault, monkeypatch):
    comparison = COMPARISONS[name]
    comparison.faults[fault](monkeypatch)
    with pytest.raises(AssertionError):
        comparison.run(comparison.deep, shrinks=False)


def test_a_literal_learner_adds_the_very_context_that_it_has_traced():
    """On these targets, another context tells the same two parts apart."""
    with_a_teacher.check_literal_congruential(WordList(["abaa"]), up_to=5)
    with_a_teacher.check_literal_mcfg(WordList(["aaaa"]), up_to=4, p=1, r=2)
