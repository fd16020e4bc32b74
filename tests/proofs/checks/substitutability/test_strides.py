import pytest

from distlearn import Grammar
from distlearn.progress import silent
from distlearn_proofs import check_substitutable
from distlearn_proofs.checks.substitutability.symbolic import in_strides


@pytest.mark.parametrize("final", [10, 25, 10**9])
def test_no_stride_passes_over_a_witness_or_the_final_bound(final):
    for shortest in range(1, min(final, 40) + 1):

        def exists(bound, progress, shortest=shortest):
            assert bound <= final
            return bound >= shortest

        search = in_strides(lambda *arguments: exists(*arguments) or None, exists, final)
        assert next(bound for bound in range(final + 1) if search(bound, silent)) == shortest


def test_z3_finds_the_shortest_witness_inside_a_stride():
    grammar = Grammar.from_text("S -> aSb | aaaaacbbbbb")
    witness = check_substitutable(grammar, 16, engine="z3").witness
    assert witness == check_substitutable(grammar, 16, engine="enumerate").witness
    assert witness.length == 13
