"""An answer belongs to its own query, whatever became of the one before."""

import pytest

from distlearn.progress import silent
from distlearn.work import UndecidedError

FALSE, SEVEN = ["(assert false)"], ["(declare-const n Int)(assert (= n 7))"]


def out_of_time(step, done, total):
    raise UndecidedError("no time")


@pytest.mark.parametrize(
    ("commands", "progress"), [(["(assert undeclared)", *FALSE], silent), (FALSE, out_of_time)]
)
def test_a_failed_query_leaves_no_stale_unsat(solver, commands, progress):
    solver.load_commands(commands, "fails", logic="QF_LIA")
    with pytest.raises(UndecidedError):
        solver.values([], ["0"], progress)
    solver.load_commands(SEVEN, "has a model", logic="QF_LIA")
    assert solver.values([], ["n"], silent) == ["7"]
