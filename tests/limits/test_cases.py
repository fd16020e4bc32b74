"""The benchmark of everything leaves nothing out, and every learner keeps to its limits."""

import re

import pytest

from distlearn import LEARNERS, LimitError, Settings
from distlearn.learners.substitutable.rewriting import reduce_graph
from distlearn_proofs.registry import CHECKS

CAUSES = "the limit is|memory ran out|no very simple grammar"
"""Any other refusal would mean that the case is malformed."""


def test_every_learner_and_every_check_has_a_case(everything):
    assert set(everything.CASES) == {*LEARNERS, *(f"check:{name}" for name in CHECKS)}
    assert set(everything.extremes.EXTREMES) == set(LEARNERS)


def test_a_run_tells_a_refusal_from_a_traceback_and_a_kill(everything, tmp_path):
    def outcome(code):
        return everything.outcome(everything.run(["-S", "-c", code], tmp_path, 1))

    assert outcome("pass") == "result"
    assert outcome("import sys; print('error: no', file=sys.stderr); sys.exit(2)") == "refused"
    assert outcome("bytearray(3 * 2**30)") == "FAILED (1)"
    assert outcome("import os; os.kill(os.getpid(), 9)") == "FAILED (-9)"
    assert outcome("while True: pass") == "over 1 s"


@pytest.mark.deep
@pytest.mark.parametrize("shape", ["huge", "many", "long", "wide"])
@pytest.mark.parametrize("name", LEARNERS)
def test_a_learner_gives_a_result_or_refuses_in_2_gb(everything, tmp_path, name, shape):
    done = everything.extremes.attempt(name, shape, tmp_path)
    is_stopped = done.is_refusal or (done.code == 3 and "unfinished: " in done.errors)
    assert done.code == 0 or (is_stopped and re.search(CAUSES, done.errors)), done


def test_each_round_of_reducing_the_substitution_graph_counts():
    edges = [("acb", "c"), ("aacbb", "c")]  # 10 tokens, and 4 in the second round
    assert reduce_graph(edges, Settings(max_size=14)).rights == {"acb": ["c"]}
    with pytest.raises(LimitError, match="too many steps"):
        reduce_graph(edges, Settings(max_size=13))
