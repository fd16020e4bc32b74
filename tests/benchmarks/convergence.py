"""Convergence with each engine. Run `python tests/benchmarks/convergence.py`.

Times are CPU seconds, the Z3 process included. A check is stopped after PATIENCE seconds.
"""

from checks import PATIENCE, cpu_seconds
from timing import header, row

from distlearn.catalogue import find_target
from distlearn_proofs import Engine, check_converges, smallest_characteristic_sample

CHECKS = [
    ("marked-palindromes", 11, "substitutable"),
    ("marked-palindromes", 11, "kl-substitutable"),
    ("marked-palindromes", 11, "strong"),
    ("marked-palindromes", 13, "substitutable"),
    ("equal-counts", 8, "substitutable"),
    ("propositional-logic", 7, "strong"),
    ("two-loops", 9, "local"),
]
SMALLEST = [
    ("marked-palindromes", 11, "substitutable"),
    ("equal-counts", 6, "substitutable"),
    ("propositional-logic", 5, "substitutable"),
    ("seventeen-primes", 6, "strong"),
]


def measure(check, name, up_to, learner, engine):
    start = cpu_seconds()
    verdict = check(find_target(name).grammar, up_to, learner, engine=engine, timeout=PATIENCE)
    return f"{cpu_seconds() - start:.2f} s, {str(verdict).splitlines()[0].partition(' (')[0]}"


if __name__ == "__main__":
    for check, cases in ((check_converges, CHECKS), (smallest_characteristic_sample, SMALLEST)):
        header(check.__name__, "Bound", "Learner", *Engine)
        for case in cases:
            row(*case, *(measure(check, *case, engine) for engine in Engine))
