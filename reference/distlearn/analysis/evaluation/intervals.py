"""A confidence interval for a proportion."""

from math import sqrt
from statistics import NormalDist

from distlearn.errors import InputError

CONFIDENCE = 0.95


def check_confidence(confidence: float) -> None:
    """Refuse a value that is not a confidence level."""
    if not (isinstance(confidence, float) and 0 < confidence < 1):
        raise InputError(f"a confidence lies between 0 and 1, as 0.95 does, not {confidence!r:.60}")


def score_interval(hits: int, total: int, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """Wilson's interval with a continuity correction (Newcombe 1998, method 4).

    Without the correction it covers too seldom near 0 and 1, where a good learner's measures lie.

    >>> [round(end, 4) for end in score_interval(0, 20)]
    [0.0, 0.2005]
    """
    check_confidence(confidence)
    if not 0 <= hits <= total or total < 1:
        raise InputError(f"{hits} out of {total} is no proportion")
    z = -NormalDist().inv_cdf((1 - confidence) / 2)

    def lower_end(count: int) -> float:
        if count == 0:
            return 0.0
        corrected = count - 0.5
        spread = z * sqrt(corrected * (1 - corrected / total) + z * z / 4)
        return (corrected + z * z / 2 - spread) / (total + z * z)

    return lower_end(hits), 1 - lower_end(total - hits)
