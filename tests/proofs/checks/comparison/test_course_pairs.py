"""The exercises of a course: no verdict contradicts its mark, and nearly all are decided."""

import pytest

from distlearn_proofs import verify
from distlearn_properties.definitions.grammars import language_up_to

from ....benchmarks.proving_equivalence import decide, pairs

PAIRS = list(pairs("course_pairs.txt"))


@pytest.mark.parametrize(
    ("chosen", "least"),
    [(PAIRS[1::10], 6), pytest.param(PAIRS, 57, marks=pytest.mark.deep)],
    ids=["some", "all"],
)
def test_exercises_are_decided_and_verified(chosen, least):
    decided = [each for each in map(decide, chosen) if each.outcome in ("proved", "refuted")]
    assert len(decided) >= least
    assert all(verify(each.to_json()) for each in decided)


@pytest.mark.deep
def test_an_answer_that_is_marked_right_has_the_short_words_of_the_reference():
    for pair in PAIRS:
        if pair.is_right:
            assert language_up_to(pair.reference, 6) == language_up_to(pair.answer, 6), pair.name
