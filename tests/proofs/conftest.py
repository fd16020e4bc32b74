import pytest

from distlearn_proofs.solver.solver import Solver


@pytest.fixture(scope="module")
def solver():
    """One process for all the examples of a property test."""
    with Solver() as shared:
        yield shared
