from functools import cache

import pytest

from distlearn_properties.vectors import vectors_of


@pytest.fixture(scope="session")
def vectors():
    """`vectors(learner)`, built once."""
    return cache(lambda learner: tuple(vectors_of(learner)))
