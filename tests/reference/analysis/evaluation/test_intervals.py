from math import comb
from random import Random

import pytest

from distlearn import InputError
from distlearn.analysis.evaluation.intervals import score_interval


@pytest.mark.parametrize(
    ("hits", "total", "ends"),
    [
        (81, 263, (0.2535, 0.3682)),
        (15, 148, (0.0598, 0.1644)),
        (0, 20, (0.0, 0.2005)),
        (1, 29, (0.0018, 0.1963)),
    ],
)
def test_newcombes_values(hits, total, ends):
    """Newcombe 1998, Two-sided confidence intervals for the single proportion, method 4."""
    assert score_interval(hits, total) == pytest.approx(ends, abs=5e-5)
    assert score_interval(total - hits, total) == pytest.approx(
        (1 - ends[1], 1 - ends[0]), abs=5e-5
    )


def least_coverage(interval, total):
    ends = [interval(hits, total) for hits in range(total + 1)]
    return min(
        sum(
            comb(total, hits) * p**hits * (1 - p) ** (total - hits)
            for hits, (low, high) in enumerate(ends)
            if low <= p <= high
        )
        for p in (step / 500 for step in range(1, 500))
    )


@pytest.mark.parametrize("total", [1, 5, 20, 100])
def test_coverage_summed_over_the_binomial_distribution(total):
    assert least_coverage(score_interval, total) > 0.945
    assert least_coverage(lambda hits, n: score_interval(hits, n, 0.99), total) > 0.965


def test_the_textbook_interval_would_fail_that():
    def wald(hits, total):
        spread = 1.96 * (hits * (total - hits) / total**3) ** 0.5
        return hits / total - spread, hits / total + spread

    assert least_coverage(wald, 100) < 0.5


@pytest.mark.parametrize("p", [0.01, 0.3, 0.97])
def test_simulated_coverage(p):
    random = Random(1)
    runs = [score_interval(sum(random.random() < p for _ in range(60)), 60) for _ in range(1000)]
    assert 940 <= sum(low <= p <= high for low, high in runs) < 1000


@pytest.mark.parametrize("arguments", [(0, 0), (3, 2), (1, 2, 95.0), (1, 2, float("nan"))])
def test_refusals(arguments):
    with pytest.raises(InputError):
        score_interval(*arguments)
