from functools import cache

import pytest

from distlearn import LEARNERS
from distlearn_properties.vectors import vectors_of


def pytest_generate_tests(metafunc):
    """`learner_name` is each name. Vectors of tuples are slow to build."""
    if "learner_name" in metafunc.fixturenames:
        metafunc.parametrize("learner_name", [_marked(x) for x in LEARNERS.values() if x.has_class])


def _marked(learner):
    is_slow = "dimension" in learner.parameters
    return pytest.param(learner.name, marks=pytest.mark.deep if is_slow else ())


@pytest.fixture(scope="session")
def vectors():
    """`vectors(learner)`, built once."""
    return cache(lambda learner: tuple(vectors_of(learner)))
