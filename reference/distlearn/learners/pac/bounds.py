"""The published thresholds and sample sizes, under the papers' names. Logarithms are natural."""

# ruff: noqa: N803, N806

from collections.abc import Callable
from math import ceil, log
from typing import NamedTuple, TypeVar

from distlearn.errors import InputError

Bounds = TypeVar("Bounds")


class NtsBounds(NamedTuple):
    """Clark 2006, equations 4 to 12."""

    mu3: float
    m0: int
    N: int


def nts_bounds(
    *,
    n: float,
    p: float,
    l: float,
    mu1: float,
    mu2: float,
    nu: float,
    B: float,
    epsilon: float,
    delta: float,
) -> NtsBounds:
    """For n nonterminals and p rules of at most l symbols. B bounds the mean number of factors.

    >>> nts_bounds(n=1, p=2, l=3, mu1=0.49, mu2=0.49, nu=1, B=10, epsilon=0.1, delta=0.1).N // 10**5
    58
    """

    def compute() -> NtsBounds:
        epsilon2, mu3 = epsilon / (p + n), nu * mu2 / 16
        M, delta1 = 2 / (mu1**l * epsilon2), delta / 4
        delta2 = delta1**2 / (B * M)
        m0 = max(
            log(8 / (mu3 * delta2)) / (2 * mu3**2),
            log(128 / (delta2 * mu3)) / mu3,
            4 * log(p / delta1),
        )
        return NtsBounds(mu3, ceil(m0), ceil(m0 * M))

    return _within_floats(compute)


class PdfaBounds(NamedTuple):
    """Clark and Thollard 2004, section 3. Each round takes N fresh words."""

    gamma_min: float
    m0: int
    N: int
    rounds: int


def pdfa_bounds(
    *, n: float, letters: float, mu: float, B: float, epsilon: float, delta: float
) -> PdfaBounds:
    """For n states over so many letters. B bounds the expected length from any state.

    >>> f"{pdfa_bounds(n=2, letters=2, mu=0.1, B=3, epsilon=0.1, delta=0.1).N:.0e}"
    '3e+20'
    """

    def compute() -> PdfaBounds:
        arcs, symbols = n * letters, letters + 1  # the paper's |Σ + 1| is |Σ| + 1
        gamma_min = epsilon / (4 * (B + 1) * symbols)
        delta1 = delta / (2 * (arcs + 2))
        epsilon1 = epsilon**2 / (16 * symbols * (B + 1) ** 2)
        m0 = max(
            8 / mu**2 * log(96 * arcs / (delta1 * mu)),
            log(12 * arcs * symbols / delta1) / (2 * epsilon1**2),
        )
        epsilon3 = epsilon / (2 * (n + 1) * log(1 / gamma_min))
        N = 4 * arcs * B**2 * (B + 1) ** 3 / epsilon3**2 * max(2 * arcs * m0, 4 * log(1 / delta1))
        # One sample fills the first node, and then each round but the last adds an arc.
        return PdfaBounds(gamma_min, ceil(m0), ceil(N), int(arcs) + 2)

    return _within_floats(compute)


def words_to_answer(*, queries: float, eta: float, delta: float) -> int:
    """How many draws show all of `queries` words of probability η, with confidence 1 − δ.

    >>> words_to_answer(queries=100, eta=0.01, delta=0.05)
    761
    """
    return ceil(log(queries / delta) / eta)


def _within_floats(compute: Callable[[], Bounds]) -> Bounds:
    try:
        return compute()
    except ValueError:
        raise InputError("every constant must be above 0") from None
    except (OverflowError, ZeroDivisionError):
        raise InputError("at these constants the sample size is beyond 1e308 words") from None
