"""Counting steps against a limit, with progress and a deadline."""

import time

import pytest

from distlearn import LimitError
from distlearn.work import Budget, UndecidedError, deadline


@pytest.mark.parametrize("every", [1, 3, 4096])
def test_the_limit_itself_is_allowed_and_one_more_step_is_refused(every):
    budget = Budget(7, lambda: f"{budget.spent} steps", "max_steps", every=every)
    for _ in range(7):
        budget.spend(1)
    with pytest.raises(LimitError) as refusal:
        budget.spend(1)
    assert refusal.value.args == ("8 steps", 7, "max_steps")


def test_the_first_step_is_reported_and_then_one_at_each_interval():
    reports = []
    budget = Budget(100, progress=lambda *each: reports.append(each), step="trying", every=4)
    for _ in range(10):
        budget.spend(1)
    assert reports == [("trying", 1, None), ("trying", 5, None), ("trying", 9, None)]


def test_a_heuristic_can_give_up_early_and_then_stays_spent():
    with Budget(100) as budget:
        budget.spend(1)
        budget.give_up()
    with pytest.raises(LimitError):
        budget.spend(0)


def test_a_heuristic_does_not_hide_the_refusal_of_another_budget():
    with pytest.raises(LimitError, match="the other"), Budget(100):
        Budget(1, "the other").spend(2)


def test_a_heuristic_does_not_hide_a_deadline():
    budget = Budget(100, progress=deadline(0.001))
    time.sleep(0.002)
    with pytest.raises(UndecidedError, match="time limit"), budget:
        budget.spend(1)
